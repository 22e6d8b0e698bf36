"""The critter that shuts its eye: data/models/peeper.clm, and data/tale/peeper.spheres."""

from kit import export, hit_spheres, mesh, rig
from kit.peeper import figure, skeleton
from kit.peeper.clips import CLIPS


def main() -> None:
    mesh.empty_scene()
    body = figure.build()
    armature = rig.armature("skeleton", skeleton.bones())
    rig.bind(body, armature)
    for name, clip in CLIPS.items():
        rig.add_clip(armature, name, clip.seconds, clip.animation)
    export.glb("peeper", budget=1600)
    hit_spheres.write("peeper", [hit_spheres.Sphere("head", skeleton.EYE, 0.42)])


main()
