#include "editor/thing.h"

#include "engine/maze/map_text.h"
#include "games/tale/rules/ground/temple.h"

#include <string.h>

Text word_span(Word word) {
    const int curly = 3; // bytes
    if (!word.quoted) {
        return word.text;
    }
    const char *end = text_end(word.text);
    return text_between(word.text.start - (word.text.start[-1] == '"' ? 1 : curly),
                        end + (*end == '"' ? 1 : curly));
}

Text words_span(const Word *words, int count) {
    return text_between(word_span(words[0]).start, text_end(word_span(words[count - 1])));
}

static const Word *words_end(const Thing *thing) {
    return thing->statement.words + thing->statement.count;
}

static bool has_tail(const Thing *thing) {
    return thing_is(thing, "solution") || thing_is(thing, "chain") || thing_is(thing, "rope") ||
           thing_is(thing, "groove");
}

static int count_values(PropertyType type, const Word *values, int left) {
    int count = type != PROPERTY_FLAG;
    count += type == PROPERTY_PAIR || type == PROPERTY_POINT || type == PROPERTY_TWO_WORDS;
    while (type == PROPERTY_CONDITION && count < left) {
        if (word_is(values[count - 1], "not")) {
            count++;
        } else if (word_is(values[count], "and") || word_is(values[count], "or")) {
            count += 2;
        } else {
            break;
        }
    }
    return int_min(count, left);
}

static const Word *first_key(const Thing *thing) {
    return thing->statement.words + int_min(1 + thing->form->is_named, thing->statement.count);
}

bool thing_next_setting(const Thing *thing, ThingSetting *setting) {
    if (!thing->form) {
        return false;
    }
    for (const Word *key = setting->values ? setting->values + setting->count : first_key(thing);
         key < words_end(thing); key++) {
        const PropertyInfo *property = key->quoted ? NULL : form_property(thing->form, key->text);
        if (property) {
            int left = (int)(words_end(thing) - key - 1);
            *setting =
                (ThingSetting){property, key + 1, count_values(property->type, key + 1, left)};
            return true;
        }
        if (has_tail(thing)) {
            break;
        }
    }
    return false;
}

ThingSetting thing_setting(const Thing *thing, const char *key) {
    for (ThingSetting setting = {0}; thing_next_setting(thing, &setting);) {
        if (strcmp(setting.property->key, key) == 0) {
            return setting;
        }
    }
    return (ThingSetting){0};
}

Text thing_word(const Thing *thing, const char *key) {
    ThingSetting setting = thing_setting(thing, key);
    return setting.count > 0 ? setting.values[0].text : text_of("");
}

float thing_number(const Thing *thing, const char *key, float otherwise) {
    float number;
    return text_to_float(thing_word(thing, key), &number)
               ? glm_clamp(number, -LEVEL_FARTHEST, LEVEL_FARTHEST)
               : otherwise;
}

float way_degrees(Word word) {
    float degrees = 0;
    for (int side = 0; side < GRID_SIDES; side++) {
        if (word_is(word, MAP_FACINGS[side])) {
            return 180 - 90 * (float)side;
        }
    }
    return text_to_float(word.text, &degrees) ? remainderf(degrees, 360) : 0;
}

static int side_nearest(float degrees) {
    return (int)lroundf((540 - remainderf(degrees, 360)) / 90) % GRID_SIDES;
}

Path way_text(float degrees) {
    return fabsf(remainderf(degrees, 90)) < 0.01f
               ? path_format("%s", MAP_FACINGS[side_nearest(degrees)])
               : number_text(remainderf(degrees, 360));
}

int thing_side(const Thing *thing, const char *key) {
    ThingSetting setting = thing_setting(thing, key);
    return setting.count > 0 ? side_nearest(way_degrees(setting.values[0])) : -1;
}

Statement thing_tail(const Thing *thing) {
    if (!thing->form || !has_tail(thing)) {
        return (Statement){words_end(thing), 0};
    }
    const Word *start = first_key(thing);
    for (ThingSetting setting = {0}; thing_next_setting(thing, &setting);) {
        start = setting.values + setting.count;
    }
    return (Statement){start, (int)(words_end(thing) - start)};
}

// False unless both are numbers.
static bool read_anchor(Anchor *anchor, const char *key, Text x, Text y, bool in_metres) {
    *anchor = (Anchor){key, x, y, in_metres};
    if (!text_to_float(x, &anchor->at.x) || !text_to_float(y, &anchor->at.y)) {
        return false;
    }
    Vec2 at = glms_vec2_clamp(anchor->at, -LEVEL_FARTHEST, LEVEL_FARTHEST);
    anchor->at = in_metres ? glms_vec2_subs(glms_vec2_divs(at, TEMPLE_CELL), 0.5f) : at;
    return true;
}

