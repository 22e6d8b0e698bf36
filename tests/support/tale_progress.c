#include "support/tale_progress.h"

#include "games/tale/rules/story/journal.h"

void progress_to_level(Stage *stage, const char *name) {
    const Level *level = level_named(stage->world, name);
    stage->state->level = (int)(level - stage->world->levels);
    stage->state->checkpoint = level->starts->spot;
    stage_put(stage, level->starts->spot.feet);
}

void progress_light_beacons(Stage *stage, const char *level) {
    EACH_DEVICE(device, stage->world, level_named(stage->world, level)) {
        state_devices_to_change(stage->state)[device_index(stage->world, device)].on |=
            device->kind == &BEACON;
    }
}

void progress_open_temple(Stage *stage) {
    progress_light_beacons(stage, "island");
    stage_device_state(stage, "temple_door")->on = true;
}

void progress_take_balm(Stage *stage) {
    progress_open_temple(stage);
    progress_light_beacons(stage, "temple");
    stage_device_state(stage, "balm")->on = stage->state->has_balm = true;
    stage_device_state(stage, "temple_gone")->on = !stage_level(stage)->temple;
}

void progress_set_pages(Stage *stage, int pages) {
    for (int page = 0; page < stage->world->stone_count; page++) {
        state_devices_to_change(stage->state)[stage->world->stones[page]].on = pages >> page & 1;
    }
}

int progress_pages(const TaleState *state, const TaleWorld *world) {
    int pages = 0;
    for (int page = 0; page < world->stone_count; page++) {
        pages |= journal_has_read(state, world, page) << page;
    }
    return pages;
}

int progress_pages_left_inside(const Stage *stage) {
    TaleState *inside = stage_reloaded(stage);
    inside->level = (int)(level_named(stage->world, "temple") - stage->world->levels);
    return journal_pages_left_here(inside, stage->world);
}

void progress_die_and_continue(Stage *stage) {
    stage->mark->health = 0;
    stage_await(stage, EVENT_MARK_DIED, 1);
    stage_wait(stage, 5);
    assert_int_equal(stage->state->phase, PHASE_DEAD);
    stage_command(stage, COMMAND_CONTINUE, 0);
    assert_int_equal(stage->state->phase, PHASE_PLAY);
    assert_near(stage->mark->health, state_difficulty(stage->state, stage->world)->health, 0);
}
