#include "games/tale/rules/ground/waynet.h"

#include "engine/core/geometry.h"

// Triangles of this side leave no spot more than 5.2 m from a waymarker: within his leap.
static const float SPACING = 9;
static const float RADIUS = 44;

static void lay_markers(Waynet *net, Vec3 home, Vec3 centre, WaynetHasRoom *has_room,
                        const void *context) {
    enum { RINGS = 9 };
    net->markers[net->count++].position = home;
    for (int row = -RINGS; row <= RINGS; row++) {
        for (int column = -RINGS; column <= RINGS; column++) {
            Vec3 offset = v3((float)column + (float)row / 2, 0, (float)row * sqrtf(0.75f));
            Vec3 point = vec3_along(home, offset, SPACING);
            if ((row != 0 || column != 0) && flat_distance(point, centre) <= RADIUS &&
                has_room(context, point) && net->count < WAYNET_MAX) {
                net->markers[net->count++].position = point;
            }
        }
    }
}

static bool can_link(Vec3 from, Vec3 to, WaynetHasRoom *has_room, const void *context) {
    enum { SAMPLES = 12 };
    bool open = flat_distance(from, to) < SPACING * 1.1f;
    for (int i = 1; i < SAMPLES && open; i++) {
        open = has_room(context, vec3_lerp(from, to, (float)i / SAMPLES));
    }
    return open;
}

// Spreads out from the goal; a waymarker that it never reaches leads to itself.
static void find_ways_to(Waynet *net, int goal) {
    bool reached[WAYNET_MAX] = {false};
    int queue[WAYNET_MAX] = {goal};
    int queued = 1;
    for (int i = 0; i < net->count; i++) {
        net->next[i][goal] = (uint8_t)i;
    }
    reached[goal] = true;
    for (int head = 0; head < queued; head++) {
        const Waymarker *marker = &net->markers[queue[head]];
        for (int i = 0; i < marker->link_count; i++) {
            int link = marker->links[i];
            if (!reached[link]) {
                reached[link] = true;
                net->next[link][goal] = (uint8_t)queue[head];
                queue[queued++] = link;
            }
        }
    }
}

void waynet_build(Waynet *net, Vec3 home, Vec3 centre, WaynetHasRoom *has_room,
                  const void *context) {
    *net = (Waynet){0};
    lay_markers(net, vec3_flat(home), centre, has_room, context);
    for (int a = 0; a < net->count; a++) {
        for (int b = 0; b < a; b++) {
            Waymarker *from = &net->markers[a];
            Waymarker *to = &net->markers[b];
            if (can_link(from->position, to->position, has_room, context)) {
                from->links[from->link_count++] = b;
                to->links[to->link_count++] = a;
            }
        }
    }
    for (int goal = 0; goal < net->count; goal++) {
        find_ways_to(net, goal);
    }
}

int waynet_nearest(const Waynet *net, Vec3 point) {
    int nearest = WAYNET_HOME;
    float least = FLT_MAX;
    for (int i = 0; i < net->count; i++) {
        float distance = flat_distance(net->markers[i].position, point);
        if (distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

float waynet_distance(const Waynet *net, Vec3 point) {
    const Waymarker *marker = &net->markers[waynet_nearest(net, point)];
    Vec3 flat = vec3_flat(point);
    float least = vec3_distance(flat, marker->position);
    for (int i = 0; i < marker->link_count; i++) {
        Vec3 other = net->markers[marker->links[i]].position;
        least =
            glm_min(least, vec3_distance(flat, nearest_on_segment(marker->position, other, flat)));
    }
    return least;
}
