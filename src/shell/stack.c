#include "shell/stack.h"

void *stack_push(App *app, const Screen *screen) {
    app_push(app, screen);
    return app->stack[app->depth - 1].own;
}

Arena *stack_top_arena(App *app) {
    return &app->stack[app->depth - 1].arena;
}

void *stack_find(const App *app, const Screen *screen) {
    for (int i = 0; i < app->depth; i++) {
        if (app->stack[i].screen == screen) {
            return app->stack[i].own;
        }
    }
    return NULL;
}

void stack_pop_to(App *app, const void *own) {
    while (app->stack[app->depth - 1].own != own) {
        app_pop(app);
    }
}
