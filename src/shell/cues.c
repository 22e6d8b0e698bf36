#include "shell/cues.h"

#include "shell/games.h"

enum { CUE_REFUSAL = MENU_SOUND_COUNT, CUE_REWIND, CUE_COUNT };
enum { LOOP_REWIND = AUDIO_LOOPS - 1 };

static const SoundSpec CUES[CUE_COUNT] = {
    [MENU_SOUND_MOVE] = {"ui_move", 1, 0.2f}, [MENU_SOUND_CHOICE] = {"ui_select", 1, 0.3f},
    [MENU_SOUND_BACK] = {"ui_back", 1, 0.3f}, [CUE_REFUSAL] = {"ui_refuse", 1, 0.4f},
    [CUE_REWIND] = {"rewind", 1, 0.8f},
};
static const Vec3 NOWHERE = {0};

struct Cues {
    Bank *shared;
    Bank *menus[GAMES_MOST]; // NULL for a game that has the shared ones
};

Cues *cues_load(Arena *arena, Audio *audio, const Data *data, Error *error) {
    Cues *cues = ARENA_NEW(arena, Cues, 1);
    cues->shared = bank_load(arena, audio, data, CUES, CUE_COUNT, error);
    for (int i = 0; i < games_count(); i++) {
        const SoundSpec *sounds = games_at(i)->menu_sounds;
        cues->menus[i] =
            sounds ? bank_load(arena, audio, data, sounds, MENU_SOUND_COUNT, error) : NULL;
    }
    return error_is_set(error) ? NULL : cues;
}

// A game's sounds go with its look, which the editor does not take on.
static Bank *menu_bank(const Cues *cues, const Ui *ui, const Game *game) {
    for (int i = 0; i < games_count(); i++) {
        if (cues->menus[i] && games_at(i) == game && game->look == ui->look) {
            return cues->menus[i];
        }
    }
    return cues->shared;
}

void cues_follow_ui(Cues *cues, const Ui *ui, const Game *game) {
    Bank *bank = menu_bank(cues, ui, game);
    if (ui->went_back) {
        bank_play(bank, MENU_SOUND_BACK, NOWHERE);
    } else if (ui->chose) {
        bank_play(bank, MENU_SOUND_CHOICE, NOWHERE);
    } else if (ui->moved) {
        bank_play(bank, MENU_SOUND_MOVE, NOWHERE);
    }
}

void cues_refuse(Cues *cues) {
    bank_play(cues->shared, CUE_REFUSAL, NOWHERE);
}

void cues_keep_rewinding(Cues *cues) {
    bank_keep(cues->shared, LOOP_REWIND, CUE_REWIND, NOWHERE);
}
