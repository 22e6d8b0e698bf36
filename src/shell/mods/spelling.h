// Telling what a misspelt name was meant to be.
#pragma once

#include "engine/core/text.h"

// How many letters must be added, dropped or changed to make one the other, whatever their case.
int spelling_distance(Text a, Text b);
