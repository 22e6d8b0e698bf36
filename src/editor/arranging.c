#include "editor/arranging.h"

#include "editor/cord_path.h"
#include "editor/kinds.h"
#include "editor/placing.h"

const Form *arranging_form(const Toolbox *toolbox, const Draft *draft) {
    const char *kind = draft->is_level ? tile_kind(draft, toolbox->paint) : NULL;
    if (toolbox->tool >= TOOL_SELECT || toolbox->brush > BRUSH_THING) {
        return NULL;
    }
    if (toolbox->brush == BRUSH_THING) {
        return toolbox->form;
    }
    return kind ? forms_find(draft->forms, text_of(kind)) : NULL;
}

Vec2 arranging_socket(const Thing *thing, float reach) {
    return v2(thing->at.x + 1.1f * reach, thing->at.y - 1.1f * reach);
}

static Vec2 snapped(Vec2 at, bool is_fine) {
    float steps = is_fine ? 10 : 1;
    return v2(roundf(at.x * steps) / steps, roundf(at.y * steps) / steps);
}

static void place(Toolbox *toolbox, Draft *draft, Vec2 to) {
    const Form *form = arranging_form(toolbox, draft);
    Vec2 from = kind_of(form).spread == SPREAD_NONE ? to : toolbox->gripped_at;
    Vec2 far = cell_point(cell_add(draft->size, (Cell){-1, -1}));
    for (int image = 3; image >= 0; image--) {
        bool across = image & 1;
        bool down = image & 2;
        Motion mirror = {{across ? -1 : 1, 0},
                         {0, down ? -1 : 1},
                         {across ? draft->size.x - 1 : 0, down ? draft->size.y - 1 : 0}};
        bool is_new = (!across || (toolbox->mirror_across && 2 * from.x != far.x)) &&
                      (!down || (toolbox->mirror_down && 2 * from.y != far.y));
        if (is_new) {
            toolbox->chosen = int_max(
                placing_add(draft, form, motion_point(mirror, from), motion_point(mirror, to)), 0);
        }
    }
}

// It does not follow the pointer into a wall.
static bool may_move(const Draft *draft, const Thing *thing, Vec2 by) {
    Cell low = cell_nearest(glms_vec2_add(thing->low, by));
    Cell high = cell_nearest(glms_vec2_add(thing->high, by));
    bool needs_floor =
        !thing->is_floating && glms_vec2_eqv(thing->low, thing->high) && !thing_is(thing, "zone");
    return draft_contains(draft, low) && draft_contains(draft, high) &&
           (!needs_floor || draft_is_open(draft, low));
}

static void drag(Toolbox *toolbox, Draft *draft, Vec2 by) {
    int index = toolbox->chosen = toolbox->gripped;
    const Thing *thing = draft_thing(draft, index);
    Anchor anchors[THING_MOST_ANCHORS];
    if (toolbox->gripped_anchor >= 0) {
        thing_anchors(thing, anchors);
        Vec2 to = glms_vec2_add(anchors[toolbox->gripped_anchor].at, by);
        toolbox->dragged_by = draft_contains(draft, cell_nearest(to)) ? by : toolbox->dragged_by;
        things_move_anchor(draft, index, toolbox->gripped_anchor,
                           glms_vec2_add(anchors[toolbox->gripped_anchor].at, toolbox->dragged_by));
        return;
    }
    by = toolbox->dragged_by = may_move(draft, thing, by) ? by : toolbox->dragged_by;
    if (by.x == 0 && by.y == 0) {
        return;
    }
    if (toolbox->gesture == GESTURE_DRAG_COPY) {
        Cell none = {0, 0};
        clipping_take_thing(&toolbox->lifted, draft, index);
        int copy = placing_add_copies(draft, text_in(&toolbox->lifted.lines), MOTION_BY(none));
        index = toolbox->chosen = copy == NO_THING ? index : copy;
    }
    things_move(draft, index, by);
}

