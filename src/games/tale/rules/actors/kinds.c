// Every kind of creature that a level can name.
#include "games/tale/rules/actors/critter.h"
#include "games/tale/rules/actors/fugitive.h"
#include "games/tale/rules/actors/gleaner.h"
#include "games/tale/rules/actors/inferno.h"
#include "games/tale/rules/actors/minotaur.h"
#include "games/tale/rules/actors/peeper.h"
#include "games/tale/rules/actors/prowler.h"

const ActorKind *const ACTOR_KINDS[MAX_ACTOR_KINDS + 1] = {
    &WATCHER,      &HATCHLING, &EMBER,     &PROWLER, &MINOTAUR, &INFERNO,
    &INFERNO_ECHO, &FUGITIVE,  &FROSTMANE, &PEEPER,  &GAZER,    &GLEANER};
