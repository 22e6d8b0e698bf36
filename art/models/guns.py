"""The first-person shotgun and Super Gun, in camera space: the eye is at the origin, facing -Y."""

import numpy as np

from kit import export, mesh, paint, rig
from kit.gun import action, clips, finish, hands, tiger, trim

BUDGET = 4500


def build(name: str, transfigured: bool) -> None:
    mesh.empty_scene()
    surfaces = finish.gilded() if transfigured else finish.worn()
    parts = action.parts(surfaces, with_barrel=not transfigured)
    parts += hands.parts(hands.LEFT, surfaces) + hands.parts(hands.RIGHT, surfaces)
    if transfigured:
        parts += tiger.parts(surfaces)
    held = paint.bake_occlusion(mesh.join(parts), reach=0.025, strength=0.6)
    # The shells start out buried in other parts, so they join after the bake.
    model = mesh.join([held, action.shell(surfaces, clips.FRESH_SHELL, "fresh_shell"),
                       action.shell(surfaces, clips.SPENT_SHELL, "spent_shell")], name)
    model.data.transform(clips.HOLD)
    skeleton = clips.skeleton(tiger.MUZZLE_Y if transfigured else action.BARREL_END)
    rig.bind(model, skeleton)
    poses = []
    for clip, seconds, animation in clips.repertoire(flourish=transfigured):
        rig.add_clip(skeleton, clip, seconds, animation)
        poses += [rig.posed(skeleton, animation, time) for time in np.linspace(0, seconds, 28)]
    trim.drop_unseen(model, poses)
    export.glb(name, BUDGET)


build("shotgun", transfigured=False)
build("supergun", transfigured=True)
