// In every language, every text fits its place on the real screens, and every font has its letters.
//
// The build has the linker send the game's calls of the canvas and of OpenGL's drawing here, so the
// screens are laid out and nothing is drawn.
#include "engine/ui/language.h"
#include "games/tale/rules/state.h"
#include "games/tale/screens/screens.h"
#include "shell/app_loop.h"
#include "shell/scenarios.h"
#include "shell/screens/screens.h"
#include "support/testing.h"
#include "tools/scenes/scenes.h"

#include <stdio.h>
#include <string.h>

#define IN_PLACE_OF(name) __asm__("__wrap_" #name)
void note_text(Canvas *canvas, Vec2 anchor, TextStyle style, Text text) IN_PLACE_OF(canvas_text);
void note_plate(Canvas *canvas, Rect rect, float radius, Colour top, Colour bottom)
    IN_PLACE_OF(canvas_round_rect);
void note_rect(Canvas *canvas, Rect rect, Colour colour) IN_PLACE_OF(canvas_rect);
void skip_elements(void) IN_PLACE_OF(glDrawElementsInstanced);
void skip_arrays(void) IN_PLACE_OF(glDrawArrays);
void skip_clear(void) IN_PLACE_OF(glClear);
void skip_blit(void) IN_PLACE_OF(glBlitFramebuffer);

enum { MOST_LANGUAGES = 32, MOST_PARTS = 1024, MOST_FAULTS = 256 };

// Texts that take turns in one place. Each screen is also laid out with the longest of each group.
static const char *const GROUPS[] = {
    "objective.",    "dead.",         "journal.",       "caption.",      "use.",        "recall.",
    "lesson.",       "boss.name.",    "boss.wait.",     "boss.loop.",    "boss.slips.", "ending.",
    "editor.paint.", "editor.about.", "editor.tip.",    "editor.flaw.",  "files.no.",   "slot.",
    "difficulty.",   "quality.",      "editor.facing.", "editor.theme.", "replay."};

static const struct {
    int width, height;
    float text_size;
    bool is_phone;
} WINDOWS[] = {{960, 720, 100}, {1280, 720, 140}, {844, 390, 100, true}, {390, 844, 100, true}};

// In pixels.
typedef struct {
    Rect box;
    char text[200]; // empty for a plate
    bool scrolls;
} Part;

static struct {
    Part parts[MOST_PARTS];
    int count;
    Rect window;
    Path place;
    bool has_keyboard;
    const Language *language;
    char faults[MOST_FAULTS][sizeof(Part)];
    int fault_count;
} seen;

static bool overlap(Rect a, Rect b) {
    return glm_min(a.x + a.width, b.x + b.width) > glm_max(a.x, b.x) + 1 &&
           glm_min(a.y + a.height, b.y + b.height) > glm_max(a.y, b.y) + 1;
}

static bool spans(Rect outer, Rect inner) {
    return inner.x > outer.x - 1 && inner.x + inner.width < outer.x + outer.width + 1;
}

static Rect in_pixels(const Canvas *canvas, Rect rect) {
    float scale = 1 / canvas_from_pixels(canvas, v2(1, 1)).x;
    return (Rect){scale * rect.x, scale * rect.y, scale * rect.width, scale * rect.height};
}

// Each text's first fault is printed.
static void report(const Part *part, const char *fault, const char *other) {
    for (int i = 0; i < seen.fault_count; i++) {
        if (strcmp(seen.faults[i], part->text) == 0) {
            return;
        }
    }
    if (seen.language && seen.fault_count < MOST_FAULTS) {
        fprintf(stderr, "%s %s: \"%s\" %s%s\n", seen.language->code, seen.place.text, part->text,
                fault, other);
        memcpy(seen.faults[seen.fault_count++], part->text, sizeof part->text);
    }
}

