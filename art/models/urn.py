"""The urn that breaks when it is shot, and what is left of it."""

from kit import export, mesh
from kit.furniture import vessels

for build in (vessels.urn, vessels.broken_urn):
    mesh.empty_scene()
    build()
    export.glb(build.__name__, 160)
