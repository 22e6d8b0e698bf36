// The game itself: the world, a cutscene or the puzzle, whichever the state is in.
#include "engine/ui/translate.h"
#include "games/tale/rules/devices/choice.h"
#include "games/tale/screens/retelling.h"
#include "games/tale/screens/screens.h"
#include "games/tale/view/cutscene.h"
#include "shell/playing.h"
#include "shell/screens/credits.h"

typedef struct {
    bool has_shown_journey, has_saved_choice;
    float restarting; // the share of its time for which the button has been held
    Run *earlier;     // the game that this one remembers; NULL for none
} Play;

static void open_play(Shell *shell, void *own, Arena *arena) {
    ((Play *)own)->earlier = retelling_open_earlier(shell, arena);
}

// True if the state calls for a screen of its own.
static bool hand_over(Shell *shell, Play *play) {
    const Session *session = runs_session(shell->runs);
    const TaleState *state = session_run(session)->state;
    if (session_rewind_time(session) > 0) {
        return false;
    }
    if (state->phase == PHASE_SCENE && state->scene == SCENE_REVERSE && !play->has_shown_journey &&
        session_driver(session) == DRIVER_PLAYER) {
        play->has_shown_journey = true;
        stack_push(shell->stack, &TALE_JOURNEY);
        return true;
    }
    if (state->phase >= PHASE_DEAD && session_driver(session) == DRIVER_PLAYER) {
        stack_go(shell->stack, state->phase == PHASE_DEAD ? &TALE_GAME_OVER : &TALE_END);
        if (state->phase == PHASE_ENDED && state->ending != ENDING_NONE) {
            credits_roll_once(shell->stack);
        }
        return true;
    }
    return false;
}

// In a puzzle with a par, holding the reload button begins it again. True once it has.
static bool work_restart(Shell *shell, Play *play) {
    const float seconds = 0.8f;
    Ui *ui = shell->ui;
    bool is_held =
        play->restarting > 0 ? ui_held(ui, ACTION_RELOAD) : ui_pressed(ui, ACTION_RELOAD);
    play->restarting = is_held ? play->restarting + ui->frame.seconds / seconds : 0;
    ui_veil(ui, colour_faded(UI_BLACK, ramp(0.3f, 1, play->restarting)));
    if (play->restarting < 1) {
        return false;
    }
    play->restarting = 0;
    shell->game->restart(shell);
    return true;
}

static void show(Shell *shell, void *own) {
    Play *play = own;
    Session *session = runs_session(shell->runs);
    View *view = session_world_view(session)->view;
    const TaleState *state = session_run(session)->state;
    bool was_walking = state->phase == PHASE_PLAY;
    bool was_reading = state->phase == PHASE_SCENE;
    bool was_opening = was_reading && state->play_ticks == 0;
    if (playing_ask_to_turn(shell) || !playing_advance(shell)) {
        return;
    }
    if (was_opening && state->phase == PHASE_PLAY) {
        session_mark_checkpoint(session);
    }
    if (shell->ui->frame.pressed[KEY_F3]) {
        view_toggle_hit_spheres(view);
    }
    if (state->phase == PHASE_PUZZLE) { // or a dial would spin
        ui_forbid_repeats(shell->ui);
    }
    retelling_choose_words(shell);
    if (play->earlier && state->phase == PHASE_PLAY) {
        view_place_earlier_self(view, retelling_follow(play->earlier, state));
    }
    Instant instant = session_instant(session);
    Moment moment = moment_of(&instant);
    if (hand_over(shell, play) || session_rewind_time(session) > 0) {
        if (state->phase != PHASE_ENDED || !view_draw_still(view, state)) {
            view_draw_world(view, &moment);
        }
        if (session_rewind_time(session) == 0) {
            return;
        }
        view_draw_hud(view, &moment);
    } else {
        Input command = view_show(view, &moment, shell->error);
        session_command(session, command);
    }
    bool walking = was_walking && state->phase == PHASE_PLAY;
    if (walking && session_driver(session) == DRIVER_PLAYER &&
        state_level(state, session_run(session)->scenario->world)->par > 0 &&
        work_restart(shell, play)) {
        return;
    }
    if (!play->has_saved_choice && choice_is_put(state, session_run(session)->scenario->world) &&
        runs_can_save(shell->runs)) {
        play->has_saved_choice = true;
        runs_save_moment(shell->runs, tale_last_choice_name().text,
                         ui_english(shell->ui, "slot.choice").start);
    }
    bool reading = state->phase == PHASE_SCENE && !cutscene_is_skipped(shell->ui);
    if (playing_finish_frame(shell, walking || (was_reading && reading)) && walking &&
        state->play_ticks > 0 && session_rewind_time(session) == 0 &&
        ui_pressed(shell->ui, ACTION_MAP)) {
        stack_push(shell->stack, &TALE_NOTEBOOK);
    }
}

const Screen TALE_PLAY = {"play", sizeof(Play), show, open_play};
