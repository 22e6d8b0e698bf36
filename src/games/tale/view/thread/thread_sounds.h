// The sounds of the thread's events.
#pragma once

#include "games/tale/view/actors/actor_view.h"

// Up to one without a name.
extern const ActorSound THREAD_SOUNDS[];
