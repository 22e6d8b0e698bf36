#include "games/tale/view/assets.h"

#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/devices/breakable.h"
#include "games/tale/rules/devices/cave_in.h"
#include "games/tale/rules/devices/plants.h"

// What a level has, that calls for an asset.
enum {
    ISLAND = 1 << GROUND_ISLAND,
    TEMPLE = 1 << GROUND_TEMPLE,
    CAVE = 1 << GROUND_CAVE,
    DIG = 1 << GROUND_DIG,
    DIALS = 1 << GROUND_COUNT,
    BLOCKS = DIALS << 1,
    SLABS = BLOCKS << 1,
    ALWAYS = SLABS << 1,
};

static const struct {
    const char *name;
    int needed_by;
    const DeviceKind *device; // or by this; may be NULL
} SHAPES[SHAPE_COUNT] = {
    [SHAPE_GRASS] = {"grass", ISLAND},
    [SHAPE_FERN] = {"fern", ISLAND | TEMPLE},
    [SHAPE_TREASURE] = {"treasure", 0, &TREASURE},
    [SHAPE_HERB] = {"herb", 0, &HERB},
    [SHAPE_JOURNAL_STONE] = {"journal_stone", ALWAYS},
    [SHAPE_URN] = {"urn", 0, &URN},
    [SHAPE_BROKEN_URN] = {"broken_urn", 0, &URN},
    [SHAPE_FIG] = {"fig", 0, &FIG},
    [SHAPE_GREAT_LEAF] = {"great_leaf", 0, &LEAF},
    [SHAPE_LEAF_STALK] = {"leaf_stalk", 0, &LEAF},
    [SHAPE_BRIAR] = {"briar", 0, &DOOR},
    [SHAPE_CREEPER] = {"creeper", TEMPLE},
    [SHAPE_VINES] = {"vines", TEMPLE},
    [SHAPE_BONE_WALL] = {"bone_wall", TEMPLE},
    [SHAPE_RIB_ARCH] = {"rib_arch", TEMPLE},
    [SHAPE_CANDLES] = {"candles", TEMPLE},
    [SHAPE_BONE_BARS] = {"bone_bars", 0, &DOOR},
    [SHAPE_FAR_CRAG] = {"far_crag", ISLAND},
    [SHAPE_FAR_ROUGH_CRAG] = {"far_rough_crag", ISLAND},
    [SHAPE_GRILLE] = {"grille", 0, &DOOR},
    [SHAPE_TOWERS] = {"towers", ISLAND},
    [SHAPE_PLATE] = {"plate", 0, &PLATE},
    [SHAPE_KERB] = {"kerb", 0, &PLATE},
    [SHAPE_CHAIN] = {"chain", ALWAYS},
    [SHAPE_ROPE] = {"rope", ALWAYS},
    [SHAPE_FLOE] = {"floe", 0, &FLOE},
    [SHAPE_BRAND] = {"brand", 0, &HEARTH},
    [SHAPE_PAN] = {"pan", 0, &PAN},
    [SHAPE_BEAM] = {"beam", 0, &PAN},
    [SHAPE_TRESTLE] = {"trestle", 0, &PAN},
    [SHAPE_JUNK] = {"junk", 0, &VISTA},
    [SHAPE_MANE] = {"mane", ALWAYS},
    [SHAPE_BEACON] = {"beacon", ALWAYS},
    [SHAPE_BALM] = {"balm", TEMPLE, &BALM},
    [SHAPE_PEDESTAL] = {"pedestal", TEMPLE, &BALM},
    [SHAPE_DOOR] = {"door", TEMPLE, &EXIT},
    [SHAPE_PIER] = {"pier", TEMPLE},
    [SHAPE_HEALING_MOSS] = {"healing_moss", TEMPLE, &MOSS},
    [SHAPE_RUBBLE] = {"rubble", TEMPLE},
    [SHAPE_BONES] = {"bones", TEMPLE},
    [SHAPE_BANNER] = {"banner", TEMPLE},
    [SHAPE_URNS] = {"urns", TEMPLE},
    [SHAPE_SKULL_RACK] = {"skull_rack", TEMPLE},
    [SHAPE_COGS] = {"cogs", TEMPLE},
    [SHAPE_ROOTS] = {"roots", TEMPLE},
    [SHAPE_IDOL] = {"idol", TEMPLE},
    [SHAPE_POST] = {"post", BLOCKS},
    [SHAPE_LEVER] = {"lever", 0, &LEVER},
    [SHAPE_WHEEL] = {"wheel", 0, &WHEEL},
    [SHAPE_RAFT] = {"raft", 0, &RAFT},
    [SHAPE_SCAFFOLD] = {"scaffold", 0, &RAFT},
    [SHAPE_SPOUT] = {"spout", 0, &SPOUT},
    [SHAPE_HAMMER] = {"hammer", 0, &HAMMER},
    [SHAPE_SLEDGE] = {"sledge", 0, &HAMMER},
    [SHAPE_HELVE] = {"helve", 0, &HAMMER},
    [SHAPE_ROD] = {"rod", 0, &HAMMER},
    [SHAPE_CAGE] = {"cage", 0, &CAGE},
    [SHAPE_EMBER] = {"critter", 0, &CAGE},
    [SHAPE_CRESSET] = {"cresset", 0, &CRESSET},
    [SHAPE_ANVIL] = {"anvil", 0, &ANVIL},
    [SHAPE_BOBBIN] = {"bobbin", 0, &ANVIL},
    [SHAPE_SEAL] = {"seal", 0, &SEAL},
    [SHAPE_DIG] = {"dig", DIG},
    [SHAPE_PALM] = {"palm", DIG},
    [SHAPE_DIG_SPOOL] = {"dig_spool", 0, &SPOOL},
    [SHAPE_LAMP] = {"lamp", DIG},
    [SHAPE_LAMP_HAND] = {"lamp_hand", DIG},
    [SHAPE_CRYSTAL] = {"crystal", ALWAYS},
    [SHAPE_CAVE_PILLAR] = {"cave_pillar", CAVE},
    [SHAPE_STALACTITE] = {"stalactite", CAVE, &STALACTITE},
    [SHAPE_STALAGMITE] = {"stalagmite", CAVE},
    [SHAPE_SLAB] = {"slab", CAVE | SLABS},
    [SHAPE_SHOTGUN] = {"shotgun", ALWAYS},
    [SHAPE_SUPERGUN] = {"supergun", ALWAYS},
    [SHAPE_SPOOL] = {"spool", ALWAYS},
    [SHAPE_MARK] = {"mark", ALWAYS},
    [SHAPE_IVY] = {"ivy", ALWAYS},
    [SHAPE_AH_BENG] = {"ah_beng", ALWAYS},
};

