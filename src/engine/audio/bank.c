#include "engine/audio/bank.h"

#include "engine/core/file.h"
#include "engine/core/random.h"

struct Bank {
    Audio *audio;
    const SoundSpec *specs;
    const Sound *(*takes)[BANK_MOST_TAKES];
    Random random;
    Muffler *muffler; // NULL for none
    const void *context;
};

Bank *bank_load(Arena *arena, Audio *audio, const Data *data, const SoundSpec *specs, int count,
                Error *error) {
    Bank *bank = ARENA_NEW(arena, Bank, 1);
    *bank = (Bank){audio, specs, arena_alloc(arena, (size_t)count, sizeof *bank->takes)};
    for (int sound = 0; sound < count; sound++) {
        const SoundSpec *spec = &specs[sound];
        for (int take = 0; take < spec->takes; take++) {
            Path path = spec->takes == 1
                            ? data_path(data, "sounds/%s.ogg", spec->name)
                            : data_path(data, "sounds/%s_%d.ogg", spec->name, take + 1);
            bank->takes[sound][take] = audio_load(audio, arena, path.text, error);
            if (!bank->takes[sound][take]) {
                return NULL;
            }
        }
    }
    return bank;
}

void bank_muffle(Bank *bank, Muffler *muffler, const void *context) {
    bank->muffler = muffler;
    bank->context = context;
}

void bank_follow_ear(Bank *bank) {
    audio_muffle_next(bank->audio, bank->muffler, bank->context);
}

static Voicing voicing_of(const Bank *bank, const SoundSpec *spec, Vec3 position, float pitch) {
    float muffling = bank->muffler && spec->radius > 0
                         ? bank->muffler(bank->context, audio_ear(bank->audio), position)
                         : 0;
    return (Voicing){spec->gain, pitch,         spec->radius,  position,
                     muffling,   spec->caption, spec->is_music};
}

void bank_play_note(Bank *bank, int sound, Vec3 position, float pitch) {
    const SoundSpec *spec = &bank->specs[sound];
    if (spec->takes > 0) {
        audio_play(bank->audio, bank->takes[sound][random_below(&bank->random, spec->takes)],
                   voicing_of(bank, spec, position, pitch));
    }
}

void bank_play(Bank *bank, int sound, Vec3 position) {
    bank_play_note(bank, sound, position, random_between(&bank->random, 0.96f, 1.04f));
}

void bank_keep(Bank *bank, int slot, int sound, Vec3 position) {
    const SoundSpec *spec = &bank->specs[sound];
    audio_loop(bank->audio, slot, bank->takes[sound][0], voicing_of(bank, spec, position, 1));
}
