"""A frostmane's ruff of ice, about the root of a prowler's neck."""

import math

import numpy as np

from kit import export, mesh, paint


def main() -> None:
    mesh.empty_scene()
    rng, shards = np.random.default_rng(2), []
    # Each row lies farther back, and is shorter, so that the haunches show bare.
    for y, count, length, sweep in ((-0.14, 13, 0.3, 0.25), (0, 11, 0.42, 0.55),
                                    (0.17, 8, 0.3, 1.0)):
        for angle in np.linspace(-2.5, 2.5, count) + rng.normal(0, 0.08, count):
            out = np.array([math.sin(angle), 0, math.cos(angle)])
            root = out * (0.11, 0, 0.14) + (0, y, -0.08)
            along = (out + (0, sweep, 0)) * length * rng.uniform(0.7, 1.15) * 1.15
            along *= 0.8 + 0.2 * math.cos(angle)
            shard = mesh.tube([root, root + 0.45 * along, root + along], [0.04, 0.052, 0], 4, False)
            shards.append(paint.coat(
                mesh.flat(mesh.weld(shard)),
                lambda p, _: paint.mix((0.02, 0.12, 0.4), (0.4, 0.75, 1),
                                       3.2 * np.hypot(p[:, 0], p[:, 2] + 0.08) - 0.45),
                paint.material("ice", 0.25, emissive=(0.02, 0.12, 0.26))))
    mesh.join(shards)
    export.glb("mane", 400)


main()
