"""The Minotaur: data/models/minotaur.clm, and the hit spheres in data/tale/minotaur.spheres."""

from kit import export, hit_spheres, mesh, rig
from kit.minotaur import figure, skeleton, story_clips
from kit.minotaur.clips import CLIPS
from kit.minotaur.spheres import GUESSES


def main() -> None:
    mesh.empty_scene()
    body = figure.build()
    armature = rig.armature("skeleton", skeleton.bones())
    rig.bind(body, armature)
    for name, clip in CLIPS.items():
        rig.add_clip(armature, name, clip.seconds, clip.animation)
    story_clips.add_last(armature, story_clips.FIRST_FORM)
    export.glb("minotaur", budget=9500)
    hit_spheres.write("minotaur", hit_spheres.fit(body, armature, CLIPS, GUESSES))


main()
