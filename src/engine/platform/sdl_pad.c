#include "engine/platform/sdl_pad.h"

static const float DEFLECTED = 0.3f; // further than a worn stick wanders by itself
static const float TRIGGER_DOWN = 0.35f;
static const float TRIGGER_UP = 0.2f;

static const Key KEYS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = KEY_PAD_SOUTH,
    [SDL_CONTROLLER_BUTTON_B] = KEY_PAD_EAST,
    [SDL_CONTROLLER_BUTTON_X] = KEY_PAD_WEST,
    [SDL_CONTROLLER_BUTTON_Y] = KEY_PAD_NORTH,
    [SDL_CONTROLLER_BUTTON_BACK] = KEY_PAD_SELECT,
    [SDL_CONTROLLER_BUTTON_START] = KEY_PAD_START,
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = KEY_PAD_LEFT_STICK,
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = KEY_PAD_RIGHT_STICK,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = KEY_PAD_LEFT_SHOULDER,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = KEY_PAD_RIGHT_SHOULDER,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = KEY_PAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = KEY_PAD_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = KEY_PAD_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = KEY_PAD_RIGHT};

void pads_start(void) {
    if (SDL_WasInit(SDL_INIT_GAMECONTROLLER)) {
        return;
    }
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); // by place, on Nintendo's too
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void pads_report_axes(bool reports) {
    SDL_EventState(SDL_JOYAXISMOTION, reports ? SDL_ENABLE : SDL_IGNORE);
}

static void set_trigger(Inbox *inbox, int axis, float pull) {
    Key trigger = KEY_PAD_LEFT_TRIGGER + axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    inbox_set_button(inbox, trigger, pull > (inbox->down[trigger] ? TRIGGER_UP : TRIGGER_DOWN));
}

static bool is_in_use(const Pads *pads, SDL_JoystickID pad) {
    return SDL_GameControllerFromInstanceID(pad) == pads->in_use;
}

// NULL if fewer are plugged in.
static SDL_GameController *pad_at(int place) {
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        SDL_GameController *pad =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i));
        if (pad && place-- == 0) {
            return pad;
        }
    }
    return NULL;
}

// A button may be down and up again, more than once, before pads_read looks at it.
bool pads_take_event(Pads *pads, Inbox *inbox, const SDL_Event *event) {
    bool is_down = event->type == SDL_CONTROLLERBUTTONDOWN;
    bool is_up = event->type == SDL_CONTROLLERBUTTONUP && is_in_use(pads, event->cbutton.which);
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameControllerOpen(event->cdevice.which);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameController *gone = SDL_GameControllerFromInstanceID(event->cdevice.which);
        pads->was_pulled_out |= gone == pads->in_use;
        pads->in_use = gone == pads->in_use ? NULL : pads->in_use;
        SDL_GameControllerClose(gone);
    } else if ((is_down || is_up) && event->cbutton.button < COUNT_OF(KEYS)) {
        pads->in_use = SDL_GameControllerFromInstanceID(event->cbutton.which);
        inbox_set_button(inbox, KEYS[event->cbutton.button], is_down);
        for (int i = 0; i < FRAME_PADS && is_down; i++) {
            pads->pressed[i] |=
                pad_at(i) == pads->in_use ? pad_bit(KEYS[event->cbutton.button]) : 0;
        }
    } else if (event->type == SDL_CONTROLLERAXISMOTION && is_in_use(pads, event->caxis.which) &&
               event->caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        set_trigger(inbox, event->caxis.axis, (float)event->caxis.value / SDL_JOYSTICK_AXIS_MAX);
    }
    return event->type >= SDL_JOYAXISMOTION && event->type < SDL_FINGERDOWN;
}

static float axis_of(SDL_GameController *pad, int axis) {
    return pad ? (float)SDL_GameControllerGetAxis(pad, axis) / -SDL_JOYSTICK_AXIS_MIN : 0;
}

static Vec2 stick_of(SDL_GameController *pad, int side) {
    int across = side == 0 ? SDL_CONTROLLER_AXIS_LEFTX : SDL_CONTROLLER_AXIS_RIGHTX;
    return v2(axis_of(pad, across), axis_of(pad, across + 1));
}

static bool is_deflected(SDL_GameController *pad) {
    return glm_max(glms_vec2_norm(stick_of(pad, 0)), glms_vec2_norm(stick_of(pad, 1))) > DEFLECTED;
}

static void choose_pad(Pads *pads) {
    for (int i = 0; i < SDL_NumJoysticks() && !pads->was_pulled_out; i++) {
        SDL_GameController *pad =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i));
        if (pad && (!pads->in_use || (is_deflected(pad) && !is_deflected(pads->in_use)))) {
            pads->in_use = pad;
        }
    }
    pads->was_pulled_out = false;
}

static PadKind kind_of(SDL_GameController *pad) {
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PAD_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return PAD_NINTENDO;
    default:
        return PAD_XBOX;
    }
}

static PadFrame read_alone(SDL_GameController *pad, int pressed) {
    PadFrame frame = {pad != NULL, stick_of(pad, 0), .pressed = pressed};
    for (int button = 0; pad && button < COUNT_OF(KEYS); button++) {
        frame.held |= SDL_GameControllerGetButton(pad, button) ? pad_bit(KEYS[button]) : 0;
    }
    for (int side = 0; side < 2; side++) {
        bool is_pulled = axis_of(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT + side) > TRIGGER_DOWN;
        frame.held |= is_pulled ? pad_bit(KEY_PAD_LEFT_TRIGGER + side) : 0;
    }
    return frame;
}

void pads_read(Pads *pads, Inbox *inbox, Frame *frame) {
    for (int i = 0; i < FRAME_PADS; i++) {
        frame->pads[i] = read_alone(pad_at(i), pads->pressed[i]);
        pads->pressed[i] = 0;
    }
    choose_pad(pads);
    SDL_GameController *pad = pads->in_use;
    PadKind kind = pad ? kind_of(pad) : PAD_NONE;
    frame->has_events |= kind != frame->pad || is_deflected(pad);
    frame->pad = kind;
    for (int button = 0; button < COUNT_OF(KEYS); button++) {
        inbox_set_button(inbox, KEYS[button], pad && SDL_GameControllerGetButton(pad, button));
    }
    for (int side = 0; side < 2; side++) {
        int trigger = SDL_CONTROLLER_AXIS_TRIGGERLEFT + side;
        set_trigger(inbox, trigger, axis_of(pad, trigger));
        frame->sticks[side] = stick_of(pad, side);
    }
}

// The heavy motor joins in only for the harder knocks.
void pads_rumble(const Pads *pads, float strength, float seconds) {
    if (pads->in_use) {
        SDL_GameControllerRumble(pads->in_use, (Uint16)(SDL_MAX_UINT16 * strength * strength),
                                 (Uint16)(SDL_MAX_UINT16 * strength), (Uint32)(1000 * seconds));
    }
}
