#include "games/tale/bot/footholds.h"

#include "games/tale/rules/devices/breakable.h"
#include "games/tale/rules/devices/works.h"
#include "games/tale/rules/mark.h"

enum { STRIDES = 12 }; // from the middle of one cell to the next
static const Body CROUCHED = {.radius = 0.35f, .height = 1.2f, .step = 0.45f};
static const float STANDING_ROOM = 1.25f;
static const float SAME_LEVEL = 0.9f;  // metres
static const float STRONGEST_BELT = 4; // metres a second, that it will walk against

// One that stands in a pit, with its top level with a floor, is for riding.
static bool is_ridden(const Temple *temple, const Device *hammer) {
    bool is_level = false;
    for (int side = 0; side < GRID_SIDES; side++) {
        Cell cell = cell_add(temple_cell_at(hammer->position), GRID_STEPS[side]);
        is_level |= !grid_is_solid(&temple->map.grid, cell) &&
                    fabsf(temple_heights(temple, cell).floor - hammer->position.y -
                          hammer->solid.height) < CROUCHED.step;
    }
    return is_level;
}

// NULL for what it can steer round, or wait to pass under.
static const Solid *box_now(const Mind *mind, const Solid *solid, Solid *moved) {
    const Device *device = solid->device == NO_DEVICE ? NULL : &mind->world->devices[solid->device];
    if (device && device->kind == &HAMMER) {
        return is_ridden(mind->level->temple, device) ? solid : NULL;
    }
    return solid->radius > 0 ? NULL : solid_now(solid, mind->place.devices, moved);
}

// The highest floor or box that the body could step onto. False if one is in its way.
static bool find_floor(const Mind *mind, Body body, float *floor) {
    const Place *place = &mind->place;
    *floor = place->kind->floor(place->shape, body).height;
    bool is_clear = *floor <= body.feet.y + body.step;
    for (const SolidLink *link = solids_near(place->solids, body.feet); link; link = link->next) {
        Solid moved;
        const Solid *box = box_now(mind, link->solid, &moved);
        if (box && solid_spans(box, body)) {
            float top = box->base.y + box->height;
            *floor = top <= body.feet.y + body.step ? glm_max(*floor, top) : *floor;
            is_clear &= top <= body.feet.y + body.step || box->base.y >= body.feet.y + body.height;
        }
    }
    return is_clear && place->kind->ceiling(place->shape, body) >= *floor + STANDING_ROOM;
}

static bool is_perilous(const Mind *mind, Vec3 feet, Vec3 way) {
    bool perilous = false;
    EACH_DEVICE(device, mind->world, mind->level) {
        DeviceState now = device_state(mind->state, mind->world, device);
        perilous |= device->kind == &POOL && pool_swallows(device, now, feet);
        perilous |= device->kind == &BELT && now.on && works_area_holds(device, feet) &&
                    device->works.speed > STRONGEST_BELT &&
                    vec3_dot(direction_of(device->yaw, 0), way) < 0;
    }
    return perilous;
}

// In the middle of the cell, on the highest thing there that has room over it.
static Vec3 foothold_in(const Mind *mind, Cell cell) {
    float ceiling = temple_heights(mind->level->temple, cell).ceiling;
    Body body = {temple_foot(mind->level->temple, cell), 0.1f, 0, 0};
    for (const SolidLink *link = solids_near(mind->place.solids, body.feet); link;
         link = link->next) {
        Solid moved;
        const Solid *box = box_now(mind, link->solid, &moved);
        bool is_door =
            box && box->device != NO_DEVICE && mind->world->devices[box->device].kind == &DOOR;
        if (box && !is_door && solid_spans(box, body) &&
            box->base.y + box->height + STANDING_ROOM <= ceiling) {
            body.feet.y = glm_max(body.feet.y, box->base.y + box->height);
        }
    }
    return body.feet;
}

// Straight, and dropping wherever the floor does.
static bool can_walk(const Mind *mind, Vec3 from, Vec3 to) {
    Body body = CROUCHED;
    body.feet = from;
    for (int i = 1; i <= STRIDES; i++) {
        Vec3 point = vec3_lerp(from, to, (float)i / STRIDES);
        body.feet = v3(point.x, body.feet.y, point.z);
        if (!find_floor(mind, body, &body.feet.y)) {
            return false;
        }
    }
    return fabsf(body.feet.y - to.y) < SAME_LEVEL &&
           !is_perilous(mind, body.feet, flat_direction_to(from, to));
}

// Only straight steps are taken among things.
static void chart_cell(const Mind *mind, Grid *grid, Cell cell) {
    const Grid *walls = &mind->level->temple->map.grid;
    Vec3 from = foothold_in(mind, cell);
    uint8_t barred = UINT8_MAX;
    for (int side = 0; side < GRID_SIDES; side++) {
        Cell next = cell_add(cell, GRID_STEPS[side]);
        if (!grid_is_solid(walls, next) && can_walk(mind, from, foothold_in(mind, next))) {
            barred &= (uint8_t) ~(1 << side);
        }
    }
    grid->ledges[grid_index(grid, cell)] = barred;
}

