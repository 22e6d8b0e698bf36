#include "editor/screens/new_page.h"

#include "editor/draft_text.h"
#include "editor/placing.h"
#include "editor/screens/ask_page.h"
#include "editor/screens/open_page.h"
#include "editor/screens/page.h"
#include "engine/maze/generate.h"
#include "shell/games.h"
#include "shell/own_maps.h"
#include "shell/shell.h"

enum { GENERATED_STAGE = 3 };

// Only a temple has the last.
typedef enum { BEGIN_READY, BEGIN_MAZE, BEGIN_PLAIN, BEGIN_COUNT } Beginning;

typedef struct {
    MapKind kind;
    Beginning beginning;
    Cell size;
    int seed;
} Choice;

typedef struct {
    Page page;
    int kind, beginning;
    TextField width, height, seed;
    Choice made; // what the thumbnail shows
    Thumbnail *thumbnail;
} NewPage;

static void make(NewPage *form, Choice choice) {
    Choice made = form->made;
    if (made.kind == choice.kind && made.beginning == choice.beginning &&
        cell_equals(made.size, choice.size) && made.seed == choice.seed) {
        return;
    }
    form->made = choice;
    draft_clear(form->thumbnail->draft, choice.kind, choice.size);
    if (choice.kind == MAP_TEMPLE && choice.beginning == BEGIN_READY) {
        draft_make_level(form->thumbnail->draft);
    } else if (choice.beginning == BEGIN_MAZE) {
        Arena scratch = {0};
        Recipe recipe = {(uint64_t)choice.seed, choice.size.x, choice.size.y, GENERATED_STAGE};
        Text map =
            (choice.kind == MAP_TEMPLE ? generate_temple : generate_dungeon)(&scratch, recipe);
        draft_read(form->thumbnail->draft, map, "", &(Error){0});
        arena_release(&scratch);
    }
}

// `clew edit` may have named a file that is not there yet. The new map is then for that.
static void begin(Editor *editor, const Draft *draft) {
    Buffer map = {0};
    draft_write(draft, &map);
    const char *path = editor->home.path.text;
    ask_before_loading(editor, text_in(&map), home_at(file_exists(path) ? "" : path, (Bytes){0}),
                       "");
    buffer_release(&map);
}

static void show(Editor *editor, void *own) {
    NewPage *form = own;
    Ui *ui = editor->ui;
    Rect room = page_begin_flowing(&form->page, v2(930, 440), ui_word(ui, "editor.new_title"));
    Menu menu = {v2(room.x, room.y), ALIGN_LEFT, 530, PAGE_ROW + 4};
    bool create =
        page_option(ui, &menu, "editor.game",
                    ui_word_in(ui, games_for_map((MapKind)form->kind)->rules->name, "title"),
                    &form->kind, MAP_KIND_COUNT);
    const char *const names[] = {form->kind == MAP_TEMPLE ? "editor.puzzle_room" : "editor.blank",
                                 "editor.maze", "editor.blank"};
    int count = form->kind == MAP_TEMPLE ? BEGIN_COUNT : BEGIN_PLAIN;
    form->beginning %= count;
    create |= page_option(ui, &menu, "editor.start_from", ui_word(ui, names[form->beginning]),
                          &form->beginning, count);
    bool generated = form->beginning == BEGIN_MAZE;
    int least = generated ? GENERATE_MIN_SIDE : DRAFT_MIN_SIDE;
    create |= page_number(&form->page, &menu, "editor.width", &form->width, least, MAP_MAX_SIDE);
    create |= page_number(&form->page, &menu, "editor.height", &form->height, least, MAP_MAX_SIDE);
    if (generated) {
        create |= page_number(&form->page, &menu, "editor.seed", &form->seed, 0, PAGE_MOST_NUMBER);
    }
    make(form, (Choice){(MapKind)form->kind,
                        (Beginning)form->beginning,
                        {page_number_in(&form->width, least, MAP_MAX_SIDE),
                         page_number_in(&form->height, least, MAP_MAX_SIDE)},
                        page_number_in(&form->seed, 0, PAGE_MOST_NUMBER)});
    page_thumbnail(ui, form->thumbnail,
                   flow_line(ui, (Rect){room.x + 548, room.y, room.width - 548, 276}, 260));
    create |= page_button(ui, room, 0, 3, ui_word(ui, "editor.create"));
    bool open = page_button(ui, room, 1, 3, ui_word(ui, "editor.open_instead"));
    if (page_cancel(ui, room, 3, "editor.cancel")) {
        stack_pop(editor->stack);
    } else if (ui->frame.dropped.count > 0) {
        open_dropped(editor);
    } else if (open) {
        open_page_open(editor);
    } else if (create) {
        begin(editor, form->thumbnail->draft);
    }
}

void new_page_open(Editor *editor) {
    static const PageKind NEW = {{"editor-new", sizeof(NewPage), page_show}, show};
    Ui *ui = editor->ui;
    NewPage *form = page_push(editor, &NEW);
    form->kind = (int)editor->draft->legend->kind;
    form->width = page_number_field(ui, 21);
    form->height = page_number_field(ui, 15);
    form->seed = page_number_field(ui, (int)(shell_setup(editor->shell).seed % 1000));
    form->thumbnail = thumbnail_new(form->page.arena, &editor->chrome.artwork);
}
