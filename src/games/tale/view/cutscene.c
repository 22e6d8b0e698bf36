#include "games/tale/view/cutscene.h"

#include "engine/core/serial.h"
#include "engine/ui/thumbs.h"
#include "engine/ui/translate.h"
#include "games/tale/rules/story/journal.h"
#include "games/tale/rules/story/prologue.h"
#include "games/tale/view/banner.h"

#include <inttypes.h>

static const float LETTERS_PER_SECOND = 13; // of a paragraph that has no recording
static const float BREATH_SECONDS = 0.4f;   // before a paragraph is spoken
static const float PAUSE_SECONDS = 0.8f;    // and after
static const float FADE_SECONDS = 0.9f;
static const float DEAF_SECONDS = 0.5f; // a key or click meant for the fight must not turn the page
static const float SWING_SECONDS = 1.25f;
static const float LEAD_LETTERS = 90; // a line rolls in this far ahead, for a quick reader
static const float LINE_HEIGHT = 35;
static const float TEXT_WIDTH = 860;

static void close_at_exit(void *cutscene) {
    cutscene_close(cutscene);
}

Cutscene *cutscene_new(Arena *arena, const Data *data, Error *error) {
    Cutscene *cutscene = ARENA_NEW(arena, Cutscene, 1);
    arena_defer(arena, close_at_exit, cutscene);

    return entries_read_sections(&cutscene->story, arena, data, "tale/story.txt", "scene", error)
               ? cutscene
               : NULL;
}

static bool is_written(const Entries *story, const char *scene) {
    bool found = false;
    for (int i = 0; i < story->count; i++) {
        found |= text_is(story->items[i].key, "scene") && text_is(story->items[i].value, scene);
    }
    return found;
}

const char *cutscene_first_unwritten(const Data *data, const TaleWorld *world) {
    Arena scratch = {0};
    const Cutscene *cutscene = cutscene_new(&scratch, data, &(Error){0});
    const char *unwritten = NULL;
    for (int i = world->scene_count - 1; i >= 0 && cutscene; i--) {
        const char *name = world->scenes[i].name;
        unwritten = is_written(&cutscene->story, name) ? unwritten : name;
    }
    arena_release(&scratch);
    return unwritten;
}

void cutscene_close(Cutscene *cutscene) {
    arena_release(&cutscene->arena);
    *cutscene = (Cutscene){.story = cutscene->story};
}

Path cutscene_recording(const Data *data, Text words) {
    Serial hash = {0};
    serial_bytes(&hash, (void *)words.start, (size_t)words.length);
    return data_path(data, "sounds/narration/%016" PRIx64 ".ogg", hash.hash);
}

// Words that a mod has changed have no recording, and are only shown.
static void cue_voice(Cutscene *cutscene, const Data *data, Error *error) {
    Path path = cutscene_recording(data, cutscene->paragraphs[cutscene->paragraph].words);
    stream_unload(cutscene->voice);
    if (file_exists(path.text)) {
        stream_load(cutscene->voice, path.text, false, error);
    }
}

static float speaking_seconds(const Cutscene *cutscene) {
    float recorded = stream_length(cutscene->voice);
    return recorded > 0 ? recorded
                        : 1 + (float)cutscene->paragraphs[cutscene->paragraph].words.length /
                                  LETTERS_PER_SECOND;
}

static bool open_scene(Cutscene *cutscene, int scene, const char *scene_name, Devices devices,
                       Error *error) {
    const Data *data = devices.data;
    cutscene_close(cutscene);
    cutscene->voice = stream_new(&cutscene->arena, devices.audio, BUS_VOICE);
    cutscene->scene = scene;
    Paragraph paragraph = {0};
    bool inside = false;
    for (int i = 0; i < cutscene->story.count && !error_is_set(error); i++) {
        Entry entry = cutscene->story.items[i];
        if (text_is(entry.key, "scene")) {
            inside = text_is(entry.value, scene_name);
        } else if (inside && text_is(entry.key, "still")) {
            Text name = text_next_word(&entry.value);
            Path path = data_path(data, "stills/%.*s.jpg", TEXT_SHOWN(name));
            paragraph.still = texture_load(&cutscene->arena, path.text, TEXTURE_PICTURE, error);
            paragraph.has_pendulum = text_is(text_next_word(&entry.value), "pendulum");
        } else if (inside && cutscene->paragraph_count == CUTSCENE_MAX_PARAGRAPHS) {
            error_set(error, "%s:%d: a scene may have %d paragraphs; remove some",
                      cutscene->story.path, entry.line, CUTSCENE_MAX_PARAGRAPHS);
        } else if (inside && paragraph.still) {
            paragraph.words = entry.value;
            cutscene->paragraphs[cutscene->paragraph_count++] = paragraph;
        }
    }
    if (cutscene->paragraph_count == 0) {
        error_set(error, "%s: the scene %s needs a still, and something to say",
                  cutscene->story.path, scene_name);
    }
    if (!error_is_set(error)) {
        cue_voice(cutscene, data, error);
    }
    cutscene->open = !error_is_set(error);
    return cutscene->open;
}

