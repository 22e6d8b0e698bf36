"""The cave's furniture: crystal, cave_pillar and stalactite in data/models."""

import numpy as np

from kit import dripstone, export, mesh, paint, surfaces


def main() -> None:
    mesh.empty_scene()
    dripstone.crystal()
    export.glb("crystal", budget=120)

    mesh.empty_scene()
    paint.project_uvs(paint.coat(dripstone.column(), dripstone.streaked, surfaces.flowstone()), 3)
    export.glb("cave_pillar", budget=300)

    mesh.empty_scene()
    paint.coat(dripstone.stalactites(),
               lambda points, normals: dripstone.streaked(points, normals)
               * np.interp(points[:, 2:], (-2, 0), (1.2, 0.55)), paint.material("dripstone"))
    export.glb("stalactite", budget=70)


main()