static bool is_in_the_words(Text part) {
    Path wanted = path_format("%.*s", part.length, part.start);
    const Entries *texts = &seen.language->texts;
    for (const Entry *entry = texts->items; entry < texts->items + texts->count; entry++) {
        Path text = path_format("%.*s", entry->value.length, entry->value.start);
        if (strstr(text.text, wanted.text)) {
            return true;
        }
    }
    return false;
}

// A text may end in dots of its own. A path, or a maker's words, may be any length; they are known
// by not beginning as any text does. A line that begins with a value is known by its end.
static bool is_cut(const char *line) {
    const char *dots = strstr(line, "\u2026");
    if (!dots || is_in_the_words(text_of(line))) {
        return false;
    }
    int length = int_min((int)(dots - line), 16);
    bool has_values = strpbrk(line, "0123456789") || strstr(line, "  ");
    return !strchr(line, '/') && (is_in_the_words((Text){line, length}) ||
                                  (has_values && is_in_the_words((Text){dots - length, length})));
}

static void judge(const Part *part) {
    const Part *plate = NULL;
    for (const Part *other = seen.parts; other < seen.parts + seen.count; other++) {
        if (!other->text[0] && rect_contains(other->box, rect_middle(part->box))) {
            plate = other->box.height > part->box.height ? other : plate;
        } else if (other->text[0] && other->scrolls == part->scrolls &&
                   strcmp(other->text, part->text) != 0 && overlap(other->box, part->box)) {
            report(part, "runs into ", other->text);
        }
    }
    if (strcmp(part->text, "?") == 0 && !seen.has_keyboard) {
        report(part, "stands for a missing text", "");
    } else if (is_cut(part->text)) {
        report(part, "is cut short", "");
    } else if (!spans(seen.window, part->box) ||
               (!part->scrolls && !rect_contains(seen.window, rect_middle(part->box)))) {
        report(part, "is off the screen", "");
    } else if (plate && !spans(plate->box, part->box)) {
        report(part, "spills from its ground", "");
    }
}

void note_text(Canvas *canvas, Vec2 anchor, TextStyle style, Text text) {
    if (!seen.language || style.colour.w < 0.5f || text_trim(text).length == 0) {
        return;
    }
    float width = canvas_text_width(canvas, style, text);
    Rect box = {anchor.x - width * (float)style.align / 2, anchor.y - 0.62f * style.size, width,
                0.66f * style.size};
    Part part = {in_pixels(canvas, box), .scrolls = canvas_is_clipped(canvas)};
    text_store(part.text, sizeof part.text, text);
    const Part *last = &seen.parts[int_max(seen.count - 1, 0)];
    if (seen.count > 0 && overlap(last->box, part.box) && strstr(last->text, part.text)) {
        return; // over its shadow, or a word that the narrator has reached
    }
    judge(&part);
    assert_true(seen.count < MOST_PARTS);
    seen.parts[seen.count++] = part;
}

// A panel, or a veil, hides the texts under it. A button that lies over one does not excuse it.
void note_plate(Canvas *canvas, Rect rect, float radius, Colour top, Colour bottom) {
    (void)radius, (void)bottom;
    if (!seen.language || top.w < 0.3f || rect.height < 16 || rect.width < 24) {
        return;
    }
    Part plate = {in_pixels(canvas, rect)};
    int kept = 0;
    for (int i = 0; i < seen.count; i++) {
        if (!seen.parts[i].text[0] || rect.height < 100 || !overlap(seen.parts[i].box, plate.box)) {
            seen.parts[kept++] = seen.parts[i];
        }
    }
    assert_true(kept < MOST_PARTS);
    seen.parts[kept] = plate;
    seen.count = kept + 1;
}

void note_rect(Canvas *canvas, Rect rect, Colour colour) {
    note_plate(canvas, rect, 0, colour, colour);
}

void skip_elements(void) {
}

void skip_arrays(void) {
}

void skip_clear(void) {
}

void skip_blit(void) {
}

typedef struct {
    App *app;
    Language *languages[2 * MOST_LANGUAGES]; // each as it is, and then with its longest texts
    int count;
} Bench;

