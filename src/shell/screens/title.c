// The first screen: a card for each game.
#include "engine/platform/host.h"
#include "shell/editor_calls.h"
#include "shell/games.h"
#include "shell/maps/intake.h"
#include "shell/page/installing.h"
#include "shell/screens/backup.h"
#include "shell/screens/maps.h"
#include "shell/screens/screens.h"
#include "shell/shell.h"

typedef struct {
    const Texture *covers[GAMES_MOST];
    bool has_unsaved_map;
    float look_time; // seconds until it next looks for one
} Title;

static void open_title(Shell *shell, void *own, Arena *arena) {

    Title *title = own;
    for (int game = 0; game < games_count(); game++) {
        Path path = data_path(shell->data, "stills/%s.jpg", games_at(game)->cover);
        title->covers[game] = texture_load(arena, path.text, TEXTURE_SHEET, shell->error);
    }
}

// The clew: a ball, and its thread wandering off across the screen.
static void draw_thread(Ui *ui, Vec2 ball) {
    enum { WINDINGS = 7, SEGMENTS = 16, STRAY_SEGMENTS = 60 };
    const float radius = 30;
    Colour shade = v4(0.55f, 0.33f, 0.12f, 1);
    canvas_round_rect(ui->canvas, (Rect){ball.x - radius, ball.y - radius, 2 * radius, 2 * radius},
                      radius, v4(0.75f, 0.48f, 0.18f, 1), shade);
    for (int i = 0; i < WINDINGS * SEGMENTS; i++) {
        int winding = i / SEGMENTS;
        Vec2 ends[2];
        for (int end = 0; end < 2; end++) {
            float angle = PI * (float)(i % SEGMENTS + end) / SEGMENTS;
            Vec2 point = v2(cosf(angle), sinf(angle) * (0.8f - 0.42f * (float)(winding % 4)));
            ends[end] = glms_vec2_add(
                ball, glms_vec2_scale(glms_vec2_rotate(point, winding < 4 ? 0.6f : -0.9f), radius));
        }
        canvas_line(ui->canvas, ends[0], ends[1], 2.4f, UI_ACCENT);
    }
    Vec2 from = v2(ball.x, ball.y + radius);
    float length = canvas_size(ui->canvas).x - ball.x;
    for (int i = 1; i <= STRAY_SEGMENTS; i++) {
        float along = length * (float)i / STRAY_SEGMENTS;
        float wave = sinf(along / 55 - 0.8f * ui->time) * 16 * smooth_ramp(200, 520, along);
        Vec2 to = v2(ball.x + along, ball.y + radius + 14 * smooth_ramp(0, 60, along) + wave);
        canvas_line(ui->canvas, from, to, 2.4f, colour_faded(UI_ACCENT, ramp(length, 200, along)));
        from = to;
    }
}

static bool work_card(Ui *ui, Rect card, const Texture *cover, const Game *game) {
    const char *name = game->rules->name;
    Touch touch = ui_widget(ui, card);
    card = rect_grown(card, 6 * touch.highlight);
    Colour rim = glms_vec4_lerp(v4(0.2f, 0.25f, 0.33f, 1), UI_ACCENT, touch.highlight);
    Colour ground = v4(0.03f, 0.04f, 0.07f, 1);
    float light = 0.72f + 0.28f * touch.highlight;
    Rect picture = {card.x, card.y, card.width, card.height - 116 - 110 * (ui->growth - 1)};
    bool has_pitch = !ui->is_phone || canvas_size(ui->canvas).y > 560; // or it would cost the heads
    picture.height = has_pitch ? picture.height : card.height - 72;
    canvas_round_rect(ui->canvas, rect_grown(card, 3), 5, rim, rim);
    canvas_rect(ui->canvas, card, ground);
    canvas_cover(ui->canvas, cover, picture, 1 + 0.05f * touch.highlight,
                 v4(light, light, light, 1));
    Vec2 anchor = v2(rect_middle(card).x, picture.y + picture.height + 50);
    bool bright = game->look == LOOK_DAY;
    ui_label(ui, anchor,
             (TextStyle){bright ? FONT_HEAVY : FONT_TITLE, 38, bright ? UI_SUN : UI_INK,
                         ALIGN_CENTRE, 1},
             ui_word_in(ui, name, "title"));
    if (has_pitch) {
        ui_passage(ui,
                   (Rect){card.x + 5, anchor.y + 17, card.width - 10,
                          card.y + card.height - anchor.y - 22},
                   ui_style(ui, TONE_QUIET, 19, ALIGN_CENTRE), ui_word_in(ui, name, "pitch"));
    }
    ui->chose |= touch.chosen;
    return touch.chosen;
}

