"""The Talking Cock: a golden clockwork rooster on a carved plinth.

The bird is built with its feet at z = 0, and lifted on to the plinth last.
"""

import math

import numpy as np
from mathutils import Vector

from kit import export, masonry, mesh, paint, relief, rig, sculpt
from kit.mesh import Object, Point

GOLD = (0.84, 0.5, 0.1)
PALE_GOLD = (0.9, 0.66, 0.22)
COPPER = (0.66, 0.27, 0.07)
CRIMSON = (0.62, 0.035, 0.025)
IVORY = (0.82, 0.78, 0.62)
INK = (0.03, 0.022, 0.02)
GRANITE = (0.36, 0.36, 0.37)
GLIMMER = (0.035, 0.017, 0.002)  # keeps the gold warm in the dark of the cave

PLINTH_HEIGHT = 0.9
NECK = (0, -0.16, 0.8)
DIAL = (0, -0.272, 0.5)
KEY = (0, 0.05, 0.6)
TAIL = (0, 0.2, 0.56)
# Each gear on the left flank is (centre, radius, teeth, teeth passed in one loop).
GEARS = (((0.182, -0.055, 0.49), 0.082, 10, 10), ((0.186, 0.06, 0.535), 0.052, 6, -12))
LOOP_SECONDS = 4.0


def gold(part: Object, bone: str, colour: paint.Colour = GOLD) -> Object:
    rig.pin(part, bone)
    return paint.coat(part, colour, paint.material("gold", 0.32, 0.85, GLIMMER))


def enamel(part: Object, bone: str, colour: paint.Colour) -> Object:
    rig.pin(part, bone)
    return paint.coat(part, colour, paint.material("enamel", 0.3))


def mirror_image(part: Object) -> Object:
    twin = mesh.place(mesh.copy(part), scale=(-1, 1, 1))
    for group in twin.vertex_groups:
        group.name = group.name.replace(".L", ".R")
    return twin


def bezier(points: list[Point], count: int) -> np.ndarray:
    t = np.linspace(0, 1, count)[:, None]
    order = len(points) - 1
    return np.sum([math.comb(order, i) * t ** i * (1 - t) ** (order - i) * np.array(point)
                   for i, point in enumerate(points)], axis=0)


def feather(path: np.ndarray, widths: Point, facing: Point, two_sided: bool = False) -> Object:
    """A blade of beaten metal, creased along its quill."""
    rings = []
    for point, along, width in zip(path, np.gradient(path, axis=0), widths):
        across = np.array(Vector(np.cross(facing, along)).normalized()) * width / 2
        ridge = np.array(Vector(np.cross(along, across)).normalized()) * width * 0.2
        rings.append([point + across, point + ridge, point - across, point - ridge][:3 + two_sided])
    return mesh.smooth(mesh.weld(mesh.loft(rings, caps=False, closed=two_sided)), 35)


def body() -> list[Object]:
    clay = sculpt.Clay(mirrored=True)
    clay.use(blend=0.05)
    clay.ball((0, 0, 0.455), (0.15, 0.22, 0.15), (-8, 0, 0))
    clay.ball((0, -0.115, 0.51), (0.14, 0.145, 0.165))
    clay.limb((0, 0.1, 0.48), TAIL, 0.1, 0.055)
    clay.limb((0, -0.12, 0.6), NECK, 0.085, 0.04)
    clay.limb((0.07, 0.0, 0.37), (0.075, 0.035, 0.25), 0.065, 0.026)
    parts = [gold(mesh.smooth(clay.to_object("body", 0.012, 420)), "body")]
    # Hackles: three collars of feathers, each lying over the one below.
    for bone, top, bottom, inner, outer, colour in (
            ("body", (-0.135, 0.73), (-0.11, 0.585), 0.075, 0.168, COPPER),
            ("body", (-0.155, 0.81), (-0.13, 0.66), 0.052, 0.128, GOLD),
            ("head", (-0.17, 0.9), (-0.15, 0.75), 0.042, 0.092, PALE_GOLD)):
        for x, y in relief.circle(1, 10, top[1] * 31):
            out = np.array((x, y, 0))
            root, tip = out * inner + (0, *top), out * outer + (0, *bottom)
            tip[2] += 0.045 * max(-y, 0)  # clear of the dial
            path = np.array([root, root * 0.42 + tip * 0.58 + out * 0.006, tip])
            parts.append(gold(feather(path, (inner * 0.6, outer * 0.62, 0), out), bone, colour))
    return parts


