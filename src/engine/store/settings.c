#include "engine/store/settings.h"

#include "engine/core/entry.h"

#include <stdio.h>
#include <string.h>

enum { FORMAT = 1 };

const char *const PICTURE_NAMES[PICTURE_COUNT] = {"auto", "low", "medium", "high"};

static const Setting PLAIN[] = {
    {"volume", SETTING_NUMBER, offsetof(Settings, volume), 0, 100},
    {"volume.music", SETTING_NUMBER, offsetof(Settings, music), 0, 100},
    {"volume.effects", SETTING_NUMBER, offsetof(Settings, effects), 0, 100},
    {"volume.voice", SETTING_NUMBER, offsetof(Settings, voice), 0, 100},
    {"captions", SETTING_SWITCH, offsetof(Settings, captions)},
    {"full_screen", SETTING_SWITCH, offsetof(Settings, full_screen)},
    {"quality", SETTING_PICTURE, offsetof(Settings, picture)},
    {"field_of_view", SETTING_NUMBER, offsetof(Settings, comfort.field_of_view), 70, 120},
    {"brightness", SETTING_NUMBER, offsetof(Settings, brightness), 60, 160},
    {"vsync", SETTING_SWITCH, offsetof(Settings, vsync)},
    {"frame_cap", SETTING_NUMBER, offsetof(Settings, frame_cap), 0, 500},
    {"hold_frame_rate", SETTING_SWITCH, offsetof(Settings, holds_rate)},
    {"sensitivity", SETTING_NUMBER, offsetof(Settings, sensitivity), LEAST_SENSITIVITY,
     GREATEST_SENSITIVITY},
    {"invert_mouse", SETTING_SWITCH, offsetof(Settings, invert_mouse)},
    {"stick_speed", SETTING_NUMBER, offsetof(Settings, stick_speed), 0.4f, 2.5f},
    {"invert_stick", SETTING_SWITCH, offsetof(Settings, invert_stick)},
    {"dead_zone", SETTING_NUMBER, offsetof(Settings, comfort.dead_zone), 4, 40},
    {"aim_assist", SETTING_SWITCH, offsetof(Settings, aim_assist)},
    {"rumble", SETTING_NUMBER, offsetof(Settings, rumble), 0, 100},
    {"toggle_sprint", SETTING_SWITCH, offsetof(Settings, toggles_sprint)},
    {"toggle_crouch", SETTING_SWITCH, offsetof(Settings, toggles_crouch)},
    {"language", SETTING_LANGUAGE},
    {"text_size", SETTING_NUMBER, offsetof(Settings, comfort.text_size), 100, 140},
    {"game_speed", SETTING_NUMBER, offsetof(Settings, speed), 50, 150},
    {"view_bob", SETTING_SWITCH, offsetof(Settings, comfort.bob)},
    {"shake", SETTING_SWITCH, offsetof(Settings, comfort.shake)},
    {"flashes", SETTING_SWITCH, offsetof(Settings, comfort.flashes)},
    {"overhead_camera", SETTING_SWITCH, offsetof(Settings, comfort.overhead)},
    {"hat", SETTING_NUMBER, offsetof(Settings, comfort.hats[0]), 0, 99},
    {"hat.second", SETTING_NUMBER, offsetof(Settings, comfort.hats[1]), 0, 99},
    {"rewind", SETTING_SWITCH, offsetof(Settings, rewind)},
    {"ghost", SETTING_SWITCH, offsetof(Settings, ghost)},
    {"difficulty", SETTING_DIFFICULTY},
    {"name", SETTING_NAME},
};
enum { SETTING_COUNT = COUNT_OF(PLAIN) + 2 * ACTION_COUNT };

static const char NO_BUTTON[] = "none";
static const char SYSTEM_LANGUAGE[] = "auto";

Settings settings_defaults(void) {
    return (Settings){.volume = 100,
                      .music = 85,
                      .effects = 100,
                      .voice = 100,
                      .brightness = 100,
                      .vsync = true,
                      .sensitivity = 1,
                      .stick_speed = 1,
                      .aim_assist = true,
                      .rumble = 100,
                      .speed = 100,
                      .comfort = DEFAULT_COMFORT,
                      .rewind = true,
                      .ghost = true,
                      .difficulty = DIFFICULTY_NORMAL,
                      .bindings = DEFAULT_BINDINGS};
}

static Setting setting_at(int index) {
    if (index < COUNT_OF(PLAIN)) {
        return PLAIN[index];
    }
    index -= COUNT_OF(PLAIN);
    bool is_key = index < ACTION_COUNT;
    Setting key = {.kind = is_key ? SETTING_KEY : SETTING_BUTTON,
                   .action = (Action)(index % ACTION_COUNT)};
    snprintf(key.name, sizeof key.name, "%s.%s", is_key ? "key" : "pad", ACTION_NAMES[key.action]);
    return key;
}

