#include "shell/screens/settings.h"

#include "engine/platform/host.h"
#include "shell/screens/screens.h"
#include "shell/screens/settings_rows.h"
#include "shell/shell.h"

#include <string.h>

enum { MOST_ROWS = 9 };

// One without rows lists the actions.
static const struct {
    const char *name;
    Row rows[MOST_ROWS];
} PAGES[] = {
    {"sound",
     {{"volume", 5, "percent"},
      {"volume.music", 5, "percent"},
      {"volume.effects", 5, "percent"},
      {"volume.voice", 5, "percent"},
      {"captions"}}},
    {"picture",
     {{"full_screen"},
      {"quality"},
      {"brightness", 5, "percent"},
      {"field_of_view", 2, "degrees"},
      {"vsync"},
      {"frame_cap", 1, "rate"},
      {"hold_frame_rate"}}},
    {"comfort",
     {{"language"},
      {"text_size", 10, "percent"},
      {"game_speed", 10, "percent"},
      {"rewind"},
      {"view_bob"},
      {"shake"},
      {"flashes"},
      {"overhead_camera", 0, "camera"}}},
    {"controls",
     {{"sensitivity", 0, "times"},
      {"invert_mouse"},
      {"toggle_sprint", 0, "toggle"},
      {"toggle_crouch", 0, "toggle"},
      {"stick_speed", 0, "times"},
      {"invert_stick"},
      {"dead_zone", 2, "percent"},
      {"aim_assist"},
      {"rumble", 10, "percent"}}},
    {"keys"},
    {"pad"},
};
enum { PAGE_COUNT = COUNT_OF(PAGES), PAD_PAGE = PAGE_COUNT - 1 };

// What means nothing to thumbs.
static const char *const NOT_FOR_TOUCH[] = {"overhead_camera", "toggle_sprint", "toggle_crouch",
                                            "stick_speed",     "invert_stick",  "rumble"};

static bool has_only_fingers(const Ui *ui) {
    return ui->is_phone && ui->by_touch;
}

typedef struct {
    Platform *platform;
    const Renderer *renderer;
    int page;
    Binder binder;
    bool unsaved;
} SettingsScreen;

static void draw_tab(Ui *ui, Rect tab, int page, bool is_open, float highlight) {
    Text name = ui_word_in(ui, "settings.page", PAGES[page].name);
    TextStyle style = ui_style(ui, is_open ? TONE_BRIGHT : TONE_QUIET, 25, ALIGN_CENTRE);
    style.font = ui->look == LOOK_DAY ? FONT_BOLD : FONT_TITLE;
    if (is_open && ui->look == LOOK_DAY) {
        Colour ground = glms_vec4_lerp(UI_WHITE, UI_SUN, highlight);
        canvas_round_rect(ui->canvas, rect_grown(tab, -4), tab.height, ground, ground);
        style.colour = UI_NAVY;
    } else if (is_open) {
        canvas_fade_down(ui->canvas, tab, UI_CLEAR,
                         colour_faded(UI_ACCENT, 0.08f + 0.2f * highlight));
        canvas_rect(ui->canvas, (Rect){tab.x, tab.y + tab.height - 2, tab.width, 3}, UI_ACCENT);
    }
    ui_caption(ui, (Rect){tab.x + 8, tab.y, tab.width - 16, tab.height}, style, name);
}

static Rect tab_place(Rect bar, int page, int columns, int rows) {
    int row = page / columns;
    Vec2 size = v2(bar.width / (float)columns, bar.height / (float)rows);
    return (Rect){bar.x + size.x * (float)(page % columns), bar.y + size.y * (float)row, size.x,
                  size.y};
}

// They are one widget, so that coming up from a row never turns the page.
static void work_tabs(Ui *ui, SettingsScreen *screen, Rect usual) {
    const Frame *frame = &ui->frame;
    int count = has_only_fingers(ui) ? PAGE_COUNT - 2 : PAGE_COUNT; // the last two list actions
    int rows = count == PAGE_COUNT && ui_is_upright(ui) ? 2 : 1;
    int columns = (count + rows - 1) / rows;
    Rect bar = flow_line(ui, usual, glm_max(usual.height, UI_FINGER) * (float)rows);
    Touch touch = ui_widget(ui, bar);
    int turn = (touch.focused ? ui_pressed_across(ui) : 0) +
               (frame->pressed[KEY_PAD_RIGHT_SHOULDER] || frame->pressed[KEY_PAGE_DOWN]) -
               (frame->pressed[KEY_PAD_LEFT_SHOULDER] || frame->pressed[KEY_PAGE_UP]);
    int page = (screen->page + turn + count) % count;
    for (int i = 0; i < count && touch.chosen && frame->pressed[KEY_MOUSE_LEFT]; i++) {
        page = rect_contains(tab_place(bar, i, columns, rows), ui_pointer(ui)) ? i : page;
    }
    ui->keeps_across |= touch.focused;
    if (page != screen->page) {
        screen->page = page;
        screen->binder = (Binder){.on_pad = page == PAD_PAGE};
        ui->focus = 0;
        ui->moved = true;
    }
    if (ui->look == LOOK_DAY) {
        Colour trough = colour_faded(UI_NAVY, 0.75f);
        canvas_round_rect(ui->canvas, bar, bar.height / (float)(2 * rows), trough, trough);
    } else {
        canvas_rect(ui->canvas, (Rect){bar.x, bar.y + bar.height - 1, bar.width, 1},
                    colour_faded(UI_DIM, 0.4f));
    }
    for (int i = 0; i < count; i++) {
        draw_tab(ui, tab_place(bar, i, columns, rows), i, i == page, touch.highlight);
    }
}

