#include "editor/cord_path.h"

#include "editor/kinds.h"

static bool take_number(const Word **word, const Word *end, float *number) {
    bool is_number = *word < end && text_to_float((*word)->text, number);
    *number = is_number ? glm_clamp(*number, -LEVEL_FARTHEST, LEVEL_FARTHEST) : 0;
    *word += is_number;
    return is_number;
}

static bool take_word(const Word **word, const Word *end, const char *keyword) {
    bool is_next = *word < end && word_is(**word, keyword);
    *word += is_next;
    return is_next;
}

static bool take_point(const Outline *outline, const Word **word, const Word *end,
                       CordPoint *point) {
    const Word *first = *word;
    bool is_cell = take_word(word, end, "cell");
    if (take_number(word, end, &point->at.x)) {
        if (!take_number(word, end, &point->at.y)) {
            return false;
        }
        point->at =
            is_cell ? point->at : glms_vec2_subs(glms_vec2_divs(point->at, TEMPLE_CELL), 0.5f);
    } else {
        int named = is_cell ? NO_THING : outline_source_named(outline, (*word)++->text);
        if (named == NO_THING) {
            return false;
        }
        point->at = outline->things[named].at;
        point->is_named = true;
    }
    bool is_read = !take_word(word, end, "up") || take_number(word, end, &point->up);
    point->words = words_span(first, (int)(*word - first));
    return is_read;
}

CordPath cord_path_of(const Outline *outline, const Thing *thing) {
    CordPath path = {0};
    Statement tail = thing_tail(thing);
    const Word *word = tail.words;
    const Word *end = tail.words + tail.count;
    if (thing->form && kind_of(thing->form).spread == SPREAD_PATH &&
        take_word(&word, end, "along")) {
        while (word < end && path.count < CORD_MOST_POINTS &&
               take_point(outline, &word, end, &path.points[path.count])) {
            path.count++;
        }
    }
    return path;
}

int cord_path_buds(const CordPath *path) {
    return path->count < 2 || path->count == CORD_MOST_POINTS ? 0 : path->count;
}

// Between two points, or beyond the last. Where the cord's badge is, it steps aside, and away from
// the socket.
Vec2 cord_path_bud(const CordPath *path, const Thing *cord, int after, float reach) {
    bool is_last = after == path->count - 1;
    Vec2 from = path->points[after - is_last].at;
    Vec2 to = path->points[after - is_last + 1].at;
    Vec2 way = glms_vec2_eqv(from, to) ? v2(1, 0) : glms_vec2_normalize(glms_vec2_sub(to, from));
    Vec2 bud =
        is_last ? glms_vec2_add(to, glms_vec2_scale(way, 1.6f * reach)) : point_between(from, to);
    if (glms_vec2_distance(bud, cord->at) < reach || (!is_last && glms_vec2_eqv(from, to))) {
        float aside = way.x + way.y < 0 ? -1.6f * reach : 1.6f * reach;
        bud = glms_vec2_add(bud, v2(-way.y * aside, way.x * aside));
    }
    return bud;
}

static CellHeights heights_at(const Outline *outline, Vec2 at) {
    return relief_at(outline->relief, cell_nearest(at)).heights;
}

void cord_path_insert(Draft *draft, int index, int after, Vec2 at) {
    const Outline *outline = draft_outline(draft);
    CordPath path = cord_path_of(outline, &outline->things[index]);
    CordPoint before = path.points[after];
    CordPoint next = path.points[int_min(after + 1, path.count - 1)];
    float level = (heights_at(outline, before.at).floor + before.up +
                   heights_at(outline, next.at).floor + next.up) /
                  2;
    CellHeights here = heights_at(outline, at);
    float up = glm_clamp(level, here.floor, here.ceiling) - here.floor;
    bool hangs = before.up != 0 || next.up != 0;
    Patches patches = {0};
    patches_add(&patches, (Text){text_end(before.words), 0}, " cell %s %s%s%s",
                number_text(at.x).text, number_text(at.y).text, hangs ? " up " : "",
                hangs ? number_text(up).text : "");
    draft_patch(draft, &patches);
}

static void remove_point(Draft *draft, const CordPath *path, int point) {
    Text words = path->points[point].words;
    Patches patches = {0};
    if (path->count > 2) {
        patches_add(&patches,
                    point > 0
                        ? text_between(text_end(path->points[point - 1].words), text_end(words))
                        : text_between(words.start, path->points[1].words.start),
                    "%s", "");
        draft_patch(draft, &patches);
    }
}

static int point_at(const CordPath *path, Vec2 at, float reach) {
    int point = path->count - 1;
    while (point >= 0 && (path->points[point].is_named ||
                          glms_vec2_distance(path->points[point].at, at) > reach)) {
        point--;
    }
    return point;
}

bool cord_path_remove(Draft *draft, int index, Vec2 at, float reach) {
    CordPath path = cord_path_of(draft_outline(draft), draft_thing(draft, index));
    int point = point_at(&path, at, reach);
    if (point >= 0) {
        remove_point(draft, &path, point);
    }
    return point >= 0;
}

// Two in one place at different heights are a rise, and stay.
void cord_path_merge(Draft *draft, int index, Vec2 at) {
    const float near = 0.3f;
    CordPath path = cord_path_of(draft_outline(draft), draft_thing(draft, index));
    int point = point_at(&path, at, near);
    for (int other = point - 1; point >= 0 && other <= point + 1; other += 2) {
        if (other >= 0 && other < path.count &&
            glms_vec2_distance(path.points[other].at, path.points[point].at) < near &&
            fabsf(path.points[other].up - path.points[point].up) < near) {
            remove_point(draft, &path, point);
            return;
        }
    }
}
