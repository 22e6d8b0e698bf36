// A page that asks for one of a list, which typing narrows down.
#pragma once

#include "editor/screens/editor.h"

typedef struct {
    Text label, note;
    Text value;       // for the one who asks
    int number;       // likewise
    const Form *form; // for its badge; may be NULL
    bool is_lit;
} ListItem;

typedef struct ListPage ListPage;

typedef struct {
    // Calls list_page_add for each item: at first, and again whenever the draft has changed.
    void (*fill)(Editor *editor, ListPage *list);
    void (*take)(Editor *editor, ListItem item);
    bool stays_open; // once one has been taken
} ListKind;

void list_page_open(Editor *editor, const ListKind *kind, Text title);
// Its texts are copied.
void list_page_add(ListPage *list, ListItem item);
