#include "shell/stack.h"

#include <string.h>

enum { DEEPEST = 8 };

typedef struct {
    const Screen *screen;
    Arena arena;
    void *own;
    float time; // seconds for which it has been shown
    int focus;  // kept while another screen covers it
} StackEntry;

typedef struct Given {
    const Screen *screen;
    void *bytes;
    struct Given *next;
} Given;

struct Stack {
    Shell *shell;
    Ui *ui;
    Arena *arena;
    Given *given;
    StackEntry entries[DEEPEST];
    int depth;
    Arena retired[DEEPEST]; // of screens that were left in this frame
    int retired_count;
    bool has_changed;
};

static void close_stack(void *stack) {
    stack_close(stack);
}

Stack *stack_new(Arena *arena, Shell *shell, Ui *ui) {
    Stack *stack = ARENA_NEW(arena, Stack, 1);
    *stack = (Stack){shell, ui, arena};
    arena_defer(arena, close_stack, stack);
    return stack;
}

static void *find_given(const Stack *stack, const Screen *screen) {
    for (const Given *given = stack->given; given; given = given->next) {
        if (given->screen == screen) {
            return given->bytes;
        }
    }
    return NULL;
}

void *stack_given(Stack *stack, const Screen *screen) {
    if (!find_given(stack, screen)) {
        Given *given = ARENA_NEW(stack->arena, Given, 1);
        *given = (Given){screen, arena_alloc(stack->arena, 1, screen->size), stack->given};
        stack->given = given;
    }
    return find_given(stack, screen);
}

static void retire_top(Stack *stack) {
    if (stack->retired_count == DEEPEST) {
        canvas_flush(stack->ui->canvas);
        arena_release(&stack->retired[--stack->retired_count]);
    }
    stack->retired[stack->retired_count++] = stack->entries[--stack->depth].arena;
}

static void change_top(Stack *stack) {
    stack->has_changed = true;
    ui_reset(stack->ui);
    ui_swallow(stack->ui);
}

void *stack_push(Stack *stack, const Screen *screen) {
    if (stack->depth > 0) {
        stack->entries[stack->depth - 1].focus = stack->ui->focus;
    }
    StackEntry *entry = &stack->entries[stack->depth++];
    *entry = (StackEntry){screen};
    entry->own = arena_alloc(&entry->arena, 1, screen->size);
    const void *given = find_given(stack, screen);
    if (given) {
        memcpy(entry->own, given, screen->size);
    }
    change_top(stack);
    if (screen->open) {
        screen->open(stack->shell, entry->own, &entry->arena);
    }
    return entry->own;
}

void stack_go(Stack *stack, const Screen *screen) {
    stack_clear(stack);
    stack_push(stack, screen);
}

void stack_pop(Stack *stack) {
    Ui *ui = stack->ui;
    ui->went_back |= ui->frame.pressed[KEY_ESCAPE];
    retire_top(stack);
    change_top(stack);
    ui->focus = stack->depth > 0 ? stack->entries[stack->depth - 1].focus : 0;
}

void stack_pop_to(Stack *stack, const void *own) {
    while (stack->entries[stack->depth - 1].own != own) {
        stack_pop(stack);
    }
}

void stack_clear(Stack *stack) {
    while (stack->depth > 0) {
        retire_top(stack);
    }
}

void stack_close(Stack *stack) {
    stack_clear(stack);
    stack_end_frame(stack);
}

int stack_depth(const Stack *stack) {
    return stack->depth;
}

const Screen *stack_top(const Stack *stack) {
    return stack->depth > 0 ? stack->entries[stack->depth - 1].screen : NULL;
}

Arena *stack_top_arena(Stack *stack) {
    return &stack->entries[stack->depth - 1].arena;
}

float stack_time(const Stack *stack) {
    return stack->depth > 0 ? stack->entries[stack->depth - 1].time : 0;
}

static const StackEntry *lowest_entry(const Stack *stack, const Screen *screen) {
    for (int i = 0; i < stack->depth; i++) {
        if (stack->entries[i].screen == screen) {
            return &stack->entries[i];
        }
    }
    return NULL;
}

bool stack_has(const Stack *stack, const Screen *screen) {
    return lowest_entry(stack, screen) != NULL;
}

void *stack_find(const Stack *stack, const Screen *screen) {
    const StackEntry *entry = lowest_entry(stack, screen);
    return entry ? entry->own : NULL;
}

void stack_begin_frame(Stack *stack, float seconds) {
    stack->entries[stack->depth - 1].time += seconds;
    stack->has_changed = false;
}

void stack_show(Stack *stack) {
    const StackEntry *top = &stack->entries[stack->depth - 1];
    top->screen->show(stack->shell, top->own);
}

void stack_end_frame(Stack *stack) {
    while (stack->retired_count > 0) {
        arena_release(&stack->retired[--stack->retired_count]);
    }
}

bool stack_has_changed(const Stack *stack) {
    return stack->has_changed;
}

bool stack_may_close(Stack *stack) {
    for (int i = 0; i < stack->depth; i++) {
        const StackEntry *entry = &stack->entries[i];
        if (entry->screen->objects_to_closing &&
            entry->screen->objects_to_closing(stack->shell, entry->own)) {
            return false;
        }
    }
    return true;
}
