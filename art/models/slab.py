"""A slab of the cave's rock for its bridges: 2 m each way, with a level top at its origin."""

import numpy as np

from kit import crag, dripstone, export, mesh, paint, surfaces


def main() -> None:
    mesh.empty_scene()
    random = np.random.default_rng(4)
    rings = []
    for depth, reach in ((0, 0.93), (0.14, 1.08), (0.55, 1.0), (1.2, 0.62), (2.0, 0.16)):
        angles = np.linspace(0, 2 * np.pi, 12, endpoint=False) + random.uniform(-0.1, 0.1, 12)
        outward = np.column_stack([np.cos(angles), np.sin(angles)])
        square = outward / np.abs(outward).max(axis=1, keepdims=True) ** 0.8
        rough = 1 + random.uniform(-1, 1, (12, 1)) * (0.05 + 0.12 * depth)
        heights = -depth * random.uniform(0.85, 1.15, 12)
        rings.append(np.column_stack([square * reach * rough, heights]))
    slab = crag.hull(np.vstack(rings))
    paint.coat(slab, lambda points, normals: dripstone.streaked(points, normals)
               * np.interp(points[:, 2:], (-2, 0), (0.5, 1.15)), surfaces.flowstone())
    paint.project_uvs(slab, 2)
    export.glb("slab", budget=130)


main()
