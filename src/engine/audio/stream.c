#include "engine/audio/stream.h"

#include "engine/audio/mixer.h"
#include "engine/audio/ogg.h"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

// At 44.1 kHz at least 1.3 s is always queued, which outlasts a frame spent loading.
enum { BLOCKS = 8, BLOCK_FRAMES = 8192 };
static const double CLOCK_CORRECTION_SECONDS = 0.5;

// What is loaded, and how far it has got.
typedef struct {
    stb_vorbis *decoder; // NULL for nothing
    int channels, rate;
    bool loops;
    float length;
    double time;
    int oldest, queued; // blocks
    int block_frames[BLOCKS];
    int64_t frames_played; // in the blocks that have been taken back
} Playback;

struct Stream {
    Audio *audio;
    Stream *next;
    Bus bus;
    ALuint source, buffers[BLOCKS];
    Arena file; // holds what the decoder reads
    Playback playback;
    float gain;
    float haste; // its speed, less one
    bool wanted;
};

static void make_source(Stream *stream) {
    alGenSources(1, &stream->source);
    alGenBuffers(BLOCKS, stream->buffers);
    alSourcei(stream->source, AL_SOURCE_RELATIVE, AL_TRUE);
}

static void delete_source(Stream *stream) {
    alDeleteSources(1, &stream->source);
    alDeleteBuffers(BLOCKS, stream->buffers);
}

static void close_stream(void *resource) {
    Stream *stream = resource;
    stream_unload(stream);
    Stream **link = &stream->audio->streams;
    while (*link != stream) {
        link = &(*link)->next;
    }
    *link = stream->next;
    if (stream->audio->context) {
        delete_source(stream);
    }
}

Stream *stream_new(Arena *arena, Audio *audio, Bus bus) {
    Stream *stream = ARENA_NEW(arena, Stream, 1);
    *stream = (Stream){audio, audio->streams, bus};
    audio->streams = stream;
    arena_defer(arena, close_stream, stream);
    if (audio->context) {
        make_source(stream);
    }
    return stream;
}

void stream_unload(Stream *stream) {
    if (stream->playback.decoder && stream->audio->context) {
        mixer_silence(stream->source);
    }
    stb_vorbis_close(stream->playback.decoder);
    arena_release(&stream->file);
    stream->playback = (Playback){0};
}

bool stream_load(Stream *stream, const char *path, bool loops, Error *error) {
    stream_unload(stream);
    Bytes file = ogg_read_vorbis(&stream->file, path, error);
    stb_vorbis *decoder =
        file.data ? stb_vorbis_open_memory(file.data, (int)file.size, NULL, NULL) : NULL;
    if (!decoder) {
        return error_set(error, "%s: is not an Ogg Vorbis sound", path);
    }
    stb_vorbis_info info = stb_vorbis_get_info(decoder);
    stream->playback = (Playback){decoder, int_min(info.channels, 2), (int)info.sample_rate, loops,
                                  stb_vorbis_stream_length_in_seconds(decoder)};
    return true;
}

void stream_keep(Stream *stream, float gain) {
    stream->wanted = true;
    stream->gain = gain;
}

void stream_set_speed(Stream *stream, float speed) {
    stream->haste = speed - 1;
}

float stream_length(const Stream *stream) {
    return stream->playback.length;
}

double stream_time(const Stream *stream) {
    return stream->playback.time;
}

// A loop's end and its start meet inside a block, so there is no seam. Gives the frames decoded.
static int decode_block(Playback *playback, short *samples) {
    int frames = 0;
    for (bool rewound = false; frames < BLOCK_FRAMES;) {
        int more = stb_vorbis_get_samples_short_interleaved(
            playback->decoder, playback->channels, samples + (ptrdiff_t)frames * playback->channels,
            (BLOCK_FRAMES - frames) * playback->channels);
        frames += more;
        if (more == 0 && (rewound || !playback->loops)) {
            break;
        }
        rewound = more == 0;
        if (rewound) {
            stb_vorbis_seek_start(playback->decoder);
        }
    }
    return frames;
}

