"""The cave's furniture: crystal, cave_pillar, stalactite and stalagmite in data/models."""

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

    mesh.empty_scene()
    paint.coat(dripstone.stalagmites(),
               lambda points, normals: dripstone.streaked(points, normals)
               * np.interp(points[:, 2:], (0, 1.8), (0.5, 1.3)), paint.material("dripstone"))
    export.glb("stalagmite", budget=70)


main()
