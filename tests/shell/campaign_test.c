// A campaign's file: making it, what is refused of a stranger's, and playing through it.
#include "editor/campaign_draft.h"
#include "games/dungeon/game.h"
#include "shell/launch.h"
#include "shell/maps/intake.h"
#include "shell/mods/mods.h"
#include "shell/own_maps.h"
#include "shell/screens/screens.h"
#include "support/app_kit.h"

#include <string.h>
#include <unistd.h>

static const char FIRST[] = "title = First\n3,1\n";
static const char SECOND[] = "title = Second\n3,1,1\n";

static Bytes bytes_of(const char *text) {
    return (Bytes){(uint8_t *)text, strlen(text)};
}

static const char *put(const char *name, Bytes bytes) {
    const char *folder = test_folder();
    test_put(folder, name, bytes);
    return text_copy(&test_arena, text_of(path_format("%s/%s", folder, name).text));
}

static Bytes own_file(const char *name) {
    return test_read(data_path(OWN_DATA, "%s", name).text);
}

// With the files a.txt and b.txt, and one more unless its name is NULL.
static const char *archive(const char *contents, const char *name, Bytes bytes) {
    Buffer tar = {0};
    tar_add(&tar, "campaign.txt", bytes_of(contents));
    tar_add(&tar, "./a.txt", bytes_of(FIRST));
    tar_add(&tar, "b.txt", bytes_of(SECOND));
    if (name) {
        tar_add(&tar, name, bytes);
    }
    tar_finish(&tar);
    const char *path = put("tour.campaign", (Bytes){tar.data, tar.size});
    buffer_release(&tar);
    return path;
}

#define BOTH "map = a.txt\nmap = b.txt\n"

static void assert_refused(const char *path, const char *cause) {
    const char *maps = test_folder();
    Intake intake = {maps};
    intake_add_files(&intake, (Listing){&path, 1}, "Pack");
    const char *said = text_copy(
        &test_arena, (Text){(const char *)intake.refusals.data, (int)intake.refusals.size});
    buffer_release(&intake.refusals);
    assert_mentions(said, cause);
    assert_int_equal(folder_list_by_name(&test_arena, maps, false).count, 0);
}

TEST(a_campaign_may_hold_nothing_but_its_maps_models_textures_and_sounds) {
    static const char *const NAMES[] = {
        "../outside.txt",   "/models/hero.clm",  "models/../../hero.clm", "models/a/hero.clm",
        "models/hero.clm/", "shaders/post.glsl", "settings.txt",          "words/menus.txt",
        "sounds/jump.glsl", "tale/tuning.txt",   "models\\hero.clm",      "unlisted.txt"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_refused(archive(BOTH, NAMES[i], bytes_of("x")), "may not hold");
    }
    assert_non_null(
        campaign_file_open(&test_arena, archive(BOTH, "._a.txt", bytes_of("x")), &(Error){0}));
}

TEST(a_fault_in_its_contents_is_named_with_its_line) {
    assert_refused(archive(BOTH "map = c.txt\n", NULL, (Bytes){0}),
                   "tour.campaign/campaign.txt:3: the campaign holds no file \"c.txt\"");
    assert_refused(archive("# Hello\nsya = x\n" BOTH, NULL, (Bytes){0}), "campaign.txt:2: write");
    assert_refused(archive("title = x\n", NULL, (Bytes){0}), "lists no map");
    assert_refused(archive(BOTH "map = c\n", "c", bytes_of("3,77\n")), "tour.campaign/3:1:3:");
    assert_refused(archive(BOTH "map = c\n", "c", bytes_of("-MTX\n")), "for another game");
}

static const char *repeated(const char *lead, const char *part, int count) {
    Buffer text = {0};
    buffer_print(&text, "%s", lead);
    for (int i = 0; i < count; i++) {
        buffer_print(&text, "%s", part);
    }
    const char *path = archive(text_copy(&test_arena, (Text){(char *)text.data, (int)text.size}),
                               NULL, (Bytes){0});
    buffer_release(&text);
    return path;
}

