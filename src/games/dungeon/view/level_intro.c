#include "games/dungeon/view/level_intro.h"

#include "engine/ui/translate.h"
#include "engine/ui/words.h"
#include "games/dungeon/rules/world.h"
#include "shell/scenarios.h"

LevelIntro level_intro(Ui *ui, const Scenario *scenario) {
    const DungeonMap *map = &((const DungeonWorld *)scenario->world)->map;
    if (scenario->kind == SCENARIO_OWN_MAP) {
        return (LevelIntro){.title = text_of(map->title), .tip = text_of(map->tip)};
    }
    Text place = scenario_describe(ui, scenario, "");
    if (scenario->kind == SCENARIO_ENDLESS) {
        return (LevelIntro){.title = place};
    }
    if (scenario->kind == SCENARIO_RUSH) {
        return (LevelIntro){.title = place, .tip = ui_word(ui, "rush.tip")};
    }
    return (LevelIntro){place, ui_prose(ui, text_of(map->title)), ui_prose(ui, text_of(map->tip)),
                        scenario->number == 1};
}
