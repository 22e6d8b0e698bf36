// The editor on a phone.
#include "editor/screens/entry.h"
#include "support/fingering.h"
#include "support/testing.h"

static Editor *begin_map(Vec2 size) {
    App *app = phone_open(size, true);
    phone_tap("Map editor");
    phone_tap("Create");
    assert_string_equal(phone_screen(), "editor");
    return stack_find(app->stack, stack_top(app->stack));
}

static Vec2 over(const Editor *editor, int x, int y) {
    return phone_points(plan_middle(&editor->plan, (Cell){x, y}));
}

static bool is_wall(const Editor *editor, int x, int y) {
    return draft_paint_at(editor->draft, (Cell){x, y})->role == ROLE_WALL;
}

TEST(one_finger_paints_a_stroke_that_the_rail_undoes_whole) {
    Editor *editor = begin_map(UPRIGHT);
    phone_drag(over(editor, 4, 3), over(editor, 4, 9));
    for (int y = 2; y <= 10; y++) {
        assert_int_equal(is_wall(editor, 4, y), y >= 3 && y <= 9);
    }
    assert_near(editor->ui->flow.scroll, 0, 0);
    phone_tap_at(over(editor, 8, 5));
    assert_true(is_wall(editor, 8, 5));
    Vec2 undo = v2(UPRIGHT.x * 3.5f / 6, UPRIGHT.y - 27);
    phone_tap_at(undo);
    assert_false(is_wall(editor, 8, 5));
    phone_tap_at(undo);
    assert_false(is_wall(editor, 4, 3) || is_wall(editor, 4, 9));
}

TEST(two_fingers_pan_and_zoom_and_paint_nothing) {
    Editor *editor = begin_map(SIDEWAYS);
    float zoom = editor->plan.zoom;
    Vec2 left = over(editor, 8, 7);
    Vec2 right = over(editor, 12, 7);
    finger_land(0, left);
    phone_pass(1);
    assert_true(is_wall(editor, 8, 7));
    finger_land(1, right);
    phone_pass(1);
    left.y = right.y = left.y + 40;
    right.x += right.x - left.x;
    finger_slide(0, left);
    finger_slide(1, right);
    phone_pass(1);
    assert_near(editor->plan.zoom, 2 * zoom, 0.1);
    assert_between(glms_vec2_distance(over(editor, 8, 7), left), 0, 1);
    finger_lift(1);
    phone_pass(1);
    finger_slide(0, right);
    finger_lift(0);
    phone_pass(2);
    assert_false(is_wall(editor, 8, 7) || draft_can_undo(editor->draft));
}

TEST(a_drawer_scrolls_to_the_way_out) {
    begin_map(SIDEWAYS);
    phone_tap_at(v2(27, SIDEWAYS.y * 2.5f / 6));
    assert_false(phone_shows("Leave the editor"));
    phone_drag(v2(200, 340), v2(200, 60));
    phone_tap("Campaign");
    assert_string_equal(phone_screen(), "editor-campaign");
    phone_tap("Back");
    phone_drag(v2(200, 340), v2(200, 60));
    phone_tap("Leave the editor");
    assert_string_equal(phone_screen(), "title");
}