static bool is_place(const PropertyInfo *property) {
    return property->type == PROPERTY_POINT ||
           (property->type == PROPERTY_PAIR && property->most == MAP_MAX_SIDE);
}

static bool is_own_place(const char *key) {
    return strcmp(key, "cell") == 0 || strcmp(key, "at") == 0;
}

// One that has no place in the game may have one on the plan: `# cell 4 7`.
static bool read_comment(const Thing *thing, Anchor *anchor) {
    Text after = text_between(text_end(word_span(words_end(thing)[-1])), text_end(thing->lines));
    Text rest;
    if (!text_next_line(&after, &rest) || !text_is(text_next_word(&rest), "#") ||
        !text_is(text_next_word(&rest), "cell")) {
        return false;
    }
    Text x = text_next_word(&rest);
    return read_anchor(anchor, "", x, text_next_word(&rest), false);
}

int thing_anchors(const Thing *thing, Anchor anchors[THING_MOST_ANCHORS]) {
    int count = 0;
    for (ThingSetting setting = {0};
         count < THING_MOST_ANCHORS && thing_next_setting(thing, &setting);) {
        Anchor anchor;
        if (is_place(setting.property) && setting.count == 2 &&
            read_anchor(&anchor, setting.property->key, setting.values[0].text,
                        setting.values[1].text, setting.property->type == PROPERTY_POINT)) {
            int index = is_own_place(anchor.key) ? 0 : count;
            anchors[count] = anchor;
            anchors[count++] = anchors[index];
            anchors[index] = anchor;
        }
    }
    Statement tail = thing_tail(thing);
    for (int i = 1; i + 1 < tail.count && count < THING_MOST_ANCHORS; i++) {
        Word before = tail.words[i - 1];
        if (!word_is(before, "up") &&
            read_anchor(&anchors[count], "", tail.words[i].text, tail.words[i + 1].text,
                        !word_is(before, "cell"))) {
            count++;
            i++;
        }
    }
    return count == 0 && thing->form ? read_comment(thing, anchors) : count;
}

bool thing_refers_by(const Thing *thing, const PropertyInfo *property) {
    static const char *const KEYS[] = {"of",   "on",      "into",  "against", "where",
                                       "use",  "reach",   "guard", "slay",    "meet",
                                       "flee", "compass", "brings"};
    bool refers = false;
    for (int i = 0; i < COUNT_OF(KEYS) && property->type == PROPERTY_WORD; i++) {
        refers |= strcmp(property->key, KEYS[i]) == 0 && !(i == 0 && thing_is(thing, "figure"));
    }
    return refers;
}

static Text lines_of(Statement statement, Text whole) {
    Text span = words_span(statement.words, statement.count);
    const char *start = span.start;
    while (start > whole.start && start[-1] != '\n' && start[-1] != '\r') {
        start--;
    }
    Text rest = text_between(text_end(span), text_end(whole));
    text_next_line(&rest, &(Text){0});
    return text_between(start, rest.start);
}

static void find_place(Thing *thing) {
    const float to_wall = 0.36f;
    Anchor anchors[THING_MOST_ANCHORS];
    int count = thing_anchors(thing, anchors);
    thing->is_floating = count == 0 || !is_own_place(anchors[0].key);
    thing->is_shown = count > 0 && (!thing->is_floating || !anchors[0].key[0]);
    if (!thing->is_shown) {
        return;
    }
    thing->low = thing->high = thing->is_floating && count > 1
                                   ? point_between(anchors[0].at, anchors[1].at)
                                   : anchors[0].at;
    for (int i = 1; i < count; i++) {
        if (strcmp(anchors[i].key, "to") == 0) {
            thing->low = glms_vec2_minv(anchors[0].at, anchors[i].at);
            thing->high = glms_vec2_maxv(anchors[0].at, anchors[i].at);
        }
    }
    thing->at = point_between(thing->low, thing->high);
    int side = thing_side(thing, "wall");
    if (side >= 0) {
        thing->at.x += to_wall * (float)GRID_STEPS[side].x;
        thing->at.y += to_wall * (float)GRID_STEPS[side].y;
    }
}

Thing thing_read(Forms forms, Statement statement, Text whole) {
    Thing thing = {statement, forms_find(forms, statement.words[0].text), text_of(""),
                   .lines = lines_of(statement, whole)};
    if (!thing.form) {
        return thing;
    }
    if (statement.count > 1 && (thing.form->class >= FORM_CREATURE || thing_is(&thing, "start") ||
                                thing_is(&thing, "goal"))) {
        thing.name = statement.words[1].text;
        thing.key = name_key(thing.name);
    }
    find_place(&thing);
    thing.is_shown &= thing.form->class != FORM_SHAPING && !thing_is(&thing, "solution");
    return thing;
}

