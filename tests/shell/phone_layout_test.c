// Every screen's targets fit a fingertip, lie on a phone's screen, and keep clear of each other.
#include "editor/placing.h"
#include "editor/screens/actions.h"
#include "editor/screens/commands.h"
#include "editor/screens/entry.h"
#include "engine/ui/thumbs.h"
#include "games/tale/rules/state.h"
#include "shell/screens/message.h"
#include "shell/screens/screens.h"
#include "support/fingering.h"
#include "support/testing.h"
#include "tools/scenes/scenes.h"

#include <stdio.h>
#include <string.h>

static const float FINGERTIP = 44; // points
// Whole; then what a notch and an address bar leave; and a small phone.
static const Vec2 SIZES[] = {{{390, 844}}, {{844, 390}}, {{752, 320}}, {{360, 640}}};

static Rect in_points(Rect units) {
    Vec2 corner = phone_points(v2(units.x, units.y));
    Vec2 size = phone_points(v2(units.width, units.height));
    return (Rect){corner.x, corner.y, size.x, size.y};
}

static bool overlap(Rect a, Rect b) {
    return glm_min(a.x + a.width, b.x + b.width) > glm_max(a.x, b.x) + 0.5f &&
           glm_min(a.y + a.height, b.y + b.height) > glm_max(a.y, b.y) + 0.5f;
}

static bool is_inside(Rect inner, Rect outer) {
    outer = rect_grown(outer, 0.5f);
    return rect_contains(outer, v2(inner.x, inner.y)) &&
           rect_contains(outer, v2(inner.x + inner.width, inner.y + inner.height));
}

// NULL if it has none. One that scrolls must be in what the flow can bring into view.
static const char *fault_of(const Ui *ui, int index, Vec2 size) {
    Rect screen = {0, 0, size.x, size.y};
    Rect rect = in_points(ui->rects[index]);
    Rect room = in_points(ui->flow.room);
    Rect reach = ui->flow.room;
    reach.y -= ui->flow.scroll;
    reach.height = ui->flow.length;
    if (glm_min(rect.width, rect.height) < FINGERTIP) {
        return "is too small";
    }
    if (ui->scrolls[index] ? !is_inside(rect, in_points(reach)) || !is_inside(room, screen) ||
                                 room.height < FINGERTIP
                           : !is_inside(rect, screen)) {
        return "is off the screen";
    }
    for (int other = 0; other < ui->widget_count; other++) {
        bool is_alike = ui->scrolls[other] == ui->scrolls[index];
        if (other != index && (is_alike || ui->scrolls[other]) &&
            overlap(rect, is_alike ? in_points(ui->rects[other]) : room)) {
            return "overlaps another";
        }
    }
    return NULL;
}

// The editor's own buttons have no focus, so the Ui does not know them. Those of a drawer scroll
// under the rail, which comes last.
static int check_chrome(const Editor *editor, Vec2 size) {
    enum { RAIL = 6 };
    const Chrome *chrome = &editor->chrome;
    int rail = stack_top(editor->stack) == &EDITOR_SCREEN ? chrome->target_count - RAIL : 0;
    int faults = 0;
    assert_true(chrome->target_count < CHROME_MOST_TARGETS);
    for (int i = 0; i < chrome->target_count; i++) {
        Rect rect = in_points(chrome->targets[i]);
        bool fits = glm_min(rect.width, rect.height) >= FINGERTIP && rect.x >= 0 &&
                    rect.x + rect.width <= size.x;
        for (int other = i < rail ? 0 : rail; other < i; other++) {
            fits &= !overlap(rect, in_points(chrome->targets[other]));
        }
        if (!fits) {
            fprintf(stderr, "%s at %gx%g: button %d is %gx%g, at %g %g\n", phone_screen(),
                    (double)size.x, (double)size.y, i, (double)rect.width, (double)rect.height,
                    (double)rect.x, (double)rect.y);
            faults++;
        }
    }
    return faults;
}

// Prints each fault, and counts them.
static int check_screen(const App *app) {
    const Ui *ui = app->ui;
    int faults = 0;
    for (const Vec2 *size = SIZES; size < SIZES + COUNT_OF(SIZES); size++) {
        phone_resize(*size);
        canvas_reserve_foot(ui->canvas, 0);
        const Editor *editor = editor_of(app->stack);
        bool is_editing = editor && strncmp(phone_screen(), "editor", strlen("editor")) == 0;
        assert_true(ui->widget_count + (is_editing ? editor->chrome.target_count : 0) > 0);
        faults += is_editing ? check_chrome(editor, *size) : 0;
        for (int i = 0; i < ui->widget_count; i++) {
            const char *fault = fault_of(ui, i, *size);
            if (fault) {
                fprintf(stderr, "%s at %gx%g: widget %d %s\n", phone_screen(), (double)size->x,
                        (double)size->y, i, fault);
                faults++;
            }
        }
    }
    phone_resize(SIDEWAYS);
    return faults;
}

static int check_pushed(App *app, const Screen *screen) {
    stack_push(app->stack, screen);
    int faults = check_screen(app);
    stack_pop(app->stack);
    return faults;
}

static int check_staged(const App *app, const char *scene) {
    phone_stage(scene);
    return check_screen(app);
}