def head() -> list[Object]:
    def in_profile(outline: list[tuple[float, float]], thickness: float) -> Object:
        return mesh.place(relief.slab(outline, thickness, 0.007), turn=relief.FACE_LEFT)

    comb = [(-0.245, 0.925), (-0.15, 0.935), (-0.06, 0.925), (-0.04, 0.975), (-0.09, 0.98),
            (-0.07, 1.05), (-0.13, 1.015), (-0.135, 1.1), (-0.178, 1.025), (-0.21, 1.09),
            (-0.22, 1.01), (-0.268, 1.04), (-0.252, 0.98), (-0.283, 0.975)]
    wattle = [(-0.245, 0.885), (-0.268, 0.81), (-0.255, 0.775), (-0.225, 0.775), (-0.208, 0.81),
              (-0.215, 0.88)]
    upper = mesh.tube([(0, -0.235, 0.912), (0, -0.29, 0.912), (0, -0.335, 0.89)], (0.027, 0.017, 0),
                      5, caps=False)
    lower = mesh.tube([(0, -0.23, 0.888), (0, -0.31, 0.872)], (0.02, 0), 4, caps=False)
    eye = mesh.place(mesh.lathe([(0.017, 0), (0, 0.016)], 6, False), (0.05, -0.205, 0.918),
                     (90, 0, 65))
    rig.pin(eye, "head")
    socket = mesh.place(relief.raised(relief.circle(0.03, 6), 0.016, 0.006), (0.036, -0.198, 0.918),
                        (90, 0, 65))
    left = [paint.coat(eye, CRIMSON, paint.material("ruby", 0.2, emissive=(1.0, 0.03, 0.03))),
            enamel(socket, "head", INK),
            enamel(mesh.place(mesh.smooth(in_profile(wattle, 0.018)), (0.02, 0, 0)), "jaw",
                   CRIMSON)]
    return [gold(mesh.ellipsoid((0.053, 0.072, 0.06), (0, -0.185, 0.905)), "head"),
            enamel(in_profile(comb, 0.026), "head", CRIMSON),
            gold(mesh.weld(upper), "head", PALE_GOLD), gold(mesh.weld(lower), "jaw", PALE_GOLD),
            *left, *map(mirror_image, left)]


def tail() -> list[Object]:
    parts = []
    # Each sickle is (how far it fans out sideways, its rise, its reach, where its tip hangs).
    for fan, rise, reach, drop, colour in (
            (0, 0.7, 0.45, 0.06, PALE_GOLD), (0.07, 0.56, 0.41, -0.1, GOLD),
            (0.13, 0.4, 0.35, -0.2, COPPER), (0.16, 0.24, 0.27, -0.27, GOLD),
            (0.17, 0.1, 0.15, -0.3, PALE_GOLD)):
        path = TAIL + bezier([(fan * 0.2, -0.02, -0.02), (fan * 0.4, 0.02, rise),
                              (fan, reach * 1.15, rise * 0.95), (fan * 1.3, reach, drop)], 10)
        widths = np.array((0.4, 0.7, 0.9, 1, 1, 1, 0.95, 0.8, 0.55, 0)) * (0.065 + 0.04 * rise)
        parts.append(gold(feather(path, widths, (1, 0, 0), two_sided=True), "tail", colour))
    return parts + [mirror_image(part) for part in parts[1:]]