Text term_name(Word term) {
    const char *dot = memchr(term.text.start, '.', (size_t)term.text.length);
    return dot ? text_between(term.text.start, dot) : term.text;
}

Clauses clauses_read(Arena *arena, ThingSetting setting) {
    Clauses clauses = {ARENA_NEW(arena, Clause, setting.count + 2)};
    for (int i = 0; i < setting.count; i++) {
        Word word = setting.values[i];
        Clause *clause = &clauses.items[clauses.count];
        clause->is_or |= word_is(word, "or");
        clause->is_negated |= word_is(word, "not");
        if (!word_is(word, "or") && !word_is(word, "not") && !word_is(word, "and")) {
            clause->name = term_name(word);
            int skipped = int_min(clause->name.length + 1, word.text.length);
            clause->output = text_between(word.text.start + skipped, text_end(word.text));
            clauses.count++;
        }
    }
    clauses.count -= setting.count == 1 && word_is(setting.values[0], "never");
    return clauses;
}

void clauses_remove(Clauses *clauses, int index) {
    Clause *clause = &clauses->items[index];
    clause[1].is_or |= clause->is_or;
    memmove(clause, clause + 1, (size_t)(--clauses->count - index) * sizeof *clause);
}

void thing_patch(Patches *patches, const Thing *thing, const char *key, const char *value) {
    ThingSetting setting = thing_setting(thing, key);
    const char *gap = value && value[0] ? " " : "";
    if (!setting.property && value) {
        const char *end = text_end(word_span(thing_tail(thing).words[-1]));
        patches_add(patches, (Text){end, 0}, " %s%s%s", key, gap, value);
    } else if (value && setting.count > 0) {
        patches_add(patches, words_span(setting.values, setting.count), "%s", value);
    } else if (value) {
        patches_add(patches, setting.values[-1].text, "%s%s%s", key, gap, value);
    } else if (setting.property) {
        // The space before it goes too, unless a comment is there.
        Text span = words_span(setting.values - 1, setting.count + 1);
        Text wider = text_between(text_end(word_span(setting.values[-2])), text_end(span));
        bool has_comment = memchr(wider.start, '#', (size_t)(span.start - wider.start));
        patches_add(patches, has_comment ? span : wider, "%s", "");
    }
}

void thing_patch_clauses(Patches *patches, const Thing *thing, const char *key, Clauses clauses) {
    const PropertyInfo *property = form_property(thing->form, text_of(key));
    bool is_needed = property->required ||
                     (thing_is(thing, "door") && !thing_setting(thing, "made_of").property) ||
                     (thing_is(thing, "victory") && !thing_setting(thing, "cleared").property);
    Buffer text = {0};
    for (int i = 0; i < clauses.count; i++) {
        Clause clause = clauses.items[i];
        const char *joint = clause.is_or ? " or " : " and ";
        buffer_print(&text, "%s%s%.*s%s%.*s", i > 0 ? joint : "", clause.is_negated ? "not " : "",
                     clause.name.length, clause.name.start, clause.output.length > 0 ? "." : "",
                     clause.output.length, clause.output.length > 0 ? clause.output.start : "");
    }
    buffer_extend(&text, 1);
    const char *otherwise = is_needed ? "never" : NULL;
    thing_patch(patches, thing, key, clauses.count > 0 ? (const char *)text.data : otherwise);
    buffer_release(&text);
}

void thing_patch_anchor(Patches *patches, Anchor anchor, Vec2 at) {
    Vec2 numbers = anchor.in_metres ? glms_vec2_scale(glms_vec2_adds(at, 0.5f), TEMPLE_CELL)
                                    : glms_vec2_maxv(at, v2(0, 0));
    if (at.x != anchor.at.x) {
        patches_add(patches, anchor.x, "%s", number_text(numbers.x).text);
    }
    if (at.y != anchor.at.y) {
        patches_add(patches, anchor.y, "%s", number_text(numbers.y).text);
    }
}

Path number_text(float number) {
    return path_format("%.8g", round(100 * (double)number) / 100 + 0.0);
}

const char *quoted_text(Arena *arena, Text text) {
    char *quoted = ARENA_NEW(arena, char, text.length + 3);
    char *end = quoted;
    *end++ = '"';
    while (text.length > 0) {
        const char *start = text.start;
        uint32_t letter = text_next_character(&text);
        if (letter == '"' || letter == 0x201C || letter == 0x201D) {
            *end++ = '\'';
        } else if (letter >= ' ' && letter != TEXT_BAD_CHARACTER) {
            memcpy(end, start, (size_t)(text.start - start));
            end += text.start - start;
        }
    }
    *end = '"';
    return quoted;
}
