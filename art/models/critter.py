"""The temple's critter: data/models/critter.clm, and its eye in data/tale/critter.spheres."""

from kit import export, hit_spheres, mesh, rig
from kit.critter import figure, skeleton
from kit.critter.clips import CLIPS


def main() -> None:
    mesh.empty_scene()
    body = figure.build()
    armature = rig.armature("skeleton", skeleton.bones())
    rig.bind(body, armature)
    for name, clip in CLIPS.items():
        rig.add_clip(armature, name, clip.seconds, clip.animation)
    export.glb("critter", budget=2000)
    hit_spheres.write("critter", [hit_spheres.Sphere("eye", skeleton.EYE, skeleton.EYE_RADIUS)])


main()