// Fills `rows` with those that apply here, and counts them. A browser always waits for the screen.
static int list_rows(const Ui *ui, int page, Row rows[MOST_ROWS]) {
    int count = 0;
    for (const Row *row = PAGES[page].rows; row < PAGES[page].rows + MOST_ROWS && row->name;
         row++) {
        bool applies = !host_is_page() || strcmp(row->name, "vsync") != 0;
        for (int i = 0; i < COUNT_OF(NOT_FOR_TOUCH) && has_only_fingers(ui); i++) {
            applies &= strcmp(row->name, NOT_FOR_TOUCH[i]) != 0;
        }
        if (applies) {
            rows[count++] = *row;
        }
    }
    return count;
}

static bool lists_actions(int page) {
    return !PAGES[page].rows[0].name;
}

// Gives what there is to say about the row that has the focus.
static Text work_rows(Shell *shell, SettingsScreen *screen, Rect room) {
    Ui *ui = shell->ui;
    Row rows[MOST_ROWS];
    int count = list_rows(ui, screen->page, rows);
    float rumble = shell->profile->settings.rumble;
    float height = glm_min(room.height / (float)count, 52);
    Menu menu = {v2(rect_middle(room).x, room.y + (room.height - height * (float)count) / 2),
                 ALIGN_CENTRE, 740, height + (ui->look == LOOK_DAY ? 2 : 0)};
    Text about = ui_word(ui, "settings.pages");
    for (const Row *row = rows; row < rows + count; row++) {
        if (ui->focus == ui->widget_count) {
            about = ui_word(ui, ui_print(ui, "settings.%s.about", row->name).start);
        }
        screen->unsaved |=
            settings_work_row(ui, menu_row(ui, &menu), *row, &shell->profile->settings,
                              renderer_quality(screen->renderer));
        menu.anchor.y += height - menu.height;
    }
    if (shell->profile->settings.rumble != rumble) {
        platform_rumble(screen->platform, shell->profile->settings.rumble / 100, 0.2f);
    }
    return about;
}

static void restore_page(const Ui *ui, SettingsScreen *screen, Settings *settings) {
    Bindings *bindings = &settings->bindings;
    Row rows[MOST_ROWS];
    int count = list_rows(ui, screen->page, rows);
    for (int i = 0; i < count; i++) {
        settings_restore_row(rows[i], settings);
    }
    if (screen->page == PAD_PAGE) {
        memcpy(bindings->buttons, DEFAULT_BINDINGS.buttons, sizeof bindings->buttons);
    } else if (lists_actions(screen->page)) {
        memcpy(bindings->keys, DEFAULT_BINDINGS.keys, sizeof bindings->keys);
    }
    screen->binder.has_clashed = false;
    screen->unsaved = true;
}

static void show(Shell *shell, void *own) {
    SettingsScreen *screen = own;
    Ui *ui = shell->ui;
    Bindings *bindings = &shell->profile->settings.bindings;
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    screen->unsaved |= binder_listen(&screen->binder, ui, bindings);
    Rect dialog = ui_dialog(ui, v2(910, 560), ui_word(ui, "settings"));
    Rect room = {dialog.x + 22, dialog.y + 76, dialog.width - 44, 378};
    Rect note = flow_foot(ui, (Rect){room.x, room.y + room.height, room.width, 36},
                          ui_is_upright(ui) ? 84 : 30);
    work_tabs(ui, screen, (Rect){room.x, dialog.y + 14, room.width, 48});
    Text about;
    if (!lists_actions(screen->page)) {
        about = work_rows(shell, screen, room);
    } else {
        screen->unsaved |= binder_work(&screen->binder, ui, room, bindings);
        about = binder_advice(&screen->binder, ui, bindings);
    }
    flow_leave(ui);
    (ui_is_upright(ui) ? ui_passage : ui_caption)(
        ui, note,
        ui_style(ui, screen->binder.has_clashed ? TONE_BRIGHT : TONE_QUIET, 20, ALIGN_CENTRE),
        about);
    if (ui_button_at(ui, ui_dialog_button(ui, dialog, 0, 2), ui_word(ui, "settings.restore"))) {
        restore_page(ui, screen, &shell->profile->settings);
    }
    bool back = ui_back_button(ui, ui_dialog_button(ui, dialog, 1, 2));
    ui_navigate(ui);
    if (screen->unsaved && (back || !ui->dragged)) {
        profile_save_settings(shell->profile);
        screen->unsaved = false;
    }
    if (back) {
        stack_pop(shell->stack);
    }
}

const Screen SCREEN_SETTINGS = {"settings", sizeof(SettingsScreen), show};

void settings_give(Stack *stack, Platform *platform, const Renderer *renderer) {
    *(SettingsScreen *)stack_given(stack, &SCREEN_SETTINGS) = (SettingsScreen){platform, renderer};
}
