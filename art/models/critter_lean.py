"""The critter with a third of its triangles, for hatchlings, crowds and the distance."""

from kit import export, mesh, rig
from kit.critter import figure, skeleton
from kit.critter.clips import CLIPS


def main() -> None:
    mesh.empty_scene()
    body = mesh.decimate(figure.build(), 680)
    armature = rig.armature("skeleton", skeleton.bones())
    rig.bind(body, armature)
    for name, clip in CLIPS.items():
        rig.add_clip(armature, name, clip.seconds, clip.animation)
    export.glb("critter_lean", budget=720)


main()