// The cells of a box, and those round it.
static void chart_box(const Mind *mind, Grid *grid, Vec3 low, Vec3 high) {
    Cell first = cell_add(temple_cell_at(low), (Cell){-1, -1});
    Cell last = cell_add(temple_cell_at(high), (Cell){1, 1});
    for (Cell cell = first; cell.y <= last.y && grid->ledges; cell.y++) {
        for (cell.x = first.x; cell.x <= last.x; cell.x++) {
            if (!grid_is_solid(&mind->level->temple->map.grid, cell)) {
                chart_cell(mind, grid, cell);
            }
        }
    }
}

// Along with wherever it may drift.
static void chart_solid(const Mind *mind, Grid *grid, const Solid *solid) {
    const float skin = 0.05f;
    Vec3 along = vec3_scale(solid->ahead, solid->half_z + solid->drift / 2 - skin);
    Vec3 across = vec3_scale(v3(solid->ahead.z, 0, solid->ahead.x), solid->half_x - skin);
    Vec3 half = vec3_add(glms_vec3_abs(along), glms_vec3_abs(across));
    Vec3 middle = vec3_along(solid->base, solid->ahead, solid->drift / 2);
    chart_box(mind, grid, vec3_sub(middle, half), vec3_add(middle, half));
}

// Two bits for what the device is doing, and a third so that this is never 0.
static uint8_t posture_of(const Mind *mind, const Device *device) {
    DeviceState now = device_state(mind->state, mind->world, device);
    return (uint8_t)(device->kind == &HAMMER ? 4 : 4 + 2 * now.on + now.busy);
}

bool footholds_chart(const Mind *mind, Maze *maze) {
    bool has_changed = !maze->is_charted;
    for (const SolidLink *link = mind->place.solids->all; link && !maze->is_charted;
         link = link->next) {
        if (link->solid->radius == 0 && link->solid->device == NO_DEVICE) {
            chart_solid(mind, &maze->grid, link->solid);
        }
    }
    maze->is_charted = true;
    EACH_DEVICE(device, mind->world, mind->level) {
        uint8_t *charted =
            &maze->postures[device_index(mind->world, device) - mind->level->first_device];
        bool has_area = device->kind == &POOL || device->kind == &BELT;
        bool has_solid = device->solid.moves || device->kind == &BRIDGE;
        if ((has_area || has_solid || device->kind == &BARRIER || device->kind == &URN) &&
            *charted != posture_of(mind, device)) {
            *charted = posture_of(mind, device);
            has_changed = true;
            if (has_area) {
                chart_box(mind, &maze->grid, device->low, device->high);
            } else if (has_solid) {
                chart_solid(mind, &maze->grid, &device->solid);
            }
        }
    }
    return has_changed;
}

Cell footholds_nearest(const Mind *mind, const Grid *grid) {
    Vec3 feet = mind->mark->feet;
    Cell own = temple_cell_at(feet);
    Cell nearest = own;
    if (!grid_is_solid(grid, own) &&
        (!mind->mark->grounded || foothold_in(mind, own).y < feet.y + 2 * SAME_LEVEL)) {
        return own;
    }
    float least = FLT_MAX;
    for (int side = 0; side < GRID_SIDES; side++) {
        Cell cell = cell_add(own, GRID_STEPS[side]);
        float distance = flat_distance(feet, temple_centre(cell));
        if (!grid_is_solid(grid, cell) && distance < least &&
            can_walk(mind, feet, foothold_in(mind, cell))) {
            nearest = cell;
            least = distance;
        }
    }
    return nearest;
}

bool footholds_is_at_rockfall(const Mind *mind) {
    bool is = false;
    EACH_DEVICE(rockfall, mind->world, mind->level) {
        is |= rockfall->kind == &ROCKFALL && device_state(mind->state, mind->world, rockfall).on &&
              solid_clearance(&rockfall->solid, mind->mark->feet) < 1;
    }
    return is;
}

Intent footholds_heed_hammers(const Mind *mind, Intent intent) {
    const float crossing_seconds = 1.1f;
    Body body = mark_body(mind->mark);
    Body ahead = body;
    ahead.feet = vec3_along(body.feet, direction_of(mind->mark->yaw, 0), 1.6f);
    EACH_DEVICE(hammer, mind->world, mind->level) {
        DeviceState now = device_state(mind->state, mind->world, hammer);
        if (hammer->kind == &HAMMER && !is_ridden(mind->level->temple, hammer) &&
            solid_spans(&hammer->solid, ahead) && !solid_spans(&hammer->solid, body) &&
            (now.lift < body.height || hammer_seconds_to_drop(hammer, now) < crossing_seconds)) {
            intent.move = v3(0, 0, 0);
            intent.look_at = vec3_raised(hammer->position, 1.5f);
        }
    }
    return intent;
}
