#include "editor/screens/preview.h"

#include "editor/draft_text.h"
#include "shell/games.h"
#include "shell/own_maps.h"

void preview_release(Preview *preview) {
    world_view_close(preview->world_view);
    arena_release(&preview->arena);
    buffer_release(&preview->lit);
    *preview =
        (Preview){preview->devices, preview->error, preview->loads_at_once, .zoom = preview->zoom};
}

Theme preview_theme_of(const Draft *draft) {
    Theme theme = THEME_COUNT - 1;
    while (theme > THEME_GARDEN && !text_is(draft_value(draft, "theme"), THEME_NAMES[theme])) {
        theme--;
    }
    return theme;
}

Hour preview_hour_of(const Draft *draft) {
    Hour hour = HOUR_COUNT - 1;
    while (hour > HOUR_NOON && !text_is(draft_value(draft, "light"), HOUR_NAMES[hour])) {
        hour--;
    }
    return hour;
}

static bool open_world_view(Preview *preview, MapKind kind, Theme theme, Hour hour) {
    const Game *game = games_for_map(kind);
    if (preview->world_view && preview->world_view->game == game && preview->theme == theme &&
        preview->hour == hour) {
        return true;
    }
    preview_release(preview);
    preview->theme = theme;
    preview->hour = hour;
    preview->world_view =
        (kind == MAP_TEMPLE ? preview_open_temple : preview_open_dungeon)(preview);
    return preview->world_view != NULL;
}

bool preview_draw(Preview *preview, const Draft *draft, LevelCheck *check, Cell cell, Rect room) {
    const Frame *frame = &preview->devices.ui->frame;
    MapKind kind = draft->legend->kind;
    canvas_flush(preview->devices.ui->canvas);
    if (!open_world_view(preview, kind, preview_theme_of(draft), preview_hour_of(draft)) ||
        !(kind == MAP_TEMPLE ? preview_lay_temple(preview, draft, check, cell)
                             : preview_lay_dungeon(preview, draft, cell, frame->seconds))) {
        return false;
    }
    const WorldView *world_view = preview->world_view;
    Summary now = world_view->game->rules->summarise(preview->state, world_view->scenario.world);
    Instant instant = {preview->state, preview->state, 1, now.yaw, .camera = &preview->camera};
    float scale = (float)frame->width / canvas_size(preview->devices.ui->canvas).x;
    renderer_frame_world(preview->devices.renderer, (int)roundf(room.x * scale),
                         (int)roundf(room.y * scale), (int)roundf(room.width * scale),
                         (int)roundf(room.height * scale));
    world_view->game->view.draw_world(world_view->view, &instant);
    renderer_frame_world(preview->devices.renderer, 0, 0, frame->width, frame->height);
    return true;
}
