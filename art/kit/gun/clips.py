"""Where the gun is held before the eye, its skeleton, and its four clips.

Keys are {seconds: value}. Shifts are (left, back, up) in metres. Turns are in degrees:
(muzzle down, top to the left, muzzle to the left).
"""

import math

import numpy as np
from mathutils import Matrix, Vector

from kit import rig
from kit.gun import action, hands
from kit.gun.hands import LEFT, RIGHT
from kit.mesh import Object, Point
from kit.rig import Pose, curve

BREECH = Vector((-0.205, -0.375, -0.114))
CROSSHAIR = Vector((0, -15, 0))
CANT = -12
# Carries gun space into camera space.
HOLD = Matrix.LocRotScale(
    BREECH, (CROSSHAIR - BREECH).to_track_quat("-Y", "Z") @ rig.rotation((0, CANT, 0)), None)

BALANCE = (0, -0.08, -0.03)
FRESH_SHELL = LEFT.thumb[3] + (0, -0.008, 0.002)
SPENT_SHELL = np.array(action.EJECTION_PORT) + (-0.008, action.SHELL_LENGTH / 2, 0)
SHELL_TIMES = (0.45, 0.8, 1.15)
HIDDEN = 0.01  # the scale of a shell that is not in use
STILL = (0, 0, 0)


def skeleton(muzzle_y: float) -> Object:
    def forward(name: str, head: Point, parent: str) -> rig.Bone:
        return rig.Bone(name, head, np.add(head, (0, -0.04, 0)), parent)

    bones = [forward("gun", BALANCE, ""), forward("muzzle", (0, muzzle_y, 0), "gun"),
             forward("pump", action.PUMP, "gun"), forward("hammer", action.HAMMER, "gun"),
             forward("spent_shell", SPENT_SHELL, "gun"), *hands.bones(LEFT), *hands.bones(RIGHT),
             forward("fresh_shell", FRESH_SHELL, "hand.L")]
    return rig.armature("rig", [rig.Bone(name, HOLD @ Vector(head), HOLD @ Vector(tail), parent)
                                for name, head, tail, parent in bones])


def repertoire(flourish: bool) -> list[tuple[str, float, rig.Animation]]:
    """The name, length and animation of each clip."""
    return [("idle", 3.0, _idle), ("fire", 0.8, _fire), ("reload", 1.8, _reload),
            ("raise", 0.8, _brandish if flourish else _raise)]


def _along_gun(offset: Point) -> Vector:
    return HOLD.to_quaternion() @ Vector(offset)


def _hold(pose: Pose, shift: Point, turn: Point, racked: float = 0.0) -> None:
    """Moves the gun in both hands; `racked` is how far back the pump is, from 0 to 1."""
    pose.shift("gun", shift)
    pose.turn("gun", (0, turn[1], 0))
    pose.turn("gun", (turn[0], 0, turn[2]))
    for bone in ("pump", "hand.L"):
        pose.shift(bone, _along_gun((0, action.PUMP_TRAVEL * racked, 0)))
    _trail_forearms(pose)


def _trail_forearms(pose: Pose) -> None:
    """Points each forearm at an elbow that follows the wrist only part of the way."""
    for hand in (LEFT, RIGHT):
        bone, wrist = f"forearm.{hand.side}", HOLD @ Vector(hand.wrist)
        rest = _along_gun(hand.elbow - hand.wrist)
        pose.orient(bone, rest.rotation_difference(rest - (pose.head(bone) - wrist) * 0.3))


def _hide_shells(pose: Pose) -> None:
    pose.scale("fresh_shell", HIDDEN)
    pose.scale("spent_shell", HIDDEN)


def _idle(pose: Pose, seconds: float) -> None:
    phase = seconds / 3 * math.tau
    breath, drift = math.sin(phase), 1 - math.cos(phase)
    _hold(pose, (0.0006 * drift, 0.001 * drift, 0.0018 * breath), (-0.2 * drift, 0.4 * breath, 0))
    _hide_shells(pose)


def _fire(pose: Pose, seconds: float) -> None:
    shift = curve(seconds, {0: (0, 0.035, 0.004), 0.04: (-0.006, 0.08, 0.014),
                            0.13: (-0.006, 0.055, 0.018), 0.32: (0.002, -0.004, 0.002),
                            0.49: (0.008, 0.014, 0.008), 0.65: (0.002, -0.014, -0.003), 0.8: STILL})
    turn = curve(seconds, {0: (-2.5, 0, 0), 0.07: (-9, -3, -0.8), 0.15: (-7.5, -2, -0.5),
                           0.33: (-1.5, -4, 1), 0.49: (-6, -13, 4), 0.65: (0.8, -3, 0.8),
                           0.8: STILL})
    _hold(pose, shift, turn, curve(seconds, {0.35: 0, 0.47: 1, 0.52: 1, 0.65: 0}))
    pose.turn("hammer", (curve(seconds, {0.36: 32, 0.47: -14, 0.6: 0}), 0, 0))
    pose.scale("fresh_shell", HIDDEN)
    _eject(pose, seconds - 0.44)


