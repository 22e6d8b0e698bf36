// What a game's view draws and sounds through.
#pragma once

#include "engine/audio/bank.h"
#include "engine/audio/music.h"
#include "engine/ui/widgets.h"
#include "engine/ui/words.h"

// All borrowed, for as long as the view lasts.
typedef struct {
    Renderer *renderer;
    Audio *audio;
    Ui *ui;
    const Data *data;
    const Music *music; // may be NULL
} Devices;
