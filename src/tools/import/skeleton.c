#include "tools/import/skeleton.h"

#include "engine/core/text.h"

#include "engine/core/matrix.h"
#include <string.h>

// The game asks for these by name, to learn where they are.
static const char *const MARKERS[] = {"palm.R", "eye.L", "eye.R", "muzzle", "gun"};

// What is known of one node.
typedef struct {
    bool moves;     // in some clip
    bool stretches; // its scale is uneven, at rest or in a clip
    bool is_needed; // vertices follow it
    bool is_spare;  // worth keeping if there is room
    int bone;       // its own or the nearest above it; -1 for none
} NodeFacts;

typedef struct {
    Scene *scene;
    Model *model;
    Skeleton *skeleton;
    NodeFacts *facts;
    Placing *rests;
    bool is_bound[MODEL_MAX_BONES]; // a mesh has settled its inverse bind matrix
} Builder;

// From `node` to its `ancestor`, or to the scene if that is -1.
static Mat4 matrix_below(const Scene *scene, const Placing *placings, int node, int ancestor) {
    Mat4 matrix = glms_mat4_identity();
    for (; node != ancestor; node = scene->nodes[node].parent) {
        matrix = mat4_mul(placings[node].matrix, matrix);
    }
    return matrix;
}

Transform skeleton_bone_transform(const Skeleton *skeleton, const Scene *scene, const Model *model,
                                  const Placing *placings, int bone) {
    int node = skeleton->nodes[bone];
    int parent = model->bones[bone].parent;
    int above = parent < 0 ? -1 : skeleton->nodes[parent];
    return scene->nodes[node].parent == above
               ? placings[node].transform
               : placing_of_matrix(matrix_below(scene, placings, node, above)).transform;
}

static bool is_uneven(Vec3 scale) {
    scale = glms_vec3_abs(scale);
    return glms_vec3_max(scale) > 1.001f * glms_vec3_min(scale);
}

static bool can_invert(Mat4 matrix) {
    return fabsf(glms_mat4_det(matrix)) > 1e-24f;
}

static void survey_clips(NodeFacts *facts, const Scene *scene) {
    for (const SceneClip *clip = scene->clips; clip < scene->clips + scene->clip_count; clip++) {
        for (const Track *track = clip->tracks; track < clip->tracks + clip->track_count; track++) {
            facts[track->node].moves = true;
            for (int key = 0; track->kind == TRACK_SCALE && key < track->key_count; key++) {
                Vec4 scale = track->values[track->curve == CURVE_CUBIC ? 3 * key + 1 : key];
                facts[track->node].stretches |= is_uneven(glms_vec3(scale));
            }
        }
    }
}

// For each of its joints, whether it moves a vertex.
static bool *weighted_joints(Arena *arena, const SceneMesh *mesh) {
    bool *weighted = ARENA_NEW(arena, bool, mesh->joint_count);
    for (const SceneVertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count;
         vertex++) {
        for (int i = 0; i < MODEL_BONES_PER_VERTEX && vertex->weights[i] > 0; i++) {
            weighted[vertex->joints[i]] = true;
        }
    }
    return weighted;
}

static bool is_marker(const char *name) {
    for (int i = 0; i < COUNT_OF(MARKERS); i++) {
        if (strcmp(name, MARKERS[i]) == 0) {
            return true;
        }
    }
    return false;
}

static NodeFacts *survey(const Scene *scene) {
    NodeFacts *facts = ARENA_NEW(scene->arena, NodeFacts, scene->node_count);
    survey_clips(facts, scene);
    bool has_skin = false;
    for (const SceneMesh *mesh = scene->meshes; mesh < scene->meshes + scene->mesh_count; mesh++) {
        has_skin |= mesh->joint_count > 0;
        const bool *weighted = weighted_joints(scene->arena, mesh);
        for (int i = 0; i < mesh->joint_count; i++) {
            facts[mesh->joints[i].node].is_needed |= weighted[i];
        }
        int carrier = mesh->joint_count == 0 ? mesh->node : -1;
        while (carrier >= 0 && !facts[carrier].moves) {
            carrier = scene->nodes[carrier].parent;
        }
        if (carrier >= 0) {
            facts[carrier].is_needed = true;
        }
    }
    for (int i = 0; i < scene->node_count; i++) {
        const SceneNode *node = &scene->nodes[i];
        facts[i].stretches |= is_uneven(node->rest.transform.scale);
        facts[i].is_spare = node->is_joint || (facts[i].moves && !has_skin);
        facts[i].is_needed |= is_marker(node->name) && (node->is_joint || scene->clip_count > 0);
    }
    return facts;
}