TEST(each_limit_may_be_reached_and_not_passed) {
    static const struct {
        const char *part;
        int most;
        const char *cause;
    } LIMITS[] = {{"\nmap = a.txt", CAMPAIGN_MOST_MAPS - 2, "may have 64 maps"},
                  {"\nsay = more", CAMPAIGN_MOST_PARAGRAPHS - 1, "6 paragraphs"},
                  {"x", CAMPAIGN_TEXT_SIZE - 2, "may have 199 bytes"}};
    for (int i = 0; i < COUNT_OF(LIMITS); i++) {
        const char *full = repeated(BOTH "say = x", LIMITS[i].part, LIMITS[i].most);
        assert_non_null(campaign_file_open(&test_arena, full, &(Error){0}));
        assert_refused(repeated(BOTH "say = x", LIMITS[i].part, LIMITS[i].most + 1),
                       LIMITS[i].cause);
    }
    const char *path = archive(BOTH, NULL, (Bytes){0});
    assert_int_equal(truncate(path, CAMPAIGN_MOST_MEGABYTES * FILE_MEGABYTE + 1), 0);
    assert_refused(path, "limit of 32 MB");
}

TEST(one_that_is_cut_short_or_damaged_is_refused) {
    Bytes whole = test_read(archive(BOTH, NULL, (Bytes){0}));
    for (size_t size = 0; size < whole.size - 512; size += 250) {
        assert_refused(put("cut.campaign", (Bytes){whole.data, size}), "cut short");
    }
    whole.data[1024 + 3] ^= 1;
    assert_refused(put("bent.campaign", whole), "is damaged");
}

TEST(a_draft_keeps_its_words_with_their_maps_and_is_read_back_as_it_was_saved) {
    CampaignDraft draft;
    Error error = {0};
    assert_true(campaign_draft_open(&draft, &test_arena, NULL, &error));
    CampaignFile *file = draft.file;
    strcpy(file->title, "../Tour #1");
    file->passages[0] = (Passage){{"The end"}, 1};
    assert_int_equal(campaign_draft_add_map(&draft, test_text_file("title = First\n1,3"), &error),
                     0);
    assert_int_equal(campaign_draft_add_map(&draft, test_text_file("1,1,3"), &error), 1);
    assert_int_equal(campaign_draft_add_map(&draft, test_text_file(SECOND), &error), 2);
    assert_int_equal(campaign_draft_add_map(&draft, test_text_file(FIRST), &error), 0);
    assert_int_equal(campaign_draft_add_map(&draft, test_text_file("-MTX"), &(Error){0}), -1);
    file->passages[2] = (Passage){{"\"Run,\" he said # twice", "Ζωή = {use}"}, 2};
    campaign_draft_remove_map(&draft, 1);
    campaign_draft_swap_maps(&draft, 0);
    Bytes model = own_file("models/hunter.clm");
    assert_int_equal(campaign_draft_add_asset(&draft, put("hero.clm", model), &error), 0);
    assert_int_equal(campaign_draft_add_asset(&draft, put("heron.clm", model), &(Error){0}), -1);
    assert_int_equal(campaign_draft_add_asset(&draft, put("jump.ogg", model), &(Error){0}), -1);
    const char *maps = test_folder();
    assert_true(campaign_draft_save(&draft, maps, &error));
    assert_string_equal(draft.home.path.text, path_format("%s/Tour #1.campaign", maps).text);

    const CampaignFile *read = campaign_file_load(&test_arena, draft.home.path.text, &error);
    assert_string_equal(error.text, "");
    assert_string_equal(read->title, "../Tour #1");
    assert_int_equal(read->map_count, 2);
    assert_string_equal((char *)read->maps[0].bytes.data, SECOND);
    assert_string_equal((char *)read->maps[1].bytes.data, FIRST);
    assert_memory_equal(read->passages, file->passages, 3 * sizeof(Passage));
    assert_string_equal(read->passages[0].paragraphs[1], "Ζωή = {use}");
    assert_string_equal(read->passages[2].paragraphs[0], "The end");
    assert_string_equal(read->assets[0].name, "models/hero.clm");

    assert_true(file_write(draft.home.path.text, "another's", 9, &error));
    assert_true(campaign_draft_save(&draft, maps, &error));
    assert_string_equal(path_name(draft.home.path.text), "Tour #1 2.campaign");
    assert_true(folder_remove(maps, &error));
}

