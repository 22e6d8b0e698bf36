"""The fire bowl, and what tells the temple's rooms apart. All but the bowl stand against a wall
at y = 0 and reach about half a metre from it at most, toward -Y, since nothing bumps into them."""

from kit import export, mesh
from kit.furniture import banner, cogs, idol, roots, skull_rack, vessels

for name, build, budget in (("beacon", vessels.beacon, 408), ("urns", vessels.urns, 260),
                            ("banner", banner.build, 260), ("roots", roots.build, 260),
                            ("cogs", cogs.build, 260), ("idol", idol.build, 260),
                            ("skull_rack", skull_rack.build, 297)):
    mesh.empty_scene()
    build()
    export.glb(name, budget)