// Those that begin in a menu, with one for each screen, so that a new screen's scene is found.
TEST(every_menu_that_has_a_scene_fits) {
    App *app = phone_open(SIDEWAYS, true);
    const Screen *seen[64];
    int count = 0;
    int faults = check_screen(app);
    for (int i = 0; scene_at(i); i++) {
        const Scene *scene = scene_at(i);
        bool is_new = scene->screen && !scene->reached && !scene->benched;
        for (int k = 0; k < count; k++) {
            is_new &= seen[k] != scene->screen;
        }
        if (is_new) {
            seen[count++] = scene->screen;
            faults += check_staged(app, scene->name);
        }
    }
    assert_between(count, 8, COUNT_OF(seen) - 8);
    assert_int_equal(faults, 0);
}

TEST(the_screens_round_a_dungeon_fit) {
    static const char *const SCENES[] = {"dungeon-menu",   "levels",      "dungeon-resume",
                                         "dungeon-replay", "lose",        "win",
                                         "scoreboard",     "dungeon-load"};
    App *app = phone_open(SIDEWAYS, true);
    int faults = 0;
    for (int i = 0; i < COUNT_OF(SCENES); i++) {
        faults += check_staged(app, SCENES[i]);
    }
    const Screen *const screens[] = {&SCREEN_PAUSE, &SCREEN_SAVE, &SCREEN_REPLAYS, &SCREEN_SCORES};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        faults += check_pushed(app, screens[i]);
    }
    stack_push(app->stack, &SCREEN_SETTINGS);
    static const char *const PAGES[] = {"Picture", "Comfort", "Controls"};
    for (int i = 0; i < COUNT_OF(PAGES); i++) {
        phone_pass(1);
        phone_tap(PAGES[i]);
        faults += check_screen(app);
    }
    message_show(app->stack, app->ui,
                 (Message){text_of("Title"), text_of("A\nB\nC\nD\nE\nF\nG\nH\nI\nJ\nK\nL")});
    assert_int_equal(faults + check_screen(app), 0);
}

// The state is set by hand, since a bot takes the whole campaign to reach some of them.
TEST(the_screens_round_the_tale_fit) {
    App *app = phone_open(SIDEWAYS, true);
    int faults = check_staged(app, "tale-menu") + check_staged(app, "opening");
    TaleState *state = runs_current(app->runs)->state;
    phone_tap("Skip");
    phone_tap("Map");
    faults += check_screen(app);
    phone_tap("Back");
    state->phase = PHASE_PUZZLE;
    faults += check_screen(app);
    state->phase = PHASE_SCENE;
    state->scene = SCENE_ENDING;
    phone_pass(1);
    phone_tap("Skip");
    assert_false(phone_shows("Skip"));
    faults += check_screen(app);
    state->phase = PHASE_DEAD;
    phone_pass(14);
    assert_string_equal(phone_screen(), "game-over");
    faults += check_screen(app);
    state->phase = PHASE_ENDED;
    phone_pass(3);
    assert_string_equal(phone_screen(), "end");
    assert_int_equal(faults + check_screen(app), 0);
}

TEST(the_editors_pages_fit) {
    static const char *const SCENES[] = {"editor-new",     "editor-save",     "editor-details",
                                         "editor-ask",     "editor-open",     "editor-resize",
                                         "editor-list",    "editor-campaign", "campaign-words",
                                         "editor-replace", "editor-recover"};
    App *app = phone_open(SIDEWAYS, true);
    int faults = 0;
    for (int i = 0; i < COUNT_OF(SCENES); i++) {
        faults += check_staged(app, SCENES[i]);
    }
    assert_int_equal(faults, 0);
}

TEST(the_editors_drawers_and_every_kind_of_setting_fit) {
    static const char *const PLACED[] = {"plate", "hammer", "goal", "hint", "chain", "fugitive"};
    App *app = phone_open(SIDEWAYS, true);
    phone_stage("editor-temple");
    Editor *editor = editor_of(app->stack);
    Draft *draft = editor->draft;
    draft_clear(draft, MAP_TEMPLE, (Cell){12, 9});
    editor_start_afresh(editor);
    toolbox_take_brush(&editor->toolbox, draft, BRUSH_PIT);
    int faults = 0;
    editor->drawer = DRAWER_PALETTE;
    for (editor->palette_page = 0; editor->palette_page < 3; editor->palette_page++) {
        faults += check_screen(app);
    }
    editor->drawer = DRAWER_MENU;
    faults += check_screen(app);
    editor->drawer = DRAWER_REPORT;
    for (int i = 0; i < COUNT_OF(PLACED); i++) {
        editor->toolbox.chosen = placing_add_kind(draft, PLACED[i], (Cell){2 + i, 4});
        assert_true(editor->toolbox.chosen > 0);
        draft_commit(draft);
        faults += check_screen(app);
    }
    editor->toolbox.chosen = 0;
    faults += check_screen(app);
    command_do(editor, EDIT_TUNING);
    assert_int_equal(faults + check_screen(app), 0);
}

TEST(the_thumbs_buttons_fit) {
    const Ui *ui = phone_open(SIDEWAYS, true)->ui;
    for (const Vec2 *size = SIZES; size < SIZES + COUNT_OF(SIZES); size++) {
        phone_resize(*size);
        Rect screen = {0, 0, (float)ui->frame.width, (float)ui->frame.height};
        for (Action action = 0; action < ACTION_COUNT; action++) {
            ThumbButton button = thumbs_button(ui, action);
            if (button.radius == 0) {
                continue;
            }
            assert_between(2 * button.radius / ui->density, FINGERTIP, 100);
            assert_true(rect_contains(rect_grown(screen, -button.radius), button.middle));
            for (Action other = 0; other < action; other++) {
                ThumbButton near = thumbs_button(ui, other);
                assert_true(glms_vec2_distance(button.middle, near.middle) >
                            button.radius + near.radius);
            }
        }
    }
}