TEST(undo_takes_back_each_step_of_a_draft_and_redo_brings_it_back) {
    CampaignDraft draft;
    assert_true(campaign_draft_open(&draft, &test_arena,
                                    archive("say = Go\n" BOTH, NULL, (Bytes){0}), &(Error){0}));
    campaign_draft_swap_maps(&draft, 0);
    campaign_draft_commit(&draft);
    campaign_draft_remove_map(&draft, 1);
    campaign_draft_undo(&draft);
    assert_string_equal(draft.file->passages[1].paragraphs[0], "Go");
    assert_true(campaign_draft_is_unsaved(&draft));
    campaign_draft_undo(&draft);
    campaign_draft_undo(&draft);
    assert_string_equal(draft.file->maps[0].name, "First");
    assert_false(campaign_draft_is_unsaved(&draft));
    campaign_draft_redo(&draft);
    campaign_draft_redo(&draft);
    assert_int_equal(draft.file->map_count, 1);
    assert_string_equal(draft.file->maps[0].name, "Second");
}

static CampaignDraft recovered(const CampaignDraft *draft) {
    Buffer written = {0};
    CampaignDraft again;
    assert_true(campaign_draft_write(draft, &written, &(Error){0}));
    Bytes bytes = {written.data, written.size};
    assert_true(campaign_draft_is_written_in(bytes));
    bool is_read =
        campaign_draft_recover(&again, &test_arena, bytes, draft->home, "copy", &(Error){0});
    buffer_release(&written);
    assert_true(is_read);
    assert_true(campaign_draft_is_unsaved(&again));
    return again;
}

TEST(a_draft_that_has_no_map_yet_is_recovered_with_its_words) {
    CampaignDraft draft;
    assert_true(campaign_draft_open(&draft, &test_arena, NULL, &(Error){0}));
    int revision = campaign_draft_revision(&draft);
    assert_int_equal(campaign_draft_revision(&draft), revision);
    draft.file->passages[0] = (Passage){{"The end"}, 1};
    assert_true(campaign_draft_revision(&draft) > revision);
    draft = recovered(&draft);
    assert_int_equal(draft.file->map_count, 0);
    assert_string_equal(draft.file->passages[0].paragraphs[0], "The end");
}

TEST(a_recovered_draft_is_saved_over_its_own_file_unless_that_has_changed) {
    CampaignDraft draft;
    const char *path =
        archive("title = Tour\n" BOTH, "models/hero.clm", own_file("models/hunter.clm"));
    assert_true(campaign_draft_open(&draft, &test_arena, path, &(Error){0}));
    campaign_draft_swap_maps(&draft, 0);
    CampaignDraft first = recovered(&draft);
    CampaignDraft second = recovered(&draft);
    assert_string_equal(first.file->maps[0].name, "Second");
    assert_int_equal(first.file->assets[0].bytes.size, draft.file->assets[0].bytes.size);
    assert_true(campaign_draft_save(&first, test_folder(), &(Error){0}));
    assert_string_equal(first.home.path.text, path);
    assert_true(campaign_draft_save(&second, test_folder(), &(Error){0}));
    assert_string_not_equal(second.home.path.text, path);
}

static void drop(App *app, const char *path) {
    assert_true(app_frame(app, &(Frame){0.1f, 64, 64, .dropped = {&path, 1}}));
}

