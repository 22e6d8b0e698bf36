// Where the casual bot chooses to go, from what it has seen.
#include "games/tale/bot/intent.h"
#include "games/tale/rules/explore.h"
#include "games/tale/rules/minotaur.h"
#include "games/tale/rules/story.h"

enum { MOSS_WALK = 20 }; // cells
static const float STONE_SIGHT = 25;
static const float HERB_SIGHT = 18;
static const float HERB_WALK = 30;

void casual_begin(Casual *casual, Arena *arena, const TaleWorld *world, const TaleState *state) {
    *casual = (Casual){.sketch = sketch_new(arena, &world->temple), .chosen_in = {-1, -1}};
    senses_begin(&casual->senses, arena, world, state);
}

float bot_health_share(const TaleState *state, const TaleWorld *world) {
    return state->mark.health / state_difficulty(state, world)->health;
}

// It reads every stone that it has seen, whatever its ending.
static int stone_to_read(Casual *casual, const TaleState *state, const TaleWorld *world) {
    int chosen = -1;
    for (int i = 0; i < world->stone_count; i++) {
        const JournalStone *stone = &world->stones[i];
        if (stone->place != state->place || story_has_read(state, i)) {
            continue;
        }
        bool seen = state->place == PLACE_TEMPLE
                        ? sketch_has_seen(&casual->sketch, temple_cell_at(stone->position))
                        : senses_see(state, world, vec3_raised(stone->position, 1.5f), STONE_SIGHT);
        casual->stones_seen |= seen << i;
        chosen = chosen < 0 && casual->stones_seen & 1 << i ? i : chosen;
    }
    return chosen;
}

static Cell choose_destination(Bot *bot, const TaleState *state, const TaleWorld *world,
                               Cell here) {
    const TempleMap *map = &world->temple;
    Sketch *sketch = &bot->casual.sketch;
    Cell goal = bot_temple_goal(state, world);
    bool goal_is_known = sketch_has_seen(sketch, goal);
    Cell found = goal;
    if (bot_health_share(state, world) < BOT_HURT_SHARE &&
        sketch_find(sketch, map, here, TILE_HEALING_MOSS, MOSS_WALK, &found)) {
        return found;
    }
    // It heeds the compass where that points, and the exit's warning of stones left inside.
    bool wants_more = state->has_balm && bot_next_stone(bot, state, world) >= 0;
    bool is_led = story_destination(state, world, &(Vec3){0}) && !wants_more;
    if (!goal_is_known || wants_more) {
        sketch_frontier(sketch, here, is_led ? &goal : NULL, &found);
    }
    return found;
}

Intent casual_in_temple(Bot *bot, const TaleState *state, const TaleWorld *world) {
    Casual *casual = &bot->casual;
    Sketch *sketch = &casual->sketch;
    Cell here = temple_cell_at(state->mark.feet);
    sketch_look(sketch, state, world);
    if (temple_map_tile(&world->temple, here) == TILE_HEALING_MOSS &&
        bot_health_share(state, world) < 1 && world->tuning.moss_healing > 0) {
        return (Intent){.look_at = vec3_along(vec3_raised(state->mark.feet, 1.5f),
                                              direction_of(state->mark.yaw, 0), 10)};
    }
    if (!cell_equals(here, casual->chosen_in) || sketch_has_seen(sketch, casual->destination)) {
        casual->destination = choose_destination(bot, state, world, here);
        casual->chosen_in = here;
    }
    int stone = stone_to_read(casual, state, world);
    Cell goal = stone >= 0 ? temple_cell_at(world->stones[stone].position) : casual->destination;
    return bot_walk_temple(state, world, stone, goal, sketch_next(sketch, here, goal));
}

static int herb_to_take(Casual *casual, const TaleState *state, const TaleWorld *world) {
    const Island *island = &world->island;
    int nearest = -1;
    float least = bot_health_share(state, world) < BOT_HURT_SHARE ? HERB_WALK : 0;
    for (int i = 0; i < island->herb_count; i++) {
        if (!(casual->herbs_seen & 1 << i)) {
            casual->herbs_seen |=
                senses_see(state, world, vec3_raised(island->herbs[i], 0.5f), HERB_SIGHT) << i;
        }
        float distance = flat_distance(state->mark.feet, island->herbs[i]);
        if (casual->herbs_seen & 1 << i && !herb_is_taken(state, i) && distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

Intent casual_heed_warning(const Bot *bot, Intent intent) {
    Attack leap = bot->casual.senses.attacks[ATTACK_LEAP];
    intent.move = leap.under_way && leap.overlooked ? v3(0, 0, 0) : intent.move;
    return intent;
}

Intent casual_on_island(Bot *bot, const TaleState *state, const TaleWorld *world) {
    Casual *casual = &bot->casual;
    int stone = stone_to_read(casual, state, world);
    int herb = herb_to_take(casual, state, world);
    if (minotaur_is_fighting(&state->minotaur)) {
        return casual_heed_warning(bot, bot_on_island(bot, state, world));
    }
    if (herb >= 0 && !bot_is_in_cove(state, world)) {
        bot->route.is_planned = false;
        return bot_travel(bot, state, world, world->island.herbs[herb]);
    }
    return stone >= 0 ? bot_seek_stone(bot, state, world, stone) : bot_on_island(bot, state, world);
}