// Gives its index, or -1 if there is no room.
static int add_bone(Builder *builder, int node, int parent) {
    Model *model = builder->model;
    if (model->bone_count == MODEL_MAX_BONES) {
        return -1;
    }
    int index = model->bone_count++;
    Bone *bone = &model->bones[index];
    Mat4 placed = matrix_below(builder->scene, builder->rests, node, -1);
    *bone =
        (Bone){.parent = parent,
               .inverse_bind = can_invert(placed) ? glms_mat4_inv(placed) : glms_mat4_identity()};
    text_store(bone->name, sizeof bone->name, text_of(builder->scene->nodes[node].name));
    builder->skeleton->nodes[index] = node;
    builder->is_bound[index] = false;
    bone->rest =
        skeleton_bone_transform(builder->skeleton, builder->scene, model, builder->rests, index);
    return index;
}

// A node that stretches cannot be folded into a bone below it, which would need a shear.
static bool choose_bones(Builder *builder, bool with_spares) {
    const Scene *scene = builder->scene;
    bool *is_bone = ARENA_NEW(scene->arena, bool, scene->node_count);
    bool *holds_bone = ARENA_NEW(scene->arena, bool, scene->node_count);
    for (int i = scene->node_count - 1; i >= 0; i--) {
        NodeFacts node = builder->facts[i];
        is_bone[i] =
            node.is_needed || (with_spares && node.is_spare) || (node.stretches && holds_bone[i]);
        if (scene->nodes[i].parent >= 0) {
            holds_bone[scene->nodes[i].parent] |= is_bone[i] || holds_bone[i];
        }
    }
    builder->model->bone_count = 0;
    for (int i = 0; i < scene->node_count; i++) {
        int parent = scene->nodes[i].parent;
        int above = parent < 0 ? -1 : builder->facts[parent].bone;
        builder->facts[i].bone = is_bone[i] ? add_bone(builder, i, above) : above;
        if (is_bone[i] && builder->facts[i].bone < 0) {
            return false;
        }
    }
    return true;
}

static bool are_alike(Mat4 a, Mat4 b) {
    float apart = 0;
    float size = 0;
    for (int column = 0; column < 4; column++) {
        apart += glms_vec4_distance(a.col[column], b.col[column]);
        size += vec3_norm(glms_vec3(a.col[column]));
    }
    return apart <= 1e-3f * size;
}

// A bone has one inverse bind matrix. Where two skins disagree, the second gets a twin of the bone,
// which hangs on it. Gives -1 if there is no room.
static int bind_bone(Builder *builder, int node, Mat4 inverse_bind) {
    Model *model = builder->model;
    int first = builder->facts[node].bone;
    int bone = first;
    while (
        bone < model->bone_count &&
        (builder->skeleton->nodes[bone] != node ||
         (builder->is_bound[bone] && !are_alike(model->bones[bone].inverse_bind, inverse_bind)))) {
        bone++;
    }
    bone = bone < model->bone_count ? bone : add_bone(builder, node, first);
    if (bone >= 0 && !builder->is_bound[bone]) {
        builder->is_bound[bone] = true;
        model->bones[bone].inverse_bind = inverse_bind;
    }
    return bone;
}