static const struct {
    const char *file;
    int needed_by;
    TextureUse use;
} IMAGES[IMAGE_COUNT] = {
    [IMAGE_GROUND] = {"ground.jpg", ISLAND | TEMPLE | CAVE, TEXTURE_TILED},
    [IMAGE_WATER] = {"water.jpg", ALWAYS, TEXTURE_TILED}, // and barriers
    [IMAGE_CLOUDS] = {"clouds.jpg", ISLAND, TEXTURE_TILED},
    [IMAGE_LAKE] = {"lake.jpg", ISLAND | TEMPLE, TEXTURE_TILED},
    [IMAGE_PINES] = {"pines.png", ISLAND, TEXTURE_SHEET},
    [IMAGE_PUZZLE_WALL] = {"puzzle_wall.jpg", DIALS, TEXTURE_PICTURE},
    [IMAGE_DIAL] = {"dial.png", DIALS, TEXTURE_SHEET},
    [IMAGE_DIAL_HAND] = {"dial_hand.png", DIALS, TEXTURE_SHEET},
    [IMAGE_GEAR] = {"gear.png", DIALS, TEXTURE_SHEET},
    [IMAGE_PENDULUM] = {"pendulum.png", ALWAYS, TEXTURE_PICTURE},
    [IMAGE_SAND] = {"sand.jpg", DIG, TEXTURE_TILED},
    [IMAGE_DIG_WALL] = {"dig_wall.jpg", DIG, TEXTURE_SHEET},
    [IMAGE_FLOOR] = {"floor.jpg", TEMPLE, TEXTURE_TILED},
    [IMAGE_CEILING] = {"ceiling.jpg", TEMPLE, TEXTURE_TILED},
    [IMAGE_BRICK_UPPER] = {"brick_upper.jpg", TEMPLE, TEXTURE_TILED},
    [IMAGE_BRICK_LOWER] = {"brick_lower.jpg", TEMPLE, TEXTURE_SHEET},
    [IMAGE_CARVED] = {"carved.jpg", TEMPLE | BLOCKS, TEXTURE_SHEET},
    [IMAGE_MOSS] = {"moss.png", TEMPLE, TEXTURE_SHEET},
    [IMAGE_RIPPLES] = {"ripples.jpg", BLOCKS, TEXTURE_TILED},
    [IMAGE_MELT] = {"melt.jpg", BLOCKS, TEXTURE_TILED},
    [IMAGE_BELT] = {"belt.jpg", BLOCKS, TEXTURE_TILED},
    [IMAGE_CAVE_ROCK] = {"cave_rock.jpg", TEMPLE | CAVE, TEXTURE_TILED},
    [IMAGE_SPRITES] = {"sprites.png", ALWAYS, TEXTURE_SPRITES},
};