static Path hero(void) {
    return data_path(game_data(), "models/hero.clm");
}

TEST(it_is_played_in_order_with_its_words_and_its_model_which_a_save_gets_back) {
    App *app = test_app_in_menu(&DUNGEON);
    Path usual = hero();
    stack_push(app->stack, &SCREEN_SETTINGS);
    drop(app, archive(BOTH "say = Well done\n", "models/hero.clm", own_file("models/hunter.clm")));
    assert_string_equal(test_screen(app), "own-maps");
    test_press(app, KEY_ENTER);
    assert_string_equal(test_screen(app), "interlude");
    Path unpacked = hero();
    assert_int_equal(test_read(unpacked.text).size, own_file("models/hunter.clm").size);
    test_press(app, KEY_ENTER);
    runs_save(app->runs, "dungeon-mine.save", "Mine");
    shell_go_to_menu(app->shell, &DUNGEON);
    assert_string_equal(hero().text, usual.text);
    assert_false(file_exists(unpacked.text));

    // As on another machine, where it has never been played.
    file_remove(path_format("%s/played-maps.txt", app->profile->folder).text, app->error);
    launch_save(app->shell, "dungeon-mine.save");
    assert_string_not_equal(hero().text, usual.text);
    test_win_and_go_on(app);
    assert_string_equal(test_screen(app), "play"); // it has no words before it
    assert_string_equal(run_summary(runs_current(app->runs)).place, "Second");
    test_win_and_go_on(app);
    assert_string_equal(test_screen(app), "interlude");
    test_press(app, KEY_ENTER);
    assert_string_equal(test_screen(app), "dungeon-menu");
    assert_string_equal(hero().text, usual.text);
}

TEST(a_broken_model_is_named_and_the_campaign_is_played_without_it) {
    App *app = test_app_in_menu(&DUNGEON);
    const char *path = archive(BOTH, "models/hero.clm", bytes_of("no model"));
    launch_new(app->shell, (LevelChoice){SCENARIO_OWN_MAP, .map = path});
    assert_mentions(notice_text(app->notice), "tour.campaign/models/hero.clm");
    assert_int_equal(game_data()->count, 1);
    assert_string_equal(run_summary(runs_current(app->runs)).place, "First");
}

TEST(a_map_that_is_dropped_on_a_games_menu_is_shown_and_one_dropped_in_play_is_only_added) {
    App *app = test_app_in_menu(&DUNGEON);
    drop(app, put("first.txt", bytes_of(FIRST)));
    assert_string_equal(test_screen(app), "own-maps");
    test_press(app, KEY_ENTER);
    drop(app, put("second.txt", bytes_of(SECOND)));
    assert_string_equal(test_screen(app), "play");
    Path maps = shelf_maps_folder(app->profile->shelf);
    assert_int_equal(own_maps_list(&test_arena, maps.text, MAP_DUNGEON).count, 2);
}

static void reload(App *app, const char *path, const char *map) {
    assert_true(file_write(path, map, strlen(map), app->error));
    test_press(app, KEY_F6);
}

TEST(the_key_that_reloads_mods_reloads_a_map_and_a_mistake_in_it_costs_nothing) {
    App *app = test_app_in_menu(&DUNGEON);
    const char *path = test_text_file(FIRST);
    launch_new(app->shell, (LevelChoice){SCENARIO_OWN_MAP, .map = path});
    reload(app, path, "3,10,1\n");
    assert_true(notice_is_fault(app->notice));
    assert_string_equal(run_summary(runs_current(app->runs)).place, "First");
    reload(app, path, SECOND);
    assert_string_equal(run_summary(runs_current(app->runs)).place, "Second");

    launch_new(app->shell, (LevelChoice){SCENARIO_LEVEL, 1});
    reload(app, path, FIRST);
    assert_int_equal(runs_current(app->runs)->scenario->kind, SCENARIO_LEVEL);
}
