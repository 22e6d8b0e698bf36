"""The Minotaur's second form: data/models/inferno.clm, and data/tale/inferno.spheres."""

import numpy as np

from kit import export, hit_spheres, mesh, rig
from kit.hit_spheres import Sphere
from kit.minotaur import burning, skeleton, story_clips
from kit.minotaur.burning_clips import CLIPS, SIZE
from kit.minotaur.spheres import GUESSES


def main() -> None:
    mesh.empty_scene()
    body = burning.build()
    armature = rig.armature("skeleton", skeleton.bones())
    rig.bind(body, armature)
    for name, clip in CLIPS.items():
        rig.add_clip(armature, name, clip.seconds, clip.animation)
    story_clips.add_last(armature, story_clips.SECOND_FORM)
    # The clips are written for the first form's size, so he grows only after the fitting.
    spheres = hit_spheres.fit(body, armature, CLIPS, GUESSES, miss_cost=1.4)
    rig.enlarge(body, armature, SIZE)
    export.glb("inferno", budget=10000)
    hit_spheres.write("inferno", [Sphere(bone, np.multiply(centre, SIZE), radius * SIZE)
                                  for bone, centre, radius in spheres])


main()
