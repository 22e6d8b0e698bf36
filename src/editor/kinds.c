#include "editor/kinds.h"

#include <string.h>

const Kind KINDS[] = {
    {"watcher", FAMILY_CREATURES},
    {"hatchling", FAMILY_CREATURES, "count 3 ring 0.8"},
    {"ember", FAMILY_CREATURES},
    {"prowler", FAMILY_CREATURES},
    {"frostmane", FAMILY_CREATURES},
    {"peeper", FAMILY_CREATURES},
    {"gazer", FAMILY_CREATURES},
    {"gleaner", FAMILY_CREATURES},
    {"minotaur", FAMILY_BOSSES},
    {"inferno", FAMILY_BOSSES},
    {"fugitive", FAMILY_BOSSES, NULL, SPREAD_WAY},
    {"bridge", FAMILY_COLLAPSES},
    {"rockfall", FAMILY_COLLAPSES},
    {"cave_in", FAMILY_COLLAPSES, "when never", SPREAD_WAY},
    {"stalactite", FAMILY_COLLAPSES},
    {"figure", FAMILY_PEOPLE, "of ivy thread watching"},
    {"cue", FAMILY_PEOPLE, "of @figure"},
    {"plate", FAMILY_SWITCHES},
    {"lever", FAMILY_SWITCHES},
    {"wheel", FAMILY_SWITCHES},
    {"target", FAMILY_SWITCHES},
    {"zone", FAMILY_SWITCHES, "radius 3"},
    {"seal", FAMILY_SWITCHES},
    {"beacon", FAMILY_SWITCHES},
    {"hearth", FAMILY_SWITCHES},
    {"cresset", FAMILY_SWITCHES},
    {"urn", FAMILY_SWITCHES},
    {"door", FAMILY_WAYS, "when never"},
    {"exit", FAMILY_WAYS, "door"},
    {"mover", FAMILY_WAYS, "rise 1.5 when never"},
    {"leaf", FAMILY_WAYS, "height 1"},
    {"barrier", FAMILY_WAYS, "until never"},
    {"belt", FAMILY_MACHINES, NULL, SPREAD_AREA},
    {"hammer", FAMILY_MACHINES, "height 1"},
    {"cage", FAMILY_MACHINES},
    {"pan", FAMILY_MACHINES},
    {"chain", FAMILY_MACHINES, NULL, SPREAD_PATH},
    {"rope", FAMILY_MACHINES, NULL, SPREAD_PATH},
    {"groove", FAMILY_MACHINES, NULL, SPREAD_PATH},
    {"pool", FAMILY_WATER, NULL, SPREAD_AREA},
    {"raft", FAMILY_WATER, "on @pool"},
    {"spout", FAMILY_WATER, "into @pool height ^3"},
    {"floe", FAMILY_WATER, "top ^0.1"},
    {"water", FAMILY_WATER, "radius 1.5 top ^0.2 ashore *"},
    {"block", FAMILY_STONEWORK, "top ^1", SPREAD_AREA},
    {"columns", FAMILY_STONEWORK, NULL, SPREAD_AREA},
    {"glow", FAMILY_STONEWORK},
    {"fig", FAMILY_STONEWORK},
    {"start", FAMILY_FINDS, "facing north"},
    {"balm", FAMILY_FINDS},
    {"herb", FAMILY_FINDS},
    {"moss", FAMILY_FINDS},
    {"anvil", FAMILY_FINDS},
    {"spool", FAMILY_FINDS, "tied *"},
    {"treasure", FAMILY_FINDS},
    {"signal", FAMILY_LOGIC, "when never"},
    {"flag", FAMILY_LOGIC, "when never"},
    {"timer", FAMILY_LOGIC, "seconds 3 when never"},
    {"power", FAMILY_LOGIC, "thread"},
    {"checkpoint", FAMILY_LOGIC, "when &zone"},
    {"victory", FAMILY_LOGIC, "when never"},
    {"haven", FAMILY_LOGIC, "radius 6"},
    {"goal", FAMILY_WORDS},
    {"hint", FAMILY_WORDS, "while &zone"},
    {"stone", FAMILY_WORDS, "say $stone"},
    {"speech", FAMILY_WORDS, "by mark say $speech when &zone"},
    {"landmark", FAMILY_WORDS},
    {"solution", FAMILY_COUNT},
    {"melting", FAMILY_STORY, "when never"},
    {"scene", FAMILY_STORY, "when never"},
    {"choice", FAMILY_STORY, "say $choice"},
    {"vista", FAMILY_STORY, "when never"},
    {"vanishing", FAMILY_STORY, "when never"},
    {"backdrop", FAMILY_COUNT},
};
const int KIND_COUNT = COUNT_OF(KINDS);

