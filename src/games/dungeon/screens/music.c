// Which of Dungeon Revival's tunes suits a state.
#include "games/dungeon/rules/state.h"
#include "games/dungeon/screens/screens.h"
#include "games/dungeon/view/sounds.h"

static const float AT_ONCE = 0.05f; // seconds
static const float FRESH_KILL = 1;  // seconds; a frame of a fast replay is nearly as long

static const Tune MENU = {"dungeon", "menu", 0.3f};
static const Tune CREDITS = {"dungeon", "credits"};
static const Tune EXPLORE = {"dungeon", "explore", 0.8f, .resumes = true};
static const Tune CHASE = {"dungeon", "chase", 0.15f};
static const Tune POWER = {"dungeon", "power"};
static const Tune BOSS = {"dungeon", "boss"};
static const Tune WIN = {"dungeon", "win", .sequel = &MENU};
static const Tune LOSE = {"dungeon", "lose", .sequel = &MENU};

// A chase that is given up fades away, but one that is ended stops dead.
static MusicCue cue_in_play(const DungeonState *state, const DungeonWorld *world) {
    if (state->heroes[dungeon_leader(state)].power > 0) {
        return (MusicCue){&POWER, AT_ONCE};
    }
    if (boss_stands(&state->boss, world)) {
        return (MusicCue){&BOSS, 0.3f};
    }
    bool just_killed = false;
    for (int i = 0; i < state->monster_count; i++) {
        const Monster *monster = &state->monsters[i];
        if (monster->mode == MONSTER_CHASE && dungeon_temperament(world, i) != DOZER) {
            return (MusicCue){&CHASE, 0.3f};
        }
        just_killed |= monster->mode == MONSTER_DEAD && monster->mode_time < FRESH_KILL;
    }
    return (MusicCue){&EXPLORE, just_killed ? AT_ONCE : 0.8f};
}

const MusicCue DUNGEON_CREDITS_MUSIC = {&CREDITS, 0.4f};

MusicCue dungeon_music(const Run *run, const Tune *playing) {
    (void)playing;
    if (!run) {
        return (MusicCue){&MENU, 0.4f};
    }
    const DungeonState *state = run->state;
    if (state->phase == DUNGEON_WON || state->phase == DUNGEON_LOST) {
        return (MusicCue){state->phase == DUNGEON_WON ? &WIN : &LOSE, AT_ONCE};
    }
    MusicCue cue = cue_in_play(state, run->scenario->world);
    cue.semitones = dungeon_key_change(state);
    return cue;
}