static bool begins_with(Text key, const char *lead) {
    int length = (int)strlen(lead);
    return key.length >= length && memcmp(key.start, lead, (size_t)length) == 0;
}

static bool is_in(const Entry *entry, const char *group) {
    static const char *const SHOWN_ELSEWHERE[] = {"recall.speaker", "quality.chosen", "lesson.loop",
                                                  "lesson.hop",     "lesson.cross",   "lesson.pace",
                                                  "lesson.hurt",    "lesson.too_long"};
    for (int i = 0; i < COUNT_OF(SHOWN_ELSEWHERE); i++) {
        if (begins_with(entry->key, SHOWN_ELSEWHERE[i])) {
            return false;
        }
    }
    return begins_with(entry->key, group);
}

static void lengthen(Language *language, Canvas *canvas, const char *group) {
    const TextStyle style = {FONT_TEXT, 20};
    Entry *end = language->texts.items + language->texts.count;
    Text longest = text_of("");
    for (const Entry *entry = language->texts.items; entry < end; entry++) {
        if (is_in(entry, group) && canvas_text_width(canvas, style, entry->value) >
                                       canvas_text_width(canvas, style, longest)) {
            longest = entry->value;
        }
    }
    assert_true(longest.length > 0);
    for (Entry *entry = language->texts.items; entry < end; entry++) {
        entry->value = is_in(entry, group) ? longest : entry->value;
    }
}

static Bench open_bench(void) {
    Options options = options_defaults();
    options.quality = QUALITY_LOW;
    Bench bench = {app_open(&test_arena, &options, true, ARENA_NEW(&test_arena, Error, 1))};
    assert_non_null(bench.app);
    Entries offered;
    assert_true(languages_read(&offered, &test_arena, game_data(), bench.app->error));
    assert_between(offered.count, 2, MOST_LANGUAGES);
    for (; bench.count < 2 * offered.count; bench.count++) {
        const char *code = text_copy(&test_arena, offered.items[bench.count / 2].key);
        Language *language = language_load(&test_arena, game_data(), code, bench.app->error);
        assert_non_null(language);
        for (int i = 0; i < COUNT_OF(GROUPS) && bench.count % 2 == 1; i++) {
            lengthen(language, bench.app->ui->canvas, GROUPS[i]);
        }
        bench.languages[bench.count] = language;
    }
    seen.fault_count = 0;
    return bench;
}

static void speak(App *app, const Language *language) {
    app->ui->language = language;
    memcpy(app->profile->settings.language, language->code, sizeof language->code);
}

// No time passes, so the screen stays as it is. `focus` is -1 to leave that alone too.
static void lay_out(const Bench *bench, const Scene *scene, int focus) {
    App *app = bench->app;
    Frame frame = scene_frame(scene, app);
    frame.seconds = 0;
    frame.density = 1;
    for (int w = 0; w < COUNT_OF(WINDOWS); w++) {
        frame.width = WINDOWS[w].width;
        frame.height = WINDOWS[w].height;
        app->profile->settings.comfort.text_size = WINDOWS[w].text_size;
        app->ui->is_phone = app->ui->by_touch = WINDOWS[w].is_phone;
        seen.window = (Rect){0, 0, (float)frame.width, (float)frame.height};
        seen.place = path_format("%s %dx%d", scene->name, frame.width, frame.height);
        assert_true(app_frame(app, &frame)); // some parts go by the frame before
        for (int i = 0; i < bench->count; i += focus < 0 ? 1 : 2) {
            speak(app, bench->languages[i]);
            app->ui->focus = focus < 0 ? app->ui->focus : focus;
            seen.count = 0;
            seen.has_keyboard = app->ui->keyboard.is_open;
            seen.language = bench->languages[i];
            assert_true(app_frame(app, &frame));
            seen.language = NULL;
            assert_true(seen.count > 0);
        }
    }
    app->profile->settings.comfort.text_size = 100;
    app->ui->is_phone = app->ui->by_touch = false;
    speak(app, bench->languages[0]);
}

