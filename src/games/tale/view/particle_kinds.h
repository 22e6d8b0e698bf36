// Every kind of particle in Tale of Time.
#pragma once

#include "engine/render/particles.h"

extern const ParticleKind SPARKS, DUST, CHIPS, SPLINTERS, HOLE, SPLASH, RIPPLE, HOT_BLOOD, ICHOR,
    STAIN, KICKED_DUST, BLAST, FLASH, SOOT, CINDERS, SCORCH, EMBERS, BODY_SMOKE, BREATH, FLAME,
    MANE_OF_FIRE, FIRE_TRAIL, GLIMMER, SHARDS, GOLD_MOTES, ROSE_MOTES, ASHES, MELTING;