// Covers the canvas. The camera closes in on one still and draws back from the next, drifting
// sideways as it does, and ever more slowly.
static void draw_still(Canvas *canvas, const Texture *still, int index, float time, float opacity) {
    Vec2 size = canvas_size(canvas);
    float progress = time / (time + 16);
    float zoom = 1.02f + 0.12f * (index % 2 == 0 ? progress : 1 - progress);
    float scale = zoom * glm_max(size.x / (float)still->width, size.y / (float)still->height);
    float drift = (zoom - 1) * (index % 4 < 2 ? progress - 0.5f : 0.5f - progress);
    canvas_image(canvas, still, WHOLE_TEXTURE,
                 v2(size.x * (0.5f + drift), size.y * (0.1f + 0.4f * zoom)),
                 v2((float)still->width * scale, (float)still->height * scale), 0,
                 v4(opacity, opacity, opacity, opacity));
}

static void draw_pendulum(Canvas *canvas, const Texture *pendulum, float time) {
    const float length = 620;
    float angle = 0.3f * sinf(PI * time / SWING_SECONDS);
    Vec2 pivot = v2(canvas_size(canvas).x / 2, -130);
    canvas_image(canvas, pendulum, WHOLE_TEXTURE,
                 glms_vec2_add(pivot, glms_vec2_rotate(v2(0, length / 2), angle)),
                 v2(length / 4, length), angle, v4(1, 1, 1, 1));
}

// Each word is lit as the narrator comes to it, which is judged by her share of the letters.
static void draw_line(Ui *ui, Vec2 anchor, TextStyle style, Text line, float letters_spoken) {
    anchor.x -= canvas_text_width(ui->canvas, style, line) / 2;
    ui_label(ui, anchor, style, line);
    float opacity = style.colour.w;
    for (Text rest = line; rest.length > 0;) {
        Text word = text_next_word(&rest);
        Text through = {line.start, (int)(rest.start - line.start)};
        float light = ramp(-3, 1, letters_spoken - (float)(word.start - line.start));
        if (light * opacity > 0) {
            float x = canvas_text_width(ui->canvas, style, through) -
                      canvas_text_width(ui->canvas, style, word);
            style.colour = colour_faded(UI_WHITE, light * opacity);
            canvas_text(ui->canvas, v2(anchor.x + x, anchor.y), style, word);
        }
    }
}

// The paragraphs stand in one column, which rolls up to keep the newest in the place for reading.
static void draw_words(Cutscene *cutscene, Ui *ui, float foot) {
    Vec2 size = canvas_size(ui->canvas);
    canvas_fade_down(ui->canvas, (Rect){0, foot - 220, size.x, 190}, UI_CLEAR,
                     colour_faded(UI_BLACK, 0.78f));
    canvas_rect(ui->canvas, (Rect){0, foot - 30, size.x, size.y - foot + 30},
                colour_faded(UI_BLACK, 0.78f));
    TextStyle style = {FONT_TEXT, 27, UI_INK, ALIGN_LEFT, 0};
    Text newest = ui_prose(ui, cutscene->paragraphs[cutscene->paragraph].words);
    float spoken = (float)newest.length * (cutscene->paragraph_time - BREATH_SECONDS) /
                   speaking_seconds(cutscene);
    float goal = 0;
    float line = 0;
    for (int i = 0; i <= cutscene->paragraph; i++) {
        line += i > 0 ? 0.45f : 0;
        for (Text rest = ui_prose(ui, cutscene->paragraphs[i].words); rest.length > 0;) {
            Text words = ui_wrap_line(ui, style, &rest, glm_min(TEXT_WIDTH, size.x - 50));
            line += 1;
            float above = cutscene->scroll - line;
            float opacity = ramp(-0.9f, -0.1f, above) * ramp(3.6f, 1.8f, above);
            float into =
                i == cutscene->paragraph ? spoken - (float)(words.start - newest.start) : -FLT_MAX;
            goal = into > -LEAD_LETTERS ? line : goal;
            style.colour = colour_faded(UI_DIM, opacity);
            draw_line(ui, v2(size.x / 2, foot - above * LINE_HEIGHT), style, words, into);
        }
    }
    float gap = goal - cutscene->scroll;
    cutscene->scroll =
        approach(cutscene->scroll, goal, (0.6f + 2 * fabsf(gap)) * ui->frame.seconds);
}

