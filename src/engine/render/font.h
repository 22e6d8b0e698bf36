// The typefaces that the canvas can write in.
#pragma once

typedef enum { FONT_TITLE, FONT_TEXT, FONT_HEAVY, FONT_BOLD, FONT_COUNT } FontId;
