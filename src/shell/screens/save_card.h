// A save or a replay as a list shows it: its picture, name, place and date.
#pragma once

#include "engine/store/shelf.h"
#include "shell/game.h"

enum { SAVE_CARD_HEIGHT = 94 };

typedef struct {
    const char *name;    // of the file
    const RunFile *file; // NULL if it cannot be read
    const Texture *picture;
    Error fault;
} SaveCard;

// Borrows `name`. The rest lives in `arena`.
void save_card_read(SaveCard *card, Arena *arena, const Shelf *shelf, RunFileKind kind,
                    const char *name, const Game *game);
void save_card_draw(Ui *ui, Rect row, TextStyle style, const SaveCard *card);