static void go_to_paragraph(Cutscene *cutscene, int paragraph) {
    const Texture *still = cutscene->paragraphs[cutscene->paragraph].still;
    if (cutscene->paragraphs[paragraph].still != still) {
        cutscene->fading = still;
        cutscene->fading_time = cutscene->still_time;
        cutscene->still_time = 0;
        cutscene->still_count++;
    }
    cutscene->paragraph = paragraph;
    cutscene->paragraph_time = 0;
}

// An ending that is not offered is shown only as the stones that it would have taken.
static Input ask(Ui *ui, const TaleState *state, const TaleWorld *world, float y) {
    Menu menu = {v2(canvas_size(ui->canvas).x / 2, y), ALIGN_CENTRE, 520, 42};
    ui_open_menu(ui, y + 14, y + 178, 520);
    Input input = {0};
    for (Ending ending = ENDING_LEAVE; ending < ENDING_COUNT; ending++) {
        if (!journal_offers(state, world, ending)) {
            ui_caption(ui, menu_row(ui, &menu), ui_style(ui, TONE_QUIET, 19, ALIGN_CENTRE),
                       ui_phrase(ui, "choose.locked", ui_number(ui, journal_pages_needed(ending)),
                                 ui_number(ui, journal_pages_read(state, world))));
        } else if (ui_button(ui, &menu, ui_word_in(ui, "choose", ENDING_NAMES[ending]))) {
            input = (Input){.command = COMMAND_CHOOSE, .argument = (uint8_t)ending};
        }
    }
    ui_navigate(ui);
    return input;
}

void cutscene_offer_skip(Ui *ui, const char *key) {
    Vec2 size = canvas_size(ui->canvas);
    if (!ui->by_touch || ui_has_word(ui, path_format("%s.touch", key).text)) {
        TextStyle style = {FONT_TEXT, 17, colour_faded(UI_INK, 0.8f), ALIGN_RIGHT, 0};
        float width = glm_min(canvas_text_width(ui->canvas, style, ui_word(ui, key)), size.x - 56);
        banner_shade(ui, (Rect){size.x - 28 - width, size.y - 32, width, 20}, 0.8f);
        ui_note(ui, v2(size.x - 28, size.y - 18), style, ui_word(ui, key), size.x - 56);
    }
    if (ui->by_touch) {
        ThumbButton beside =
            thumbs_button(ui, ui->pad_role == PAD_IN_PLAY ? ACTION_REWIND : ACTION_PAUSE);
        Vec2 end = canvas_from_pixels(ui->canvas,
                                      v2(beside.middle.x - 1.7f * beside.radius, beside.middle.y));
        Rect button = {end.x - 160, end.y - UI_FINGER / 2, 160, UI_FINGER};
        bool is_tapped = ui_widget(ui, button).chosen && ui->frame.pressed[KEY_MOUSE_LEFT];
        ui_caption(ui, button, ui_plate(ui, button, (Touch){0}, ALIGN_CENTRE),
                   ui_word(ui, "touch.skip"));
        ui->frame.pressed[KEY_X] |= is_tapped;
    }
}

bool cutscene_is_skipped(const Ui *ui) {
    return ui->frame.pressed[KEY_X] || ui->frame.pressed[KEY_PAD_EAST];
}

Input cutscene_show_prologue(Ui *ui, const TaleState *state, const TaleWorld *world) {
    const Device *exit = prologue_exit(state_level(state, world), world);
    float left = exit->seconds - device_state(state, world, exit).time;
    cutscene_offer_skip(ui, "scene.skip");
    ui_veil(ui, colour_faded(UI_BLACK, ramp(FADE_SECONDS, 0.1f, left)));
    return (Input){.command = cutscene_is_skipped(ui) ? COMMAND_CONTINUE : COMMAND_NONE};
}

