#include "engine/maze/crowded.h"

#include "engine/core/buffer.h"
#include "engine/core/random.h"
#include "engine/maze/generate.h"

enum { NEAREST = 7, FARTHEST = 22 }; // cells from the hero

// Wardens never leave home, so they would not join the chase.
static void add_monsters(DungeonMap *map, Piece *pieces, int count, int reach, Random *random) {
    for (int tries = 0; count > 0 && tries < 1 << 20; tries++) {
        Cell offset = {random_below(random, 2 * reach + 1) - reach,
                       random_below(random, 2 * reach + 1) - reach};
        Cell cell = cell_add(map->start, offset);
        if (offset.x * offset.x + offset.y * offset.y > NEAREST * NEAREST &&
            grid_contains(&map->unlocked, cell) &&
            pieces[grid_index(&map->unlocked, cell)] == PIECE_COIN) {
            pieces[grid_index(&map->unlocked, cell)] = PIECE_HUNTER + count-- % 3;
        }
    }
}

Text crowded_dungeon(Arena *arena, int side, int monsters, int near) {
    Arena scratch = {0};
    DungeonMap map;
    dungeon_map_parse(&map, &scratch,
                      generate_dungeon(&scratch, (Recipe){1, side, side, 1, .is_plain = true}),
                      ARENA_NEW(&scratch, Problems, 1));
    Piece *pieces = ARENA_NEW(&scratch, Piece, side * side);
    for (int i = 0; i < side * side; i++) {
        Piece piece = dungeon_map_piece(&map, grid_cell(&map.unlocked, i));
        pieces[i] = piece_is_monster(piece) || piece == PIECE_GEM ? PIECE_COIN : piece;
    }
    Random random = {1};
    add_monsters(&map, pieces, near, FARTHEST, &random);
    add_monsters(&map, pieces, monsters - near, side, &random);
    Buffer file = {0};
    buffer_print(&file, "title = A Crowd\nhunt.calm_time = 1\nhunt.first_time = 60\n");
    for (int i = 0; i < side * side; i++) {
        buffer_print(&file, "%d%c", (int)pieces[i], (i + 1) % side ? ',' : '\n');
    }
    Text text = {text_copy(arena, (Text){(char *)file.data, (int)file.size}), (int)file.size};
    buffer_release(&file);
    arena_release(&scratch);
    return text;
}