def _eject(pose: Pose, flight: float) -> None:
    """The spent shell tumbles out of the port and off the bottom of the screen."""
    if not 0 < flight < 0.34:
        pose.scale("spent_shell", HIDDEN)
    flight = min(max(flight, 0), 0.36)
    pose.shift("spent_shell", (0.6 * flight, 0.45 * flight, flight - 4.6 * flight ** 2))
    pose.turn("spent_shell", (500 * flight, 0, 800 * flight))


def _reload(pose: Pose, seconds: float) -> None:
    tilt = curve(seconds, {0: 0, 0.26: 1, 1.2: 1, 1.46: 0.2, 1.62: 0.12, 1.8: 0})
    nudge = sum(curve(seconds, {time - 0.05: 0, time + 0.02: 1, time + 0.16: 0})
                for time in SHELL_TIMES)
    racked = curve(seconds, {1.41: 0, 1.5: 1, 1.53: 1, 1.63: 0})
    jolt = curve(seconds, {1.41: 0, 1.5: 1, 1.64: -0.7, 1.8: 0})
    _hold(pose, np.array((0.02, -0.07, 0.035)) * tilt + (0, 0.012 * jolt - 0.007 * nudge, 0),
          np.array((-17, -68, 22)) * tilt + (-3 * jolt - 1.2 * nudge, 0, 0), racked)
    _feed(pose, seconds)
    _trail_forearms(pose)
    pose.scale("spent_shell", HIDDEN)


def _feed(pose: Pose, seconds: float) -> None:
    """The left hand leaves the pump, thumbs three shells into the loading port and returns."""
    port = np.array(action.LOADING_PORT)
    pocket, poised = port + (-0.08, 0.0, -0.14), port + (-0.006, 0.04, -0.042)
    thumb_path = {0.0: FRESH_SHELL, 0.08: FRESH_SHELL + (0.005, 0.04, -0.06)}
    for time in SHELL_TIMES:
        thumb_path.update({time - 0.22: pocket, time - 0.09: poised,
                           time: port + (0, -0.012, 0.004)})
    thumb_path.update({1.28: FRESH_SHELL + (0.005, 0.08, -0.07), 1.4: FRESH_SHELL})
    away = curve(seconds, {0.02: 0, 0.22: 1, 1.2: 1, 1.39: 0})
    pose.turn("hand.L", np.array((-4, 95, -25)) * away)
    pose.turn("fingers.L", np.array((-22, 16, -28)) * away)
    pose.turn("thumb.L", np.array((10, 0, 0)) * away)
    target = pose.deform("gun") @ HOLD @ Vector(curve(seconds, thumb_path))
    thumb_tip = pose.deform("thumb.L") @ HOLD @ Vector(FRESH_SHELL)
    if away > 0:
        to_gun = pose.deform("gun").to_quaternion().inverted()
        to_hand = pose.deform("hand.L").to_quaternion().inverted()
        pose.shift("fresh_shell", to_hand @ (thumb_tip - pose.head("fresh_shell")))
        pose.shift("hand.L", to_gun @ (target - thumb_tip))
    # Each shell comes up nose first, and levels out as it slides into the magazine.
    to_go = min((time - seconds for time in SHELL_TIMES if time > seconds - 0.01), default=0)
    nose = rig.rotation((curve(to_go, {0: -14, 0.15: -48}), 0, 0))
    pose.orient("fresh_shell", pose.deform("gun").to_quaternion() @ nose)
    if not any(time - 0.23 < seconds < time + 0.01 for time in SHELL_TIMES):
        pose.scale("fresh_shell", HIDDEN)


def _raise(pose: Pose, seconds: float) -> None:
    _hold(pose, curve(seconds, {0: (-0.03, 0.08, -0.3), 0.3: (0, 0.02, -0.03),
                                0.52: (0.003, -0.006, 0.007), 0.8: STILL}),
          curve(seconds, {0: (28, 18, 20), 0.34: (3, 6, 6), 0.56: (-1.6, -3, -0.6), 0.8: STILL}))
    _hide_shells(pose)


def _brandish(pose: Pose, seconds: float) -> None:
    """Swings up broadside on, to show the tiger and the jewel, and drops into the aim."""
    _hold(pose, curve(seconds, {0: (-0.03, 0.08, -0.32), 0.24: (0.01, -0.03, 0.0),
                                0.46: (0.014, -0.035, 0.012), 0.68: (0, 0.006, -0.008),
                                0.8: STILL}),
          curve(seconds, {0: (26, 18, 20), 0.26: (-17, -6, 36), 0.46: (-21, -18, 40),
                          0.68: (1.8, 4, -1), 0.8: STILL}),
          curve(seconds, {0.3: 0, 0.4: 1, 0.44: 1, 0.54: 0}))
    _hide_shells(pose)
