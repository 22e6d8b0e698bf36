// The named moments of the editor and of the player's own maps.
#include "editor/campaign_draft.h"
#include "editor/screens/ask_page.h"
#include "editor/screens/campaign_page.h"
#include "editor/screens/commands.h"
#include "editor/screens/entry.h"
#include "editor/screens/inspector.h"
#include "engine/maze/generate.h"
#include "games/dungeon/game.h"
#include "games/dungeon/rules/world.h"
#include "games/tale/game.h"
#include "games/tale/rules/level/load.h"
#include "shell/launch.h"
#include "shell/screens/maps.h"
#include "tools/scenes/scenes.h"

static Editor *open_copy(App *app, Path path) {
    EDITOR.start_on_copy(app->shell, path.text);
    return editor_of(app->stack);
}

static void open_level(App *app) {
    open_copy(app, dungeon_level_path(app->devices.data, 3));
}

static void open_temple(App *app) {
    Editor *editor = open_copy(app, world_temple_path(app->devices.data));
    draft_find(editor->draft, TILE_BALM, &editor->pinned);
    editor->toolbox.paint = TILE_BALM;
}

static void open_labyrinth(App *app) {
    Editor *editor = open_copy(app, data_path(app->devices.data, "tale/levels/labyrinth.txt"));
    editor->palette_page = 3;
    inspector_visit(editor,
                    outline_source_named(draft_outline(editor->draft), text_of("vault_door")));
    editor->plan.zoom = 36;
}

static void list_things(App *app) {
    open_labyrinth(app);
    command_do(editor_of(app->stack), EDIT_LIST);
}

static void cut_off_a_corner(App *app) {
    Editor *editor = open_copy(app, dungeon_level_path(app->devices.data, 7));
    editor->pinned = (Cell){6, 4};
    toolbox_take_tool(&editor->toolbox, editor->draft, TOOL_FRAME);
    toolbox_press(&editor->toolbox, editor->draft, (Cell){0, 0}, false);
    toolbox_move(&editor->toolbox, editor->draft, editor->pinned);
    toolbox_let_go(&editor->toolbox, editor->draft);
}

static void let_bots_play(App *app) {
    Editor *editor = open_copy(app, dungeon_level_path(app->devices.data, 9));
    command_do(editor, EDIT_BOTS);
    while (editor->trials.running && editor->trials.played < TRIALS_GAMES / 5) {
        trials_advance(&editor->trials, TICKS_PER_SECOND);
    }
    trials_stop(&editor->trials);
}

static void open_new_page(App *app) {
    open_level(app);
    command_do(editor_of(app->stack), EDIT_NEW);
}

static void open_open_page(App *app) {
    open_level(app);
    command_do(editor_of(app->stack), EDIT_OPEN);
}

static void open_save_page(App *app) {
    open_level(app);
    command_do(editor_of(app->stack), EDIT_SAVE_AS);
}

static void open_details_page(App *app) {
    open_level(app);
    command_do(editor_of(app->stack), EDIT_DETAILS);
}

static void open_resize_page(App *app) {
    open_level(app);
    command_do(editor_of(app->stack), EDIT_RESIZE);
}

static void open_help_page(App *app) {
    open_level(app);
    command_do(editor_of(app->stack), EDIT_HELP);
}

static void ask_to_replace(App *app) {
    Path path = path_beside(shelf_maps_folder(app->profile->shelf).text, "The Vault.txt");
    const char other[] = "%%%%%%%\n%P...G%\n%.%%%.%\n%....o%\n%%%%%%%\n";
    file_write(path.text, other, sizeof other - 1, app->error);
    cut_off_a_corner(app);
    Editor *editor = editor_of(app->stack);
    editor->home.path = path;
    command_do(editor, EDIT_SAVE);
}

static void ask_to_leave(App *app) {
    cut_off_a_corner(app);
    ask_before(editor_of(app->stack), REQUEST_LEAVE);
}

// An editor goes without asking, as in a crash, and the next one finds its copy.
static void lose_work(App *app) {
    cut_off_a_corner(app);
    Editor *editor = editor_of(app->stack);
    EDITOR.keep_work(app->stack);
    recovery_release(&editor->recovery);
    stack_pop(app->stack);
    EDITOR.start(app->shell, NULL);
}

static void open_large(App *app) {
    Arena scratch = {0};
    EDITOR.start(app->shell, NULL);
    ask_before_loading(editor_of(app->stack), generate_dungeon(&scratch, (Recipe){1, 512, 512, 3}),
                       (Home){0}, "");
    arena_release(&scratch);
    while (!editor_of(app->stack)->is_checked) {
        editor_check(editor_of(app->stack));
    }
}

