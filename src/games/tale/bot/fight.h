// The bot against a guardian, in either form. Each function needs the mind to have one.
#pragma once

#include "games/tale/bot/intent.h"

// Whether he is about, and near enough to be fought and not walked toward.
bool fight_is_on(const Mind *mind);
Intent fight(const Mind *mind);
// The course that is safest from fireballs and the leap while making headway along the level unit
// vector `way`; or, if that is zero, while keeping him in range. It can do without a guardian.
Vec3 fight_dodge(const Mind *mind, Vec3 way);
// `intent`, with a jump over any shockwave, and an echo left behind in a retreat; or standing
// still, if the casual bot has overlooked the warning of a leap.
Intent fight_heed_warnings(const Mind *mind, Intent intent);