def flank() -> list[Object]:
    """The left wing, with the works open at its shoulder, and the left leg."""
    parts = []
    for index in range(5):
        path = bezier([(0.15, -0.06, 0.52 - 0.03 * index), (0.215, 0.1, 0.52 - 0.042 * index),
                       (0.14 + 0.008 * index, 0.33 - 0.025 * index, 0.47 - 0.052 * index)], 4)
        parts.append(gold(feather(path, (0.04, 0.07, 0.066, 0), (1, 0, 0), two_sided=True),
                          "body", (PALE_GOLD, COPPER)[index % 2]))
    for index, (centre, radius, teeth, _) in enumerate(GEARS):
        bone = f"gear{index}.L"
        cogs = relief.circle([radius, radius, radius * 0.78, radius * 0.78], teeth * 4)
        casing = mesh.lathe([(radius * 1.4, -0.07), (radius * 1.13, 0.004)], 12, caps=False)
        wheel = [gold(casing, "body", COPPER),
                 enamel(relief.sheet(relief.circle(radius * 1.13, 12), 0.004), "body", INK),
                 gold(relief.sheet(cogs, 0.014), bone, PALE_GOLD),
                 gold(mesh.lathe([(radius * 0.22, 0.014), (0, 0.034)], 5, False), bone, COPPER)]
        window = np.array([(0.28, -0.1), (0.56, -0.28), (0.63, 0), (0.56, 0.28), (0.28, 0.1)])
        wheel += [enamel(mesh.place(relief.sheet(window * radius, 0.016), turn=(0, 0, degrees)),
                         bone, INK) for degrees in range(0, 360, 90)]
        parts += [mesh.place(part, centre, relief.FACE_LEFT) for part in wheel]
    ankle = np.array((0.08, 0, 0.025))
    shank = mesh.tube([(0.075, 0.035, 0.26), (0.076, 0.04, 0.215), (0.077, 0.03, 0.18), ankle],
                      (0.02, 0.031, 0.016, 0.018), 5, caps=False)
    toes = [mesh.tube([ankle, ankle + np.multiply(toe, 0.6), ankle + toe + (0, 0, -0.025)],
                      (0.017, 0.016, 0), 3, caps=False)
            for toe in ((0, -0.15, 0), (0.09, -0.1, 0), (-0.065, -0.11, 0), (0, 0.09, 0))]
    spur = mesh.tube([(0.078, 0.015, 0.1), (0.07, 0.09, 0.125)], (0.012, 0), 3, caps=False)
    return parts + [gold(mesh.smooth(mesh.weld(part)), "body") for part in (shank, spur, *toes)]


def dial() -> list[Object]:
    def hand(length: float) -> list[tuple[float, float]]:
        return [(0, -0.016), (0.009, length * 0.3), (0, length), (-0.009, length * 0.3)]

    case = mesh.lathe([(0.105, -0.06), (0.104, 0.006), (0.093, 0.016), (0.085, 0)], 14, caps=False)
    parts = [gold(case, "body", PALE_GOLD),
             enamel(relief.sheet(relief.circle(0.087, 14)), "body", IVORY),
             enamel(relief.sheet(hand(0.074), 0.008), "minute_hand", INK),
             enamel(mesh.place(relief.sheet(hand(0.05), 0.005), turn=(0, 0, 55)), "body", INK)]
    for hour, outward in enumerate(relief.circle(1, 12)):
        mark = relief.stroke([outward * 0.06, outward * 0.078], 0.005 if hour % 3 else 0.011)
        parts.append(enamel(mesh.place(mark, (0, 0, 0.003)), "body", INK))
    return [mesh.place(part, DIAL, relief.FACE_FRONT) for part in parts]


def key() -> list[Object]:
    loop = mesh.lathe([(0.026, 0), (0.037, -0.012), (0.05, 0), (0.037, 0.012), (0.026, 0)], 7,
                      caps=False)
    bow = mesh.place(mesh.smooth(loop), (0, 0.046, 0.17), relief.FACE_LEFT)
    parts = [mesh.lathe([(0.035, -0.02), (0.013, 0.03), (0.012, 0.18), (0, 0.2)], 6, caps=False),
             bow, mesh.place(mesh.copy(bow), turn=(0, 0, 180))]
    return [gold(mesh.place(part, KEY), "key", PALE_GOLD) for part in parts]