static void follow(Toolbox *toolbox, Draft *draft, Vec2 goal) {
    toolbox->followed = goal;
    draft_revert(draft);
    if (toolbox->gesture == GESTURE_PLACE) {
        place(toolbox, draft, goal);
    } else if (toolbox->gesture == GESTURE_BEND) {
        Vec2 far = cell_point(cell_add(draft->size, (Cell){-1, -1}));
        cord_path_insert(draft, toolbox->gripped, toolbox->gripped_anchor,
                         glms_vec2_minv(glms_vec2_maxv(goal, v2(0, 0)), far));
    } else {
        drag(toolbox, draft, goal);
    }
}

// The chosen thing's socket and handles lie over everything else.
static bool grip_chosen(Toolbox *toolbox, const Draft *draft, Hand hand) {
    const Thing *thing = toolbox_chosen(toolbox, draft);
    Anchor anchors[THING_MOST_ANCHORS];
    if (!thing) {
        return false;
    }
    toolbox->gripped = toolbox->chosen;
    if (thing->is_shown && thing_is_source(thing) &&
        glms_vec2_distance(arranging_socket(thing, hand.reach), hand.at) < 0.6f * hand.reach) {
        toolbox->gesture = GESTURE_WIRE;
        return true;
    }
    for (int i = thing_anchors(thing, anchors) - 1; i >= 0 && toolbox->tool != TOOL_WIRE; i--) {
        if (thing_has_handle(thing, &anchors[i]) &&
            glms_vec2_distance(anchors[i].at, hand.at) < 0.6f * hand.reach) {
            toolbox->gripped_anchor = i;
            toolbox->gesture = GESTURE_DRAG;
            return true;
        }
    }
    return false;
}

static bool grip_bud(Toolbox *toolbox, Draft *draft, Hand hand) {
    const Thing *thing = toolbox_chosen(toolbox, draft);
    if (!thing || !thing->is_shown || toolbox->tool == TOOL_WIRE) {
        return false;
    }
    CordPath path = cord_path_of(draft_outline(draft), thing);
    for (int i = 0; i < cord_path_buds(&path); i++) {
        Vec2 bud = cord_path_bud(&path, thing, i, hand.reach);
        if (glms_vec2_distance(bud, hand.at) < 0.6f * hand.reach) {
            toolbox->gesture = GESTURE_BEND;
            toolbox->gripped_anchor = i;
            follow(toolbox, draft, snapped(bud, true));
            toolbox->followed = snapped(hand.at, hand.is_fine); // it stays there until it is pulled
            return true;
        }
    }
    return false;
}

static bool takes_up_room(const Form *form) {
    static const char *const AIRY[] = {"zone", "glow", "spout", "bridge", "rockfall", "stalactite"};
    bool takes = form_property(form, text_of("cell")) && kind_of(form).spread == SPREAD_NONE;
    for (int i = 0; i < COUNT_OF(AIRY); i++) {
        takes &= !text_is(text_of(form->kind), AIRY[i]);
    }
    return takes;
}

// Whether a press with `form` in hand picks the thing up, and does not put another there.
static bool is_in_the_way(const Form *form, const Thing *thing) {
    return thing->form == form || (takes_up_room(form) && takes_up_room(thing->form));
}

