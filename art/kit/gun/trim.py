"""Removes the faces of a first-person model that no clip ever turns toward the eye."""

import numpy as np

from kit import paint, relief, rig
from kit.mesh import Object

# Faces this far past edge-on (as a cosine) are kept too, since the game sways the gun.
MARGIN = 0.12


def drop_unseen(model: Object, poses: list[rig.Pose]) -> None:
    faces = model.data.polygons
    centres = np.array([face.center for face in faces])
    normals = np.array([face.normal for face in faces])
    leaders = np.array([max(model.data.vertices[face.vertices[0]].groups,
                            key=lambda share: share.weight).group for face in faces])
    seen = np.zeros(len(faces), bool)
    for pose in poses:
        eyes = np.array([pose.deform(bone.name).inverted().translation
                         for bone in model.vertex_groups])
        to_eye = eyes[leaders] - centres
        seen |= (to_eye * normals).sum(axis=1) > -MARGIN * np.linalg.norm(to_eye, axis=1)
    # Normals are restored afterwards, or those beside a hole would tilt away from it.
    shading = paint.corners(model)[1][np.repeat(seen, [face.loop_total for face in faces])]
    relief.cull(model, lambda face: not seen[face.index])
    model.data.normals_split_custom_set(shading.tolist())
