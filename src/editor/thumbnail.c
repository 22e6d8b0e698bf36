#include "editor/thumbnail.h"

#include "editor/draft_text.h"
#include "editor/plan_level.h"

static void release_plan(void *plan) {
    plan_release(plan);
}

Thumbnail *thumbnail_new(Arena *arena, const Artwork *artwork) {
    Thumbnail *thumbnail = ARENA_NEW(arena, Thumbnail, 1);
    *thumbnail = (Thumbnail){draft_new(arena), {artwork, .fitted = true}};
    arena_defer(arena, release_plan, &thumbnail->plan);
    return thumbnail;
}

bool thumbnail_read(Thumbnail *thumbnail, Text map, const char *name, Error *error) {
    return draft_read(thumbnail->draft, map, name, error);
}

Cell thumbnail_draw(Thumbnail *thumbnail, Canvas *canvas, Rect room) {
    thumbnail->plan.room = room;
    plan_draw(&thumbnail->plan, canvas, thumbnail->draft, NULL);
    plan_draw_relief(&thumbnail->plan, canvas, thumbnail->draft, NULL, false);
    plan_draw_things(&thumbnail->plan, canvas, thumbnail->draft, NULL);
    return thumbnail->draft->size;
}
