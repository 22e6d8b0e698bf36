"""What follows thread in the Ossuary: data/models/gleaner.clm, and data/tale/gleaner.spheres."""

from kit import export, hit_spheres, mesh, rig
from kit.gleaner import figure, skeleton
from kit.gleaner.clips import CLIPS
from kit.hit_spheres import Sphere

# No shot hurts it, so these only say where pellets chip it.
SPHERES = [Sphere("head", skeleton.HEAD, 0.3), Sphere("chest", skeleton.SPINDLE, 0.55),
           Sphere("hips", skeleton.HIPS, 0.4),
           *hit_spheres.mirrored([Sphere("arm.L", skeleton.ELBOW, 0.2),
                                  Sphere("hand.L", skeleton.WRIST, 0.2)])]


def main() -> None:
    mesh.empty_scene()
    body = figure.build()
    armature = rig.armature("skeleton", skeleton.bones())
    rig.bind(body, armature)
    for name, clip in CLIPS.items():
        rig.add_clip(armature, name, clip.seconds, clip.animation)
    export.glb("gleaner", budget=5200)
    hit_spheres.write("gleaner", SPHERES)


main()
