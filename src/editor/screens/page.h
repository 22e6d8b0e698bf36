// What the pages that open over the editor share: their frame, and their rows and buttons.
#pragma once

#include "editor/screens/editor.h"
#include "editor/thumbnail.h"
#include "engine/ui/double_click.h"

enum { PAGE_NUMBER_LETTERS = 6, PAGE_MOST_NUMBER = 999999, PAGE_ROW = 46 };

// Its screen's `show` is page_show, which calls this one.
typedef struct {
    Screen screen;
    void (*show)(Editor *editor, void *own);
} PageKind;

// The first member of a page's own bytes.
typedef struct {
    const PageKind *kind;
    Editor *editor;
    Arena *arena; // released once the page has been left
    DoubleClick opening;
} Page;

// Gives the page's own bytes, which are zero after their Page.
void *page_push(Editor *editor, const PageKind *kind);
void page_show(Shell *shell, void *own);
// Draws the editor behind a page of this size, and gives the room below its title.
Rect page_begin(Page *page, Vec2 size, const char *title_key);
Rect page_begin_titled(Page *page, Vec2 size, Text title);
// The same for a page whose parts all go through a flow on a phone. The others are only zoomed.
Rect page_begin_flowing(Page *page, Vec2 size, Text title);
// A paragraph of such a page. Gives its bottom.
float page_paragraph(Ui *ui, Rect rect, float size, Colour colour, Text text);
// Before a widget that Enter would change: takes an Enter that is meant for the whole page. Space
// and the pad still work the widget.
bool page_take_enter(Ui *ui);
// One of `count` along the foot of that room.
bool page_button(Ui *ui, Rect room, int index, int count, Text label);
// The last of them, which Escape presses too. It also moves the focus, so it comes last.
bool page_cancel(Ui *ui, Rect room, int count, const char *key);

TextField page_number_field(Ui *ui, int number);
int page_number_in(const TextField *field, int least, int most);
// Each takes the next row, and is true when Enter is pressed on it. A number can be typed, or
// stepped with the pointer or with left and right.
bool page_number(Page *page, Menu *menu, const char *key, TextField *field, int least, int most);
bool page_option(Ui *ui, Menu *menu, const char *key, Text shown, int *value, int count);

// In a dark well.
void page_thumbnail(Ui *ui, Thumbnail *thumbnail, Rect room);
