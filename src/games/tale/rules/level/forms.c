#include "games/tale/rules/level/forms.h"

#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/level/creatures.h"
#include "games/tale/rules/level/grounds.h"
#include "games/tale/rules/level/guidance.h"
#include "games/tale/rules/level/level_file.h"
#include "games/tale/rules/wires.h"

#include <string.h>

// A look, and here a goal too, so that every reader gets as far as its properties.
static const char SOME_NAME[] = "hall";

typedef struct {
    Arena *arena;
    LevelReader reader;
    Word words[2];
    Buffer asked, forms;
} Inquiry;

static void *keep(Arena *arena, Buffer *buffer) {
    void *copy = memcpy(arena_alloc(arena, buffer->size, 1), buffer->data, buffer->size);
    buffer->size = 0;
    return copy;
}

static LevelReader *begin(Inquiry *inquiry, const char *kind) {
    inquiry->words[0] = (Word){text_of(kind)};
    inquiry->words[1] = (Word){text_of(SOME_NAME)};
    inquiry->reader.statement = (Statement){inquiry->words, 2};
    inquiry->reader.text = (LevelText){&inquiry->reader.statement, 1};
    inquiry->reader.first = 2;
    return &inquiry->reader;
}

// One that belongs on other ground refuses before it asks for anything.
static void end(Inquiry *inquiry, Form form) {
    form.count = (int)(inquiry->asked.size / sizeof(PropertyInfo));
    if (form.count > 0) {
        form.properties = keep(inquiry->arena, &inquiry->asked);
        buffer_append(&inquiry->forms, &form, sizeof form);
    }
}

static void ask_each(Inquiry *inquiry, const StatementKind *kinds, FormClass class) {
    for (const StatementKind *kind = kinds; kind->name; kind++) {
        kind->read(begin(inquiry, kind->name));
        end(inquiry, (Form){kind->name, class, kind->is_named});
    }
}

static void ask_things(Inquiry *inquiry) {
    for (int kind = 0; ACTOR_KINDS[kind]; kind++) {
        LevelReader *reader = begin(inquiry, ACTOR_KINDS[kind]->name);
        if (creature_kind_named(inquiry->words[0]) == kind) {
            creatures_read(reader, kind, &(Source){0});
            end(inquiry, (Form){ACTOR_KINDS[kind]->name, FORM_CREATURE, true, ACTOR_OUTPUTS});
        }
    }
    for (const DeviceKind *const *each = DEVICE_KINDS; *each; each++) {
        const DeviceKind *kind = *each;
        kind->read(begin(inquiry, kind->name), &(Device){kind});
        end(inquiry,
            (Form){kind->name, FORM_DEVICE, true, kind->outputs, kind->use || kind->take_pellet});
    }
    reader_read(begin(inquiry, "signal"),
                PROPERTIES(CONDITION("when", &(Condition){0}, .required = true)));
    end(inquiry, (Form){"signal", FORM_SIGNAL, true});
}

Forms forms_gather(Arena *arena) {
    Arena scratch = {0};
    Inquiry inquiry = {arena,
                       {.arena = &scratch,
                        .problems = ARENA_NEW(&scratch, Problems, 1),
                        .world = ARENA_NEW(&scratch, TaleWorld, 1),
                        .level = ARENA_NEW(&scratch, Level, 1),
                        .temple = ARENA_NEW(&scratch, Temple, 1),
                        .asked = &inquiry.asked}};
    Level *level = inquiry.reader.world->levels = inquiry.reader.level;
    level->ground_kind = &TEMPLE_GROUND;
    level->shape = level->temple = inquiry.reader.temple;
    level->goals[level->goal_count++].name = SOME_NAME;
    level_file_survey(begin(&inquiry, "level"));
    end(&inquiry, (Form){"level", FORM_PLAIN, true});
    ask_each(&inquiry, TEMPLE_READER.shaping, FORM_SHAPING);
    ask_each(&inquiry, TEMPLE_READER.furnishing, FORM_PLAIN);
    ask_each(&inquiry, GUIDANCE_STATEMENTS, FORM_PLAIN);
    ask_things(&inquiry);
    Forms forms = {.count = (int)(inquiry.forms.size / sizeof(Form))};
    forms.items = keep(arena, &inquiry.forms);
    buffer_release(&inquiry.forms);
    buffer_release(&inquiry.asked);
    arena_release(&scratch);
    return forms;
}

const Form *forms_find(Forms forms, Text kind) {
    for (int i = 0; i < forms.count; i++) {
        if (text_is(kind, forms.items[i].kind)) {
            return &forms.items[i];
        }
    }
    return NULL;
}

const PropertyInfo *form_property(const Form *form, Text key) {
    for (int i = 0; form && i < form->count; i++) {
        if (text_is(key, form->properties[i].key)) {
            return &form->properties[i];
        }
    }
    return NULL;
}
