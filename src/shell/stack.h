// The stack of screens. Only the top one is shown.
#pragma once

#include "engine/ui/ui.h"
#include "shell/screen.h"

typedef struct Stack Stack;

// It hands `shell` to the screens. Releasing `arena` closes them.
Stack *stack_new(Arena *arena, Shell *shell, Ui *ui);

// The bytes that this screen begins with whenever it is pushed, for a screen to keep what it has
// been given in. Whoever pushes it then need not have those things.
void *stack_given(Stack *stack, const Screen *screen);
// Gives the screen's own bytes, once it has opened.
void *stack_push(Stack *stack, const Screen *screen);
// In place of every screen.
void stack_go(Stack *stack, const Screen *screen);
// A screen that is left keeps its memory until the frame ends, since it may still be drawing.
void stack_pop(Stack *stack);
// Leaves whatever covers the screen that owns these bytes.
void stack_pop_to(Stack *stack, const void *own);
// Leaves every screen, which ends the program. A page cannot close itself, and goes to the title.
void stack_clear(Stack *stack);
// Between frames: the same, and what the screens own is gone at once.
void stack_close(Stack *stack);

int stack_depth(const Stack *stack);
// NULL for none.
const Screen *stack_top(const Stack *stack);
Arena *stack_top_arena(Stack *stack);
// Seconds for which the top screen has been shown.
float stack_time(const Stack *stack);
bool stack_has(const Stack *stack, const Screen *screen);
// The bytes of the lowest such screen; NULL if there is none.
void *stack_find(const Stack *stack, const Screen *screen);

// A frame is these three.
void stack_begin_frame(Stack *stack, float seconds);
void stack_show(Stack *stack);
void stack_end_frame(Stack *stack);
// Whether a screen has been pushed or popped since the frame began.
bool stack_has_changed(const Stack *stack);
// False if a screen objects to the window's closing.
bool stack_may_close(Stack *stack);
