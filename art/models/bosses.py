"""Dungeon Revival's bosses: data/models/{toad,penguin,sphinx,snowball}.clm."""

from kit import export, mesh
from kit.toys import penguin, puppet, sphinx, toad
from kit.toys.boss_clips import acts
from kit.toys.shapes import WHITE, ball, coat, fade

puppet.make("toad", toad.TOY, acts("leap", "pant"), budget=3000)
puppet.make("penguin", penguin.TOY, acts("throw", "slide", "leap"), budget=3000)
puppet.make("sphinx", sphinx.TOY, acts("throw"), budget=3000)

mesh.empty_scene()
LUMPS = ((0.5, 0.3, 0.3), (-0.45, 0.4, 0.1), (0, -0.55, 0.3), (-0.2, 0, 0.6), (0.3, -0.3, -0.45))
mesh.join([coat(part, fade((0.1, 0.35, 0.9), WHITE, -0.6, 0.8))
           for part in (ball(0.9, (0, 0, 0), 12, 8), *(ball(0.38, at) for at in LUMPS))],
          "snowball")
export.glb("snowball", 600)
