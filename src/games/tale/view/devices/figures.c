// Ivy and Ah Beng, as they follow their cues.
#include "games/tale/rules/devices/figure.h"
#include "games/tale/rules/mark.h"
#include "games/tale/view/devices/device_view.h"
#include "games/tale/view/humans.h"

static const float TURN_SECONDS = 0.5f; // which no cue is shorter than
static const float SEEN_WITHIN = 60;
static const float STRIDES[PERSON_COUNT] = {1.3f,
                                            0.6f}; // metres a second that each walk is made for

static HumanClip clip_of(const Drawing *drawing, const Device *cue, float time) {
    return (HumanClip){cue->part->clip, cue->part->plays_once ? time : drawing->time,
                       cue->part->plays_once};
}

static float standing_yaw(const Drawing *drawing, const Device *cue) {
    Vec3 feet = figure_place(cue, drawing->state);
    return cue->part->watches ? yaw_to(feet, drawing->state->marks->feet)
                              : figure_facing(cue, drawing->state);
}

// Each change of pose or heading takes a moment: from standing to walking, and back.
static Human act(const Drawing *drawing, const Device *figure) {
    const Part *part = figure->part;
    Acting acting = figure_acting(figure, drawing->state, drawing->world);
    Acting before = figure_acting(figure, drawing->moment->before, drawing->world);
    const Device *cue = acting.cue;
    const Device *last = cue->part->previous ? cue->part->previous : cue;
    Human human = {part->person == PERSON_IVY ? HUMAN_IVY : HUMAN_AH_BENG,
                   vec3_lerp(before.feet, acting.feet, drawing->moment->share),
                   .clip = clip_of(drawing, cue, acting.time),
                   .before = clip_of(drawing, last, last->seconds),
                   .of_thread = part->is_thread,
                   .unravelled = 1 - figure_presence(drawing_device(drawing, figure))};
    float from = standing_yaw(drawing, last);
    float to = standing_yaw(drawing, cue);
    float time = acting.is_walking ? acting.walked / cue->part->pace : acting.time;
    if (acting.walked > 0) {
        *(acting.is_walking ? &human.clip : &human.before) =
            (HumanClip){"walk", acting.walked / STRIDES[part->person]};
        *(acting.is_walking ? &to : &from) =
            yaw_to(figure_place(last, drawing->state), cue->position);
    }
    human.fade = smooth_ramp(TURN_SECONDS, 0, time);
    human.yaw = angle_lerp(to, from, human.fade);
    if (cue->part->watches && !acting.is_walking) {
        human.head_pitch =
            (1 - human.fade) * 0.6f *
            pitch_to(vec3_raised(human.feet, 1.58f), mark_eye(drawing->state->marks));
    }
    return human;
}

static bool is_seen(const Drawing *drawing, const Device *figure) {
    Vec3 feet = figure_acting(figure, drawing->state, drawing->world).feet;
    return figure_presence(drawing_device(drawing, figure)) > 0 &&
           flat_distance(feet, drawing->camera->eye) < SEEN_WITHIN;
}

// One of thread lights the ground. One of flesh is lit from Mark's side, so that she can be found.
static void add_lamp(Atmosphere *atmosphere, const Drawing *drawing, const Device *figure) {
    if (is_seen(drawing, figure)) {
        Vec3 chest = vec3_raised(figure_acting(figure, drawing->state, drawing->world).feet, 1.4f);
        float strength = figure_presence(drawing_device(drawing, figure)) *
                         (drawing_is_outdoors(drawing) ? 2 : 0.6f);
        if (drawing->level->has_lamp) { // which takes over as he comes near
            strength *= ramp(3, 8, flat_distance(chest, drawing->camera->eye));
        }
        atmosphere_add_lamp(atmosphere, drawing->camera->eye,
                            (Lamp){vec3_toward(chest, drawing->camera->eye, 1.2f), 7,
                                   vec3_scale(v3(1, 0.7f, 0.36f), strength)});
    }
}

static void draw(const Drawing *drawing, const Device *figure) {
    if (is_seen(drawing, figure)) {
        Human human = act(drawing, figure);
        human_draw(drawing, &human);
    }
}

static void draw_glow(const Drawing *drawing, const Device *figure) {
    if (is_seen(drawing, figure)) {
        Human human = act(drawing, figure);
        human_draw_glow(drawing, &human);
        if (figure->part->creature) { // the last of its fire, by which he can be found
            sprite_draw(drawing->pen, SPRITE_GLOW, vec3_raised(human.feet, 0.7f), 2.2f, 0,
                        colour_faded(v4(0.7f, 0.42f, 0.15f, 0),
                                     ramp(9, 16, flat_distance(human.feet, drawing->camera->eye))));
        }
    }
}

const DeviceView FIGURE_VIEW = {&FIGURE, add_lamp, draw, draw_glow, .is_wide = true};