static bool has_device(const TaleWorld *world, const Level *level, const DeviceKind *kind) {
    bool has = false;
    EACH_DEVICE(device, world, level) {
        has |= device->kind == kind;
    }
    return has;
}

bool assets_level_has_blocks(const TaleWorld *world, const Level *level) {
    return has_device(world, level, &DOOR) || has_device(world, level, &MOVER) ||
           has_device(world, level, &PLATE) || has_device(world, level, &LEVER) ||
           has_device(world, level, &TARGET) || has_device(world, level, &WHEEL) ||
           has_device(world, level, &POOL) || has_device(world, level, &BELT);
}

static int needs_of(const TaleWorld *world, const Level *level) {
    if (!level) {
        return ALWAYS;
    }
    bool has_dials =
        world->dials != NO_DEVICE && &world->levels[world->devices[world->dials].level] == level;
    bool has_slabs = has_device(world, level, &BRIDGE) || has_device(world, level, &ROCKFALL) ||
                     has_device(world, level, &CAVE_IN) || has_device(world, level, &STALACTITE);
    return 1 << level->ground | (has_dials ? DIALS : 0) | (has_slabs ? SLABS : 0) |
           (assets_level_has_blocks(world, level) ? BLOCKS : 0);
}

static bool load_shape(const Shape **shape, Arena *arena, const Data *data, const char *name,
                       Error *error) {
    *shape =
        *shape ? *shape : shape_load(arena, data_path(data, "models/%s.clm", name).text, error);
    return *shape != NULL;
}

// Kinds that share a rig have the same model.
static bool load_actor(Assets *assets, Arena *arena, const Data *data, const TaleWorld *world,
                       const Level *level, int kind, Error *error) {
    bool is_needed = false;
    for (int i = 0; level && i < level->actor_count; i++) {
        is_needed |= world->spawns[level->first_actor + i].kind == kind;
    }
    for (int other = 0; other < MAX_ACTOR_KINDS && is_needed && !assets->actors[kind]; other++) {
        assets->actors[kind] =
            world->rigs[other] == world->rigs[kind] ? assets->actors[other] : NULL;
    }
    return !is_needed ||
           load_shape(&assets->actors[kind], arena, data, ACTOR_KINDS[kind]->model, error);
}

bool assets_load(Assets *assets, Arena *arena, const Data *data, const TaleWorld *world,
                 const Level *level, int index, Error *error) {
    int needs = needs_of(world, level);
    if (index < PROP_KIND_COUNT) {
        return !(needs & ISLAND) ||
               load_shape(&assets->shapes[index], arena, data, PROP_NAMES[index], error);
    }
    if (index < SHAPE_COUNT) {
        bool is_needed = (SHAPES[index].needed_by & needs) ||
                         (level && has_device(world, level, SHAPES[index].device));
        return !is_needed ||
               load_shape(&assets->shapes[index], arena, data, SHAPES[index].name, error);
    }
    int image = index - SHAPE_COUNT;
    if (image >= IMAGE_COUNT) {
        return load_actor(assets, arena, data, world, level, image - IMAGE_COUNT, error);
    }
    if ((IMAGES[image].needed_by & needs) && !assets->images[image]) {
        assets->images[image] =
            texture_load(arena, data_path(data, "textures/%s", IMAGES[image].file).text,
                         IMAGES[image].use, error);
        return assets->images[image] != NULL;
    }
    return true;
}