static int source_number(const Stream *stream, ALenum name) {
    ALint number = 0;
    alGetSourcei(stream->source, name, &number);
    return number;
}

static void refill(Stream *stream) {
    Playback *playback = &stream->playback;
    for (int done = source_number(stream, AL_BUFFERS_PROCESSED); done > 0; done--) {
        alSourceUnqueueBuffers(stream->source, 1, &(ALuint){0});
        playback->frames_played += playback->block_frames[playback->oldest];
        playback->oldest = (playback->oldest + 1) % BLOCKS;
        playback->queued--;
    }
    short samples[2 * BLOCK_FRAMES];
    for (; playback->queued < BLOCKS; playback->queued++) {
        int block = (playback->oldest + playback->queued) % BLOCKS;
        int frames = playback->block_frames[block] = decode_block(playback, samples);
        if (frames == 0) {
            break;
        }
        alBufferData(stream->buffers[block],
                     playback->channels == 2 ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16, samples,
                     frames * playback->channels * (int)sizeof *samples, playback->rate);
        alSourceQueueBuffers(stream->source, 1, &stream->buffers[block]);
    }
}

// The device reports its place in coarse steps, so the frames' smooth clock only eases toward it.
static void correct_clock(Stream *stream, float seconds) {
    Playback *playback = &stream->playback;
    double heard = (double)(playback->frames_played + source_number(stream, AL_SAMPLE_OFFSET)) /
                   playback->rate;
    playback->time +=
        (heard - playback->time) * fmin((double)seconds / CLOCK_CORRECTION_SECONDS, 1);
}

// A source that has run dry, in a very long frame, starts again where it stopped.
static void play(Stream *stream, float seconds) {
    bool is_playing = source_number(stream, AL_SOURCE_STATE) == AL_PLAYING;
    refill(stream);
    alSourcef(stream->source, AL_GAIN, stream->gain * mixer_gain(stream->audio, stream->bus));
    alSourcef(stream->source, AL_PITCH, 1 + stream->haste);
    if (stream->playback.queued > 0) {
        if (!is_playing) {
            alSourcePlay(stream->source);
        }
        correct_clock(stream, seconds);
    }
}

// Forgets what was queued, and has the decoder go on from the stream's own clock.
static void seek_to_clock(Playback *playback) {
    int64_t length = int_max((int)stb_vorbis_stream_length_in_samples(playback->decoder), 1);
    int64_t played = (int64_t)(playback->time * playback->rate);
    int64_t place = playback->loops || played < length ? played % length : length - 1;
    stb_vorbis_seek(playback->decoder, (unsigned)place);
    playback->frames_played = played;
    playback->oldest = playback->queued = 0;
}

void streams_connect(Audio *audio) {
    for (Stream *stream = audio->streams; stream; stream = stream->next) {
        make_source(stream);
        if (stream->playback.decoder) {
            seek_to_clock(&stream->playback);
        }
    }
}

void streams_disconnect(Audio *audio) {
    for (Stream *stream = audio->streams; stream; stream = stream->next) {
        delete_source(stream);
    }
}

bool streams_end_frame(Audio *audio, float seconds) {
    bool speaking = false;
    for (Stream *stream = audio->streams; stream; stream = stream->next) {
        bool is_loaded = stream->playback.decoder != NULL;
        if (is_loaded && audio->context && stream->wanted && !audio->is_held) {
            play(stream, seconds);
        } else if (is_loaded && audio->context) {
            alSourcePause(stream->source);
        }
        stream->playback.time += stream->wanted ? (double)(seconds * (1 + stream->haste)) : 0;
        speaking |= is_loaded && stream->wanted && stream->bus == BUS_VOICE;
        stream->wanted = false;
    }
    return speaking;
}
