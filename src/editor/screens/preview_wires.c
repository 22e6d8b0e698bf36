// A level's devices run in the preview, with nobody moving, so that its wires can be tried.
#include "editor/screens/preview.h"
#include "games/tale/rules/actors/fugitive.h"
#include "games/tale/rules/devices/breakable.h"
#include "games/tale/rules/wires.h"

static int find_tried(const Preview *preview, uint32_t key) {
    int index = 0;
    while (index < preview->tried_count && preview->tried[index] != key) {
        index++;
    }
    return index;
}

bool preview_is_trying(const Preview *preview, uint32_t key) {
    return find_tried(preview, key) < preview->tried_count;
}

void preview_try(Preview *preview, uint32_t key) {
    int index = find_tried(preview, key);
    if (index < preview->tried_count) {
        preview->tried[index] = preview->tried[--preview->tried_count];
        preview->has_let_go = true;
    } else if (index < COUNT_OF(preview->tried)) {
        preview->tried[preview->tried_count++] = key;
    }
}

// What stays on by itself would never show the maker what happens when it is off.
static void let_go(const TaleTick *tick) {
    EACH_DEVICE(device, tick->world, tick->level) {
        DeviceState *now = tick_device(tick, device);
        now->on = false;
        now->busy = false;
        now->lift = device_is_breakable(device) ? 0 : now->lift;
    }
    tick->state->has_balm = false;
}

// A creature that is tried is dead. Any other stands at its post, even if it would be hidden.
static void set_creatures(const Preview *preview, const TaleTick *tick) {
    const Wiring *wiring = &tick->level->wiring;
    for (const Source *source = wiring->sources; source < wiring->sources + wiring->count;
         source++) {
        for (int i = 0; source->kind == SOURCE_ACTORS && i < source->count; i++) {
            Actor *actor = &tick->state->actors[source->index + i];
            actor->mode = preview_is_trying(preview, source->key) ? MODE_DEAD : MODE_CALM;
            if (actor_kind(actor) == &FUGITIVE) {
                actor->guardian.flight = actor->mode == MODE_DEAD ? FLIGHT_LIMP : FLIGHT_PANT;
            }
        }
    }
}

static void step_device(const Preview *preview, const TaleTick *tick, const Device *device) {
    bool is_tried = preview_is_trying(preview, name_key(device->name.text));
    DeviceState *now = tick_device(tick, device);
    now->on |= is_tried;
    if (device->kind->sense) {
        device->kind->sense(tick->state, tick->world, device);
    }
    if (device->kind->step) {
        device->kind->step(tick, device);
    }
    now->on |= is_tried;
    now->busy |= is_tried && device->kind == &ZONE;
    tick->state->has_balm |= is_tried && device->kind == &BALM;
    tick->state->phase = PHASE_PLAY;
}

static void note_lit(Preview *preview, const Source *source, const TaleWorld *world) {
    if (source_is_on(source, preview->state, world)) {
        buffer_append(&preview->lit, &source->key, sizeof source->key);
    }
    for (int i = 0; source->kind != SOURCE_MARK && source->outputs && source->outputs[i]; i++) {
        Term term = {source, i, .begins_group = true};
        if (wire_is_on((Condition){&term, 1}, preview->state, world)) {
            Path name = path_format("%.*s.%s", TEXT_SHOWN(source->name.text), source->outputs[i]);
            buffer_append(&preview->lit, &(uint32_t){name_key(text_of(name.text))},
                          sizeof(uint32_t));
        }
    }
}

void preview_run_wires(Preview *preview, float seconds) {
    const float longest = 0.25f;
    const TaleWorld *world = preview->world_view->scenario.world;
    TaleState *state = preview->state;
    Events events = {0};
    TaleTick tick = tick_begin(state, world, &events);
    if (preview->has_let_go) {
        let_go(&tick);
        preview->has_let_go = false;
    }
    set_creatures(preview, &tick);
    for (preview->unspent += glm_min(seconds, longest); preview->unspent >= TICK_SECONDS;) {
        preview->unspent -= TICK_SECONDS;
        state->tick++;
        events.count = 0;
        EACH_DEVICE(device, world, tick.level) {
            step_device(preview, &tick, device);
        }
    }
    const Wiring *wiring = &tick.level->wiring;
    preview->lit.size = 0;
    for (const Source *source = wiring->sources; source < wiring->sources + wiring->count;
         source++) {
        note_lit(preview, source, world);
    }
}