static Input turn_pages(Cutscene *cutscene, Ui *ui) {
    cutscene_offer_skip(ui, "scene.keys");
    int last = cutscene->paragraph_count - 1;
    float reading = BREATH_SECONDS + speaking_seconds(cutscene) + PAUSE_SECONDS;
    bool urged = ui_pressed_accept(ui) || ui->frame.pressed[KEY_MOUSE_LEFT];
    bool next = cutscene->paragraph_time > reading || (urged && cutscene->time > DEAF_SECONDS);
    bool is_deaf = ui->pad != PAD_NONE && cutscene->time < DEAF_SECONDS; // it crouches too
    bool skip = cutscene_is_skipped(ui) && !is_deaf;
    if (cutscene->scene != SCENE_ENDING && (skip || (next && cutscene->paragraph == last))) {
        return (Input){.command = COMMAND_CONTINUE};
    }
    if (skip || next) {
        go_to_paragraph(cutscene, skip ? last : cutscene->paragraph + 1);
        ui->focus = -1; // so that one Space too many does not choose an ending
    }
    return (Input){0};
}

static void draw_pictures(Cutscene *cutscene, Ui *ui, const Assets *assets, Sounds *sounds) {
    const Paragraph *paragraph = &cutscene->paragraphs[cutscene->paragraph];
    float opacity = smooth_ramp(0, FADE_SECONDS, cutscene->still_time);
    if (cutscene->fading && opacity < 1) {
        draw_still(ui->canvas, cutscene->fading, cutscene->still_count - 1,
                   cutscene->fading_time + cutscene->still_time, 1);
    }
    draw_still(ui->canvas, paragraph->still, cutscene->still_count, cutscene->still_time, opacity);
    if (paragraph->has_pendulum) {
        draw_pendulum(ui->canvas, assets->images[IMAGE_PENDULUM], cutscene->time);
        float swings = cutscene->time / SWING_SECONDS + 0.5f;
        if (floorf(swings) > floorf(swings - ui->frame.seconds / SWING_SECONDS)) {
            sounds_tick_pendulum(sounds);
        }
    }
}

bool cutscene_draw_still(const Cutscene *cutscene, Canvas *canvas) {
    if (cutscene->open) {
        draw_still(canvas, cutscene->paragraphs[cutscene->paragraph].still, cutscene->still_count,
                   cutscene->still_time, 1);
    }
    return cutscene->open;
}

// The scene waits for a player who has gone to another window. The key or click that ends the wait
// does nothing else.
static void hold_for_player(Cutscene *cutscene, Ui *ui) {
    bool was_held = cutscene->is_held;
    cutscene->is_held = ui->frame.lost_focus || (was_held && ui->frame.last_pressed == KEY_NONE);
    if (was_held || cutscene->is_held) {
        ui_swallow(ui);
        ui->frame.seconds = 0;
    }
}

Input cutscene_show(Cutscene *cutscene, const TaleState *state, const TaleWorld *world,
                    Devices devices, const Assets *assets, Sounds *sounds, Error *error) {
    int scene = state->scene;
    if (!is_written(&cutscene->story, world->scenes[scene].name)) { // its mod may be gone
        return (Input){.command = COMMAND_CONTINUE};
    }
    if ((!cutscene->open || cutscene->scene != scene) &&
        !open_scene(cutscene, scene, world->scenes[scene].name, devices, error)) {
        return (Input){0};
    }
    Ui *ui = devices.ui;
    hold_for_player(cutscene, ui);
    cutscene->time += ui->frame.seconds;
    cutscene->paragraph_time += ui->frame.seconds;
    cutscene->still_time += ui->frame.seconds;
    draw_pictures(cutscene, ui, assets, sounds);
    float height = canvas_size(ui->canvas).y;
    bool asking = scene == SCENE_ENDING && cutscene->paragraph == cutscene->paragraph_count - 1;
    draw_words(cutscene, ui, height - (asking ? 212 : 62));
    int paragraph = cutscene->paragraph;
    Input input = asking ? ask(ui, state, world, height - 186) : turn_pages(cutscene, ui);
    if (cutscene->paragraph != paragraph) {
        cue_voice(cutscene, devices.data, error);
    }
    if (cutscene->is_held) {
        ui_veil(ui, colour_faded(UI_BLACK, 0.5f));
        ui_label(ui, glms_vec2_scale(canvas_size(ui->canvas), 0.5f),
                 ui_style(ui, TONE_PLAIN, 30, ALIGN_CENTRE), ui_word(ui, "scene.held"));
    } else if (cutscene->paragraph_time > BREATH_SECONDS && input.command == COMMAND_NONE) {
        stream_keep(cutscene->voice, 1);
    }
    return input;
}
