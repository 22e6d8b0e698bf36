// A source file as its reader found it, whatever the format. Nodes are known by their index, and
// never by their name.
#pragma once

#include "engine/core/buffer.h"
#include "engine/model/pose.h"

enum { SOURCE_MAX_MEGABYTES = 512 };

// Where a node is in its parent, in both forms. Only the matrix can hold a shear.
typedef struct {
    Transform transform;
    Mat4 matrix;
} Placing;

typedef struct {
    const char *name;
    int parent; // always an earlier node; -1 for none
    Placing rest;
    bool is_joint; // of a skeleton, whether or not it moves a vertex
} SceneNode;

typedef struct {
    int node;
    Mat4 inverse_bind; // from the mesh to the node
} SceneJoint;

typedef struct {
    Vec3 position, normal;
    Vec2 uvs[MODEL_MAP_COUNT];
    Vec4 colour;
    int joints[MODEL_BONES_PER_VERTEX];    // of its mesh
    float weights[MODEL_BONES_PER_VERTEX]; // the strongest first; they need not add up to 1
} SceneVertex;

// Triangles of one material. With joints it goes where they take it, and otherwise with its node.
typedef struct {
    int node, material;
    int vertex_count, index_count, joint_count;
    SceneVertex *vertices;
    uint32_t *indices;
    const SceneJoint *joints;
} SceneMesh;

typedef struct {
    ModelPart part;
    float opacity;
    bool map_has_alpha;
} SceneMaterial;

typedef enum { TRACK_TRANSLATION, TRACK_ROTATION, TRACK_SCALE, TRACK_KIND_COUNT } TrackKind;
typedef enum { CURVE_LINEAR, CURVE_STEP, CURVE_CUBIC, CURVE_COUNT } Curve;

typedef struct {
    int node;
    TrackKind kind;
    Curve curve;
    int key_count;      // at least 1
    const float *times; // seconds, rising
    const Vec4 *values; // for a cubic curve three a key: the slope in, the value, the slope out
} Track;

typedef struct {
    const char *name;
    float seconds;
    int track_count;
    Track *tracks;
} SceneClip;

// All of it lives in `arena`.
typedef struct {
    const char *path;
    Arena *arena;
    Buffer *warnings;
    Error *error;
    int node_count, mesh_count, material_count, clip_count;
    SceneNode *nodes;
    SceneMesh *meshes;
    SceneMaterial *materials;
    SceneClip *clips;
    int mesh_room, vertex_count, index_count; // of all the meshes
} Scene;

// Each puts the path before its message. A warning is given once, however often it is met.
void scene_warn(Scene *scene, const char *format, ...) PRINTF_LIKE(2);
bool scene_fail(Scene *scene, const char *format, ...) PRINTF_LIKE(2);

// Makes room for its vertices and indices. NULL if the model would be too large.
SceneMesh *scene_add_mesh(Scene *scene, SceneMesh mesh);
// Keeps the vertex's strongest joints.
void scene_add_weight(Scene *scene, SceneVertex *vertex, int joint, float weight);
// By the order of its three corners; zero if it has no area.
Vec3 scene_triangle_facing(const SceneMesh *mesh, const uint32_t *corners);

Placing placing_of_matrix(Mat4 matrix);