// Gives the editor a pointer that sweeps the plan with its button down, a stroke a second.
static void paint(Shell *shell, void *own) {
    enum { STROKE_FRAMES = 60 };
    int *frames = own;
    Editor *editor = editor_of(shell->stack);
    Frame *frame = &shell->ui->frame;
    float time = (float)*frames / STROKE_FRAMES;
    float scale = (float)frame->width / canvas_size(shell->ui->canvas).x;
    Vec2 middle = rect_middle(editor->plan.room);
    frame->pointer = glms_vec2_scale(
        v2(middle.x + 200 * sinf(2.1f * time), middle.y + 200 * cosf(1.3f * time)), scale);
    frame->held[KEY_MOUSE_LEFT] = *frames % STROKE_FRAMES > 0;
    frame->pressed[KEY_MOUSE_LEFT] = *frames % STROKE_FRAMES == 1;
    ++*frames;
    EDITOR_SCREEN.show(shell, editor);
}

static const Screen PAINTER = {"editor", sizeof(int), paint};

static void put_maps(App *app, const Game *game) {
    static const char *const NAMES[] = {"First pack/1", "First pack/2", "First pack/3", "maze",
                                        "wide maze"};
    Path folder = shelf_maps_folder(app->profile->shelf);
    Arena scratch = {0};
    folder_make(folder.text);
    folder_make(path_format("%s/First pack", folder.text).text);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Recipe recipe = {(uint64_t)i + 1, 15 + 2 * i, 13, i + 1};
        Text map = (game->legend->kind == MAP_TEMPLE ? generate_temple : generate_dungeon)(&scratch,
                                                                                           recipe);
        file_write(path_format("%s/%s.txt", folder.text, NAMES[i]).text, map.start,
                   (size_t)map.length, app->error);
    }
    arena_release(&scratch);
    shell_go_to_menu(app->shell, game);
}

static void put_dungeons(App *app) {
    put_maps(app, &DUNGEON);
}

static void put_temples(App *app) {
    put_maps(app, &TALE);
}

// Gives its path.
static Path put_campaign(App *app) {
    Arena scratch = {0};
    CampaignDraft draft;
    campaign_draft_open(&draft, &scratch, NULL, app->error);
    for (int level = 1; level <= 3; level++) {
        campaign_draft_add_map(&draft, dungeon_level_path(app->devices.data, level).text,
                               app->error);
    }
    campaign_draft_add_asset(&draft, data_path(app->devices.data, "models/hero.clm").text,
                             app->error);
    text_store(draft.file->title, CAMPAIGN_TEXT_SIZE, text_of("The Gardener's Round"));
    text_store(draft.file->author, CAMPAIGN_TEXT_SIZE, text_of("Ivy"));
    draft.file->passages[0] =
        (Passage){{"In the night a wind went through the counting house, and by morning the "
                   "king's coins lay all over his gardens.",
                   "Bring them in before he wakes."},
                  2};
    campaign_draft_save(&draft, shelf_maps_folder(app->profile->shelf).text, app->error);
    arena_release(&scratch);
    return draft.home.path;
}

static void open_campaign(App *app) {
    open_level(app);
    campaign_page_open_file(editor_of(app->stack), put_campaign(app).text);
}

static void begin_campaign(App *app) {
    shell_go_to_menu(app->shell, &DUNGEON);
    launch_new(app->shell, (LevelChoice){SCENARIO_OWN_MAP, .map = put_campaign(app).text});
}

const Scene EDITOR_SCENES[] = {
    {"editor", .arrange = open_level},
    {"editor-pad", .arrange = open_level, .linger = 0.3f, .on_pad = true},
    {"editor-temple", .arrange = open_temple},
    {"editor-wires", .arrange = open_labyrinth},
    {"editor-list", .arrange = list_things},
    {"editor-unwinnable", .arrange = cut_off_a_corner},
    {"editor-bots", .arrange = let_bots_play},
    {"editor-large-text", .arrange = let_bots_play, .prefer = scene_enlarge_text},
    {"editor-large", .arrange = open_large, .screen = &PAINTER, .linger = 1, .benched = true},
    {"editor-new", .arrange = open_new_page},
    {"editor-open", .arrange = open_open_page},
    {"editor-save", .arrange = open_save_page},
    {"editor-details", .arrange = open_details_page},
    {"editor-resize", .arrange = open_resize_page},
    {"editor-help", .arrange = open_help_page},
    {"editor-ask", .arrange = ask_to_leave},
    {"editor-replace", .arrange = ask_to_replace},
    {"editor-recover", .arrange = lose_work},
    {"editor-campaign", .arrange = open_campaign},
    {"campaign-words", .arrange = begin_campaign, .linger = 0.3f},
    {"own-dungeons", .arrange = put_dungeons, .screen = &SCREEN_OWN_MAPS},
    {"own-temples", .arrange = put_temples, .screen = &SCREEN_OWN_MAPS},
    {0},
};