static bool is(const Form *form, const char *kind) {
    return strcmp(form->kind, kind) == 0;
}

int kind_glyph(const Form *form) {
    for (int i = 0; form && i < KIND_COUNT; i++) {
        if (is(form, KINDS[i].name)) {
            return GLYPH_FIRST_KIND + i;
        }
    }
    return GLYPH_UNKNOWN;
}

Kind kind_of(const Form *form) {
    int glyph = kind_glyph(form);
    return glyph != GLYPH_UNKNOWN
               ? KINDS[glyph - GLYPH_FIRST_KIND]
               : (Kind){form->kind,
                        form->class == FORM_CREATURE ? FAMILY_CREATURES : FAMILY_MACHINES};
}

Offer kinds_offered(Arena *arena, Forms forms) {
    Offer offer = {ARENA_NEW(arena, const Form *, forms.count)};
    for (int i = 0; i < KIND_COUNT; i++) {
        const Form *form = forms_find(forms, text_of(KINDS[i].name));
        if (form && KINDS[i].family != FAMILY_COUNT) {
            offer.forms[offer.count++] = form;
        }
    }
    for (const Form *form = forms.items; form < forms.items + forms.count; form++) {
        if (kind_glyph(form) == GLYPH_UNKNOWN && form->class != FORM_SHAPING &&
            !is(form, "level")) {
            offer.forms[offer.count++] = form;
        }
    }
    return offer;
}

const char *const *kind_choices(const Form *form, const char *key) {
    static const struct {
        const char *kind, *key, *choices[9];
    } LISTS[] = {
        {"door", "made_of", {"briar", "bones"}},
        {"glow", "", {"overgrown", "cistern", "ossuary", "forge", "hall", "maze"}},
        {"choice", "", {"leave", "reverse", "mercy", "shatter"}},
        {"figure", "of", {"ivy", "ah_beng"}},
        {"speech", "by", {"mark", "ivy", "ah_beng"}},
        {"goal",
         "beat",
         {"story", "travel", "puzzle", "fight", "waves", "stealth", "chase", "boss"}},
    };
    static const char *const SCENES[] = {"opening", "guardian", "temple", "balm", "vanish",
                                         "flight",  "rising",   "ending", NULL};
    static const char *const CLIPS[] = {"idle", "talk", "laugh", "read",
                                        "tie",  "lie",  "rise",  NULL};
    if (strcmp(key, "scene") == 0 || (!key[0] && is(form, "scene"))) {
        return SCENES;
    }
    if (strcmp(key, "clip") == 0) {
        return CLIPS;
    }
    for (int i = 0; i < COUNT_OF(LISTS); i++) {
        if (is(form, LISTS[i].kind) && strcmp(key, LISTS[i].key) == 0) {
            return LISTS[i].choices;
        }
    }
    return NULL;
}

bool kind_takes_words(const Form *form, const char *key) {
    static const char *const KEYS[] = {"say", "locked", "notice", "recall"};
    bool takes = !key[0] && (is(form, "hint") || is(form, "landmark"));
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        takes |= strcmp(key, KEYS[i]) == 0;
    }
    return takes;
}

bool kind_may_refer(const Form *form, const char *key, const Thing *other) {
    static const char *const KINDS_FOR[][2] = {{"on", "pool"},
                                               {"into", "pool"},
                                               {"against", "pan"},
                                               {"guard", "beacon"},
                                               {"brings", "treasure"}};
    if (!thing_is_source(other)) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(KINDS_FOR); i++) {
        if (strcmp(key, KINDS_FOR[i][0]) == 0) {
            return thing_is(other, KINDS_FOR[i][1]);
        }
    }
    if (strcmp(key, "of") == 0) {
        return thing_is(other, is(form, "cue") ? "figure" : "beacon");
    }
    if (strcmp(key, "reach") == 0 || strcmp(key, "compass") == 0) {
        return !other->is_floating && !thing_is(other, "checkpoint");
    }
    return strcmp(key, "use") == 0 ? other->form->can_be_used : other->form->class == FORM_CREATURE;
}