// Some screens say something of whatever has the focus.
static void check(const Bench *bench, const Scene *scene) {
    assert_non_null(scene);
    bench->app->profile->settings.captions = strcmp(scene->name, "echo") == 0;
    if (!scene_stage(scene, bench->app)) {
        fail_msg("%s: %s", scene->name, bench->app->error->text);
    }
    notice_clear(bench->app->notice);
    lay_out(bench, scene, -1);
    const char *screen = stack_top(bench->app->stack)->name;
    bool tells = strcmp(screen, "levels") == 0 || strncmp(scene->name, "settings", 8) == 0;
    int count = tells && !SANITIZED ? int_min(bench->app->ui->widget_count, 17) : 0;
    for (int focus = 0; focus < count; focus++) {
        lay_out(bench, scene, focus);
    }
}

static void check_named(const char *names) {
    Bench bench = open_bench();
    for (Text rest = text_of(names); rest.length > 0;) {
        check(&bench, scene_find(text_copy(&test_arena, text_next_word(&rest))));
    }
    assert_int_equal(seen.fault_count, 0);
}

// So a new screen is checked as soon as it has a scene.
TEST(every_scene_that_begins_in_a_menu_fits) {
    Bench bench = open_bench();
    int count = 0;
    for (int i = 0; scene_at(i); i++) {
        if (!scene_at(i)->reached && !scene_at(i)->benched && !scene_at(i)->prefer &&
            (!SANITIZED || scene_at(i)->screen)) {
            check(&bench, scene_at(i));
            count++;
        }
    }
    assert_true(count > 15);
    assert_int_equal(seen.fault_count, 0);
}

TEST(the_texts_of_a_dungeon_fit) {
    check_named(
        "levels ready dungeon-hud-large two-players rush toad dungeon-pause dungeon-keyboard "
        "dungeon-load dungeon-resume dungeon-rewind dungeon-replay lose win scoreboard");
}

TEST(the_texts_of_the_tale_fit) {
    check_named(SANITIZED ? "prologue opening"
                          : "prologue opening beach tie echo pause journal-stone puzzle");
}

// Their own scenes lie many minutes into the game.
TEST(the_tales_notebook_and_last_screens_fit) {
    Bench bench = open_bench();
    App *app = bench.app;
    assert_true(scene_stage(scene_find("beach"), app));
    const Screen *const screens[] = {&TALE_NOTEBOOK, &SCREEN_SCORES, &TALE_GAME_OVER, &TALE_END};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        if (screens[i] == &TALE_GAME_OVER) {
            ((TaleState *)runs_current(app->runs)->state)->phase = PHASE_DEAD;
        }
        stack_push(app->stack, screens[i]);
        for (int frame = 0; frame < 30; frame++) { // it fades in
            assert_true(app_frame(app, &(Frame){0.1f, 64, 36}));
        }
        assert_ptr_equal(stack_top(app->stack), screens[i]);
        lay_out(&bench, &(Scene){screens[i]->name}, -1);
    }
    assert_int_equal(seen.fault_count, 0);
}

TEST(every_font_has_every_letter_of_every_language) {
    Bench bench = open_bench();
    for (int i = 0; i < bench.count; i += 2) {
        const Language *language = bench.languages[i];
        for (int k = 0; k <= language->texts.count; k++) {
            Text rest = k < language->texts.count ? language->texts.items[k].value
                                                  : language->offered.items[i / 2].value;
            while (rest.length > 0) {
                uint32_t letter = text_next_character(&rest);
                for (FontId font = 0; font < FONT_COUNT; font++) {
                    if (!canvas_has_letter(bench.app->ui->canvas, font, letter)) {
                        fail_msg("%s: font %d has no U+%04X", language->code, font, letter);
                    }
                }
            }
        }
    }
}