def plinth() -> Object:
    sides = 8
    parts = [masonry.stone(masonry.column(
        [(0.508, 0), (0.508, 0.12), (0.49, 0.14), (0.44, 0.14), (0.44, 0.2), (0.37, 0.27),
         (0.37, 0.68), (0.46, 0.78), (0.46, 0.86), (0.42, PLINTH_HEIGHT), (0, PLINTH_HEIGHT)],
        sides), GRANITE)]
    for face in range(sides):
        tablet = relief.raised([(-0.115, -0.17), (0.115, -0.17), (0.115, 0.1), (0, 0.18),
                                (-0.115, 0.1)], 0.02, 0.015)
        parts.append(masonry.stone(masonry.on_face(tablet, 0.37, 0.47, face * 45), GRANITE))
        parts.append(masonry.stone(masonry.on_face(masonry.letter(face, 0.18), 0.393, 0.455,
                                                   face * 45), INK))
    whole = paint.bake_occlusion(mesh.join(parts), 0.2, 0.7, inset=0.03)
    rig.pin(whole, "plinth")
    return masonry.pitted(whole)


def skeleton() -> Object:
    def bone(name: str, pivot: Point, parent: str) -> rig.Bone:
        lifted = np.add(pivot, (0, 0, PLINTH_HEIGHT))
        return rig.Bone(name, lifted, lifted + (0, 0, 0.1), parent)

    return rig.armature("rig", rig.mirrored([
        bone("body", (0, 0, 0), ""), bone("head", NECK, "body"),
        bone("jaw", (0, -0.225, 0.89), "head"), bone("tail", TAIL, "body"),
        bone("key", KEY, "body"), bone("minute_hand", DIAL, "body"),
        *(bone(f"gear{index}.L", gear[0], "body") for index, gear in enumerate(GEARS)),
        bone("plinth", (0, 0, -PLINTH_HEIGHT), "")]))


def idle(pose: rig.Pose, seconds: float) -> None:
    phase = seconds / LOOP_SECONDS
    ticks, within = divmod(phase * 12, 1)
    escapement = (ticks + min(within * 3, 1)) / 12
    pose.turn("key", (0, 0, 360 * phase))
    pose.turn("minute_hand", (0, -360 * escapement, 0))  # anticlockwise: it runs time backward
    for index, (_, _, teeth, passed) in enumerate(GEARS):
        for side in "LR":
            pose.turn(f"gear{index}.{side}", (360 * escapement * passed / teeth, 0, 0))
    ahead, left, right, cocked, crowing = ((0, 0, 0), (4, 0, 38), (0, 0, -34), (6, -14, -22),
                                           (-16, 0, 0))
    pose.turn("head", rig.curve(seconds, {
        0.3: ahead, 0.42: left, 1.2: left, 1.35: right, 1.9: right, 2.0: cocked, 2.6: cocked,
        2.75: crowing, 3.5: crowing, 3.65: ahead}))
    pose.turn("jaw", (rig.curve(seconds, {2.8: 0, 2.9: 18, 3.0: 2, 3.1: 20, 3.35: 20, 3.45: 0}),
                      0, 0))
    pose.turn("tail", (rig.curve(seconds, {2.6: 0, 2.8: 6, 3.5: 6, 3.7: 0}), 0, 0))


mesh.empty_scene()
left_side = flank()
bird = mesh.join([*body(), *head(), *tail(), *left_side, *map(mirror_image, left_side), *dial(),
                  *key()])
paint.bake_occlusion(bird, 0.1, 0.55, inset=0.01)
treasure = mesh.join([mesh.place(bird, (0, 0, PLINTH_HEIGHT)), plinth()], "treasure")
armature = skeleton()
rig.bind(treasure, armature)
rig.add_clip(armature, "idle", LOOP_SECONDS, idle)
export.glb("treasure", 3000)