// -1 for a name that is not known here, as a later release's may be.
static int find_setting(const Entry *entry) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (entry_has_key(entry, text_of(setting_at(i).name))) {
            return i;
        }
    }
    return -1;
}

Setting setting_named(const char *name) {
    return setting_at(int_max(find_setting(&(Entry){.key = text_of(name)}), 0));
}

static bool read_number(Setting setting, Text value, float *number) {
    const char *percent = memchr(value.start, '%', (size_t)value.length);
    value.length = percent ? (int)(percent - value.start) : value.length;
    float read;
    if (!entry_number(&(Entry){.value = value}, setting.most, &read)) {
        return false;
    }
    *number = glm_clamp(read, setting.least, setting.most);
    return true;
}

static int find_word(Text value, const char *const *words, int count) {
    for (int i = 0; i < count; i++) {
        if (text_is(value, words[i])) {
            return i;
        }
    }
    return -1;
}

static bool read_key(Settings *settings, Setting setting, Text value) {
    bool on_pad = setting.kind == SETTING_BUTTON;
    Key usual = (on_pad ? DEFAULT_BINDINGS.buttons : DEFAULT_BINDINGS.keys)[setting.action];
    if (on_pad && text_is(value, NO_BUTTON)) {
        if (usual != KEY_NONE) {
            settings->bindings.buttons[setting.action] = KEY_NONE;
        }
        return true;
    }
    char name[64];
    snprintf(name, sizeof name, "%.*s", TEXT_SHOWN(value));
    Key key = platform_key_named(name);
    bool is_good = key_can_be_bound(key) && key_is_pads(key) == on_pad;
    // A key that someone has moved here by hand wins over the line that still has it by default.
    if (is_good && key != usual) {
        bindings_set(&settings->bindings, setting.action, key);
    }
    return is_good;
}

static bool read_value(Settings *settings, Setting setting, Text value) {
    static const char *const SWITCHES[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    void *field = (char *)settings + setting.offset;
    int word;
    switch (setting.kind) {
    case SETTING_NUMBER:
        return read_number(setting, value, field);
    case SETTING_SWITCH:
        word = find_word(value, SWITCHES, COUNT_OF(SWITCHES));
        *(bool *)field = word < 0 ? *(bool *)field : word % 2;
        return word >= 0;
    case SETTING_DIFFICULTY:
        word = find_word(value, DIFFICULTY_NAMES, DIFFICULTY_COUNT);
        settings->difficulty = word < 0 ? settings->difficulty : (Difficulty)word;
        return word >= 0;
    case SETTING_PICTURE:
        word = find_word(value, PICTURE_NAMES, PICTURE_COUNT);
        settings->picture = word < 0 ? settings->picture : word;
        return word >= 0;
    case SETTING_NAME:
        text_store(settings->name, sizeof settings->name, value);
        return true;
    case SETTING_LANGUAGE:
        text_store(settings->language, sizeof settings->language,
                   text_is(value, SYSTEM_LANGUAGE) ? text_of("") : value);
        return true;
    default:
        return read_key(settings, setting, value);
    }
}

static void write_setting(Buffer *file, const Settings *settings, Setting setting) {
    const void *field = (const char *)settings + setting.offset;
    Key button = settings->bindings.buttons[setting.action];
    buffer_print(file, "%s = ", setting.name);
    switch (setting.kind) {
    case SETTING_NUMBER:
        buffer_print(file, "%.3g", (double)*(const float *)field);
        break;
    case SETTING_SWITCH:
        buffer_print(file, "%s", *(const bool *)field ? "on" : "off");
        break;
    case SETTING_DIFFICULTY:
        buffer_print(file, "%s", DIFFICULTY_NAMES[settings->difficulty]);
        break;
    case SETTING_PICTURE:
        buffer_print(file, "%s", PICTURE_NAMES[settings->picture]);
        break;
    case SETTING_NAME:
        entry_write_quoted(file, text_of(settings->name));
        break;
    case SETTING_LANGUAGE:
        buffer_print(file, "%s", settings->language[0] ? settings->language : SYSTEM_LANGUAGE);
        break;
    case SETTING_BUTTON:
        buffer_print(file, "%s", button == KEY_NONE ? NO_BUTTON : platform_key_name(button));
        break;
    default:
        buffer_print(file, "%s", platform_key_name(settings->bindings.keys[setting.action]));
        break;
    }
}

// A blank line, or one that a later release may have written.
static bool is_harmless(Text line) {
    Entry entry = {0};
    return entry_line_is_blank(line) || entry_parse(&entry, line);
}

// A file from before an action was invented may have its key. The action then has the key that the
// other gave up, but on a pad the other may have had none.
static void seat_unnamed_actions(Bindings *bindings, const bool named[SETTING_COUNT]) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!named[SETTING_COUNT - ACTION_COUNT + action] &&
            DEFAULT_BINDINGS.buttons[action] != KEY_NONE) {
            bindings_give_free_button(bindings, action);
        }
    }
}