static bool work_editor_button(Shell *shell, Title *title, Rect row) {
    Ui *ui = shell->ui;
    title->look_time -= ui->frame.seconds;
    if (title->look_time <= 0) {
        title->look_time = 1;
        title->has_unsaved_map = editor_calls()->has_unsaved_work(shell->profile->shelf);
    }
    if (title->has_unsaved_map) {
        ui_note(ui, v2(rect_middle(row).x, row.y + 66), ui_style(ui, TONE_BRIGHT, 18, ALIGN_CENTRE),
                ui_word(ui, "editor.waiting"), ui->is_phone ? row.width : 280);
    }
    bool chosen = ui_button_at(ui, row, ui_word(ui, "editor"));
    title->look_time = chosen || ui->frame.dropped.count > 0 ? 0 : title->look_time;
    return chosen;
}

// On a phone the name stays at the top, and the rest flows. Gives the height of a card.
static float open_flow(Ui *ui, Vec2 size, float top) {
    const float row = UI_FINGER + FLOW_GAP;
    Rect room = {16, top, size.x - 32, size.y - top - 14};
    flow_open(ui, room, 150);
    return ui_is_upright(ui) ? glm_clamp((room.height - 3 * row) / 2 - FLOW_GAP, 250, 440)
                             : glm_clamp(room.height - row, 220, 410);
}

static bool foot_button(Ui *ui, Rect row, const char *key) {
    return ui_button_at(ui, flow_cell(ui, row, ui->flow.column), ui_word(ui, key));
}

static void show(Shell *shell, void *own) {
    Title *title = own;
    Ui *ui = shell->ui;
    Vec2 size = canvas_size(ui->canvas);
    Vec2 middle = glms_vec2_scale(size, 0.5f);
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    float name = ui->is_phone ? 76 + 24 * (float)ui_is_upright(ui) : middle.y - 244;
    draw_thread(ui, v2(middle.x - 118, name - 28));
    ui_label(ui, v2(middle.x - 70, name), (TextStyle){FONT_TITLE, 84, UI_INK, ALIGN_LEFT, 3},
             ui_word(ui, "title"));
    float height = ui->is_phone ? open_flow(ui, size, name + 34) : 410;
    const float gap = 40;
    float step = glm_min((size.x - 20) / (float)games_count(), 520 + gap);
    float left = middle.x - (step * (float)games_count() - gap) / 2;
    const Game *chosen = NULL;
    for (int game = 0; game < games_count(); game++) {
        Rect card = {left + step * (float)game, middle.y - 175, step - gap, height};
        card = rect_grown(flow_cell(ui, card, 420), ui->is_phone ? -6 : 0);
        chosen = work_card(ui, card, title->covers[game], games_at(game)) ? games_at(game) : chosen;
    }
    Rect row = {middle.x - 450, middle.y + 272, 180, 44};
    bool edit = work_editor_button(shell, title, flow_cell(ui, row, ui->flow.column));
    row.x += row.width;
    bool settings = foot_button(ui, row, "settings");
    row.x += row.width;
    bool backup = foot_button(ui, row, "backup");
    row.x += row.width;
    bool credits = foot_button(ui, row, "credits");
    row.x += row.width;
    bool last = foot_button(ui, row, host_is_page() ? "browser.full_screen" : "menu.quit");
    installing_work_corner(shell);
    ui_navigate(ui);
    if (chosen) {
        shell_go_to_menu(shell, chosen);
    } else if (edit) {
        editor_calls()->start(shell, NULL);
    } else if (intake_is_pack(ui->frame.dropped)) {
        own_maps_show_dropped(shell, ui->frame.dropped);
    } else if (ui->frame.dropped.count > 0) {
        editor_calls()->start_on_copy(shell, ui->frame.dropped.names[0]);
    } else if (settings || credits) {
        stack_push(shell->stack, settings ? &SCREEN_SETTINGS : &SCREEN_CREDITS);
    } else if (backup) {
        stack_push(shell->stack, &SCREEN_BACKUP);
    } else if (last && host_is_page()) {
        shell->frame.toggles_full_screen = true;
    } else if (last) {
        stack_clear(shell->stack);
    }
}

const Screen SCREEN_TITLE = {"title", sizeof(Title), show, open_title};
