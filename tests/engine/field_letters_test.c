// What a text field says of letters that the game cannot draw as they should be.
#include "engine/ui/frame.h"
#include "engine/ui/widgets.h"
#include "support/testing.h"
#include "tools/scenes/scenes.h"

#include <stdio.h>
#include <string.h>

static char shown[1024];

static void note_text(void *context, Text text, Vec2 middle) {
    (void)context, (void)middle;
    size_t used = strlen(shown);
    snprintf(shown + used, sizeof shown - used, "%.*s\n", text.length, text.start);
}

static void type(Ui *ui, TextField *field, const char *letters) {
    Frame frame = {TICK_SECONDS, 128, 72};
    text_store(frame.typed, sizeof frame.typed, text_of(letters));
    shown[0] = '\0';
    ui_begin(ui, &frame);
    ui->focus = 0;
    ui_field(ui, (Rect){100, 100, 400, 40}, text_of(""), field);
}

TEST(a_field_keeps_such_letters_and_tells_of_them_as_they_are_typed) {
    Options options = options_defaults();
    options.width = 128;
    options.height = 72;
    App *app = app_open(&test_arena, &options, true, ARENA_NEW(&test_arena, Error, 1));
    assert_non_null(app);
    canvas_listen(app->ui->canvas, note_text, NULL);
    TextField field = field_offering("", 30);
    type(app->ui, &field, "Zoë Жаν");
    assert_null(strstr(shown, "kept"));
    type(app->ui, &field, "玩");
    assert_mentions(shown, "may show as boxes");
    assert_string_equal(field.text, "Zoë Жаν玩");
    field = field_offering("", 30);
    type(app->ui, &field, "שלום");
    assert_mentions(shown, "shows backwards");
    assert_string_equal(field.text, "שלום");
}