bool settings_read(Settings *settings, Text rest, const char *path, Error *error) {
    *settings = settings_defaults();
    Arena scratch = {0};
    bool named[SETTING_COUNT] = {0};
    Text line;
    for (int number = 1; text_next_line(&rest, &line); number++) {
        Entry entry = {0};
        int index = entry_read(&entry, &scratch, line) ? find_setting(&entry) : -1;
        if (index < 0 && is_harmless(line)) {
            continue;
        }
        if (!text_is_utf8(index < 0 ? line : entry.value)) {
            error_set(error, "%s:%d: " TEXT_NOT_UTF8, path, number);
        }
        if (index < 0) {
            error_set(error, "%s:%d: this line was left out; write key = value", path, number);
            continue;
        }
        named[index] = true;
        if (!read_value(settings, setting_at(index), entry.value)) {
            error_set(error, "%s:%d: %.*s cannot be \"%.*s\"; choose it again under Settings", path,
                      number, TEXT_SHOWN(entry.key), TEXT_SHOWN(entry.value));
        }
    }
    seat_unnamed_actions(&settings->bindings, named);
    arena_release(&scratch);
    return !error_is_set(error);
}

// Gives the setting that the line now holds, or -1.
static int rewrite_line(Buffer *file, Arena *scratch, const Settings *settings, Text line) {
    Entry entry = {0};
    int index = entry_read(&entry, scratch, line) ? find_setting(&entry) : -1;
    Settings trial = *settings;
    if (index >= 0 && read_value(&trial, setting_at(index), entry.value)) {
        Text comment = entry.comment;
        write_setting(file, settings, setting_at(index));
        const char *lead = comment.length > 0 && comment.start[0] != '#' ? " # " : " ";
        buffer_print(file, "%s%.*s\n", comment.length > 0 ? lead : "", comment.length,
                     comment.start);
        return index;
    }
    buffer_print(file, "%s", index < 0 && is_harmless(line) ? "" : "# ");
    buffer_append(file, line.start, (size_t)line.length);
    buffer_print(file, "\n");
    return -1;
}

void settings_write(Buffer *file, const Settings *settings, Text old) {
    Arena scratch = {0};
    if (old.length == 0) {
        buffer_print(file,
                     "# Clew's settings. Keys go by their place on a US keyboard.\n"
                     "format = %d\n",
                     FORMAT);
    }
    bool written[SETTING_COUNT + 1] = {0};
    for (Text line; text_next_line(&old, &line);) {
        written[1 + rewrite_line(file, &scratch, settings, line)] = true;
    }
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (!written[1 + i]) {
            write_setting(file, settings, setting_at(i));
            buffer_print(file, "\n");
        }
    }
    arena_release(&scratch);
}

static void carry_key(Settings *into, Action action, Key before, Key after) {
    if (after != before && after == KEY_NONE) {
        into->bindings.buttons[action] = KEY_NONE;
    } else if (after != before) {
        bindings_set(&into->bindings, action, after);
    }
}

void settings_carry(Settings *into, const Settings *before, const Settings *after) {
    for (const Setting *plain = PLAIN; plain < PLAIN + COUNT_OF(PLAIN); plain++) {
        size_t size = plain->kind == SETTING_NUMBER    ? sizeof(float)
                      : plain->kind == SETTING_SWITCH  ? sizeof(bool)
                      : plain->kind == SETTING_PICTURE ? sizeof(int)
                                                       : 0;
        const char *value = (const char *)after + plain->offset;
        if (memcmp((const char *)before + plain->offset, value, size) != 0) {
            memcpy((char *)into + plain->offset, value, size);
        }
    }
    if (after->difficulty != before->difficulty) {
        into->difficulty = after->difficulty;
    }
    if (strcmp(after->language, before->language) != 0) {
        memcpy(into->language, after->language, sizeof into->language);
    }
    if (strcmp(after->name, before->name) != 0) {
        memcpy(into->name, after->name, sizeof into->name);
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        carry_key(into, action, before->bindings.keys[action], after->bindings.keys[action]);
        carry_key(into, action, before->bindings.buttons[action], after->bindings.buttons[action]);
    }
}
