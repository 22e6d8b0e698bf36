"""The island's pack hunter: data/models/prowler.clm, and data/tale/prowler.spheres."""

from kit import export, hit_spheres, mesh, rig
from kit.hit_spheres import Sphere
from kit.prowler import figure, skeleton
from kit.prowler.clips import CLIPS

# Its legs are too thin for spheres to follow closely, so the fit errs in the player's favour.
MISS_COST = 1.58

# Where the search for the spheres starts.
MIDDLE_SPHERES = [
    Sphere("head", (0, -0.78, 0.9), 0.14),
    Sphere("neck", (0, -0.48, 0.87), 0.25),
    Sphere("chest", (0, -0.18, 0.8), 0.28),
    Sphere("hips", (0, 0.12, 0.82), 0.17),
    Sphere("hips", (0, 0.42, 0.76), 0.2),
    Sphere("brush", (0, 0.8, 0.66), 0.12),
]
LEFT_SPHERES = [
    Sphere("forearm.L", (0.14, -0.25, 0.5), 0.1),
    Sphere("forearm.L", (0.13, -0.28, 0.3), 0.07),
    Sphere("thigh.L", (0.12, 0.37, 0.56), 0.12),
    Sphere("shin.L", (0.13, 0.5, 0.33), 0.07),
    Sphere("paw.L", (0.125, -0.33, 0.1), 0.08),
    Sphere("foot.L", (0.13, 0.53, 0.13), 0.08),
]


def main() -> None:
    mesh.empty_scene()
    body = figure.build()
    armature = rig.armature("skeleton", skeleton.bones())
    rig.bind(body, armature)
    for name, clip in CLIPS.items():
        rig.add_clip(armature, name, clip.seconds, clip.animation)
    export.glb("prowler", budget=1800)
    guesses = MIDDLE_SPHERES + hit_spheres.mirrored(LEFT_SPHERES)
    hit_spheres.write("prowler", hit_spheres.fit(body, armature, CLIPS, guesses, MISS_COST))


main()