bool arranging_press(Toolbox *toolbox, Draft *draft, Hand hand) {
    const Form *form = arranging_form(toolbox, draft);
    Cell cell = cell_nearest(hand.at);
    if (toolbox->gesture != GESTURE_IDLE ||
        (!form && toolbox->tool != TOOL_ARRANGE && toolbox->tool != TOOL_WIRE)) {
        return false;
    }
    if (!form && !draft->is_level && tile_kind(draft, draft_at(draft, cell))) {
        draft_make_level(draft);
        draft_commit(draft);
        hand.reach = glm_max(hand.reach, 1);
    }
    int hit = outline_thing_at(draft_outline(draft), hand.at, hand.reach);
    const Thing *chosen = toolbox_chosen(toolbox, draft);
    toolbox->was_chosen =
        chosen && chosen->is_shown && hit != NO_THING &&
        glms_vec2_distance(chosen->at, draft_thing(draft, hit)->at) < 0.6f * hand.reach;
    hit = toolbox->was_chosen ? toolbox->chosen : hit;
    toolbox->gripped_at = toolbox->pointer = hand.at;
    toolbox->gripped_anchor = -1;
    toolbox->followed = toolbox->dragged_by = v2(0, 0);
    if (hand.erases && chosen &&
        cord_path_remove(draft, toolbox->chosen, hand.at, 0.6f * hand.reach)) {
        draft_commit(draft);
    } else if (hand.erases) {
        toolbox->chosen = hit;
        toolbox_erase(toolbox, draft);
    } else if (grip_chosen(toolbox, draft, hand) || grip_bud(toolbox, draft, hand)) {
        return true;
    } else if (form &&
               (hit == NO_THING || hand.copies || !is_in_the_way(form, draft_thing(draft, hit)))) {
        toolbox->gesture = GESTURE_PLACE;
        toolbox->gripped_at = snapped(hand.at, hand.is_fine);
        follow(toolbox, draft, toolbox->gripped_at);
    } else if (hit != NO_THING) {
        ToolGesture dragging = hand.copies ? GESTURE_DRAG_COPY : GESTURE_DRAG;
        toolbox->chosen = toolbox->gripped = hit;
        toolbox->gesture = toolbox->tool == TOOL_WIRE ? GESTURE_WIRE : dragging;
    } else {
        toolbox->chosen = 0;
    }
    return true;
}

void arranging_move(Toolbox *toolbox, Draft *draft, Hand hand) {
    ToolGesture gesture = toolbox->gesture;
    bool is_new = gesture == GESTURE_PLACE || gesture == GESTURE_BEND;
    Vec2 goal =
        snapped(is_new ? hand.at : glms_vec2_sub(hand.at, toolbox->gripped_at), hand.is_fine);
    toolbox->pointer = hand.at;
    if (gesture >= GESTURE_PLACE && gesture != GESTURE_WIRE &&
        !glms_vec2_eqv(goal, toolbox->followed)) {
        follow(toolbox, draft, goal);
    }
}

const char *arranging_end(Toolbox *toolbox, Draft *draft, Hand hand) {
    if (toolbox->gesture == GESTURE_PLACE) {
        return toolbox->chosen > 0 ? NULL : "editor.needs_floor";
    }
    if (toolbox->gesture == GESTURE_DRAG && toolbox->was_chosen && toolbox->gripped_anchor < 0 &&
        !draft_is_midway(draft)) {
        int next = outline_next_at(draft_outline(draft), hand.at, hand.reach, toolbox->chosen);
        toolbox->chosen = next == NO_THING ? toolbox->chosen : next;
    }
    if (toolbox->gesture == GESTURE_DRAG && toolbox->gripped_anchor >= 0 &&
        draft_is_midway(draft)) {
        Anchor anchors[THING_MOST_ANCHORS];
        thing_anchors(draft_thing(draft, toolbox->gripped), anchors);
        cord_path_merge(draft, toolbox->gripped, anchors[toolbox->gripped_anchor].at);
    }
    int from = toolbox->gripped;
    int to = outline_thing_at(draft_outline(draft), hand.at, 1.3f * hand.reach);
    if (toolbox->gesture != GESTURE_WIRE || to == NO_THING || to == from) {
        return NULL;
    }
    // One that is drawn backward, from a door to a plate, can only be meant the other way.
    if (things_wire(draft, from, to)) {
        toolbox->chosen = to;
        return NULL;
    }
    return things_wire(draft, to, from) ? NULL : "editor.takes_no_wire";
}