// A skin may be bound lying down, or far from where its skeleton rests. The game measures a model
// by its vertices, so they are taken to where a bone rests, or to where it already has others.
static Mat4 choose_placement(const Builder *builder, const SceneJoint *joints, const bool *weighted,
                             int count) {
    int best = -1;
    int best_rank = 2 * MODEL_MAX_BONES;
    for (int i = 0; i < count; i++) {
        int bone = builder->facts[joints[i].node].bone;
        int rank = weighted[i] ? bone + (builder->is_bound[bone] ? 0 : MODEL_MAX_BONES) : best_rank;
        best = rank < best_rank ? i : best;
        best_rank = int_min(rank, best_rank);
    }
    if (best < 0) {
        return glms_mat4_identity();
    }
    Mat4 inverse_bind = builder->model->bones[builder->facts[joints[best].node].bone].inverse_bind;
    Mat4 placement = mat4_mul(glms_mat4_inv(inverse_bind), joints[best].inverse_bind);
    return can_invert(inverse_bind) && can_invert(placement) ? placement : glms_mat4_identity();
}

static bool bind_joints(Builder *builder, Binding *binding, const SceneJoint *joints,
                        const bool *weighted, int count) {
    binding->placement = choose_placement(builder, joints, weighted, count);
    binding->bones = ARENA_NEW(builder->scene->arena, int, count);
    Mat4 to_mesh = glms_mat4_inv(binding->placement);
    for (int i = 0; i < count; i++) {
        if (weighted[i]) {
            binding->bones[i] =
                bind_bone(builder, joints[i].node, mat4_mul(joints[i].inverse_bind, to_mesh));
        }
        if (binding->bones[i] < 0) {
            return false;
        }
    }
    return true;
}

static bool bind_mesh(Builder *builder, const SceneMesh *mesh, Binding *binding) {
    const Scene *scene = builder->scene;
    *binding = (Binding){.carrier = -1};
    if (mesh->joint_count > 0) {
        return bind_joints(builder, binding, mesh->joints, weighted_joints(scene->arena, mesh),
                           mesh->joint_count);
    }
    int bone = builder->facts[mesh->node].bone;
    SceneJoint joint = {bone < 0 ? -1 : builder->skeleton->nodes[bone]};
    binding->placement = joint.inverse_bind =
        matrix_below(scene, builder->rests, mesh->node, joint.node);
    if (bone < 0) {
        return true;
    }
    bool bound = bind_joints(builder, binding, &joint, (bool[]){true}, 1);
    binding->carrier = binding->bones[0];
    return bound;
}

// Skins come first, since a rigid mesh can suit itself to any bone.
static bool build(Builder *builder, bool with_spares) {
    const Scene *scene = builder->scene;
    bool fits = choose_bones(builder, with_spares);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < scene->mesh_count && fits; i++) {
            if ((scene->meshes[i].joint_count > 0) == (pass == 0)) {
                fits = bind_mesh(builder, &scene->meshes[i], &builder->skeleton->bindings[i]);
            }
        }
    }
    return fits;
}

static void warn_of_spares(const Builder *builder) {
    Scene *scene = builder->scene;
    Path names = {0};
    for (int i = 0; i < scene->node_count; i++) {
        int bone = builder->facts[i].bone;
        if (builder->facts[i].is_spare && (bone < 0 || builder->skeleton->nodes[bone] != i)) {
            names =
                path_format("%s%s%s", names.text, names.text[0] ? ", " : "", scene->nodes[i].name);
        }
    }
    scene_warn(scene, "has more than %d bones, so those that move no vertex are left out: %s",
               MODEL_MAX_BONES, names.text);
}

bool skeleton_build(Skeleton *skeleton, Scene *scene, Model *model) {
    Builder builder = {scene, model, skeleton, survey(scene),
                       ARENA_NEW(scene->arena, Placing, scene->node_count)};
    for (int i = 0; i < scene->node_count; i++) {
        builder.rests[i] = scene->nodes[i].rest;
    }
    skeleton->bindings = ARENA_NEW(scene->arena, Binding, scene->mesh_count);
    model->bones = ARENA_NEW(scene->arena, Bone, MODEL_MAX_BONES);
    if (build(&builder, true)) {
        return true;
    }
    if (!build(&builder, false)) {
        return scene_fail(scene,
                          "has more than %d bones that move its vertices; merge or remove some",
                          MODEL_MAX_BONES);
    }
    warn_of_spares(&builder);
    return true;
}
