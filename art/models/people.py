"""Mark, Ivy and Ah Beng, who share a skeleton."""

from kit import export, mesh, rig
from kit.human import ah_beng, clips, ivy, mark, skeleton

for name, build, repertoire, scale in (("mark", mark.build, clips.MARK, 1.0),
                                       ("ivy", ivy.build, clips.IVY, 0.93),
                                       ("ah_beng", ah_beng.build, clips.AH_BENG, 0.93)):
    mesh.empty_scene()
    body = build()
    armature = rig.armature("skeleton", skeleton.bones())
    rig.bind(body, armature)
    for title, clip in repertoire.items():
        rig.add_clip(armature, title, clip.seconds, clip.animation)
    rig.enlarge(body, armature, scale)
    export.round_clips(export.glb(name, budget=6000))
