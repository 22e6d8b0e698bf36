cmake_minimum_required(VERSION 3.25)
project(clew VERSION 0.1.0 LANGUAGES C)

option(CLEW_TESTS "Build the tests" OFF)
option(CLEW_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(CLEW_FUZZ "Build the libFuzzer targets; needs clang" OFF)
option(CLEW_RULES_ONLY "Build only what needs no window, sound or assimp" OFF)

include(GNUInstallDirs)
include(cmake/Flags.cmake)
include(cmake/Libraries.cmake)

# src/engine/platform has files for a desktop, and files for a browser.
set(other_platform web)
if(EMSCRIPTEN)
    set(other_platform sdl)
endif()

# One library a folder, linked to exactly the folders that it may use.
function(clew_library name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${folder}/*.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$|/platform/${other_platform}[a-z_]*\\.c$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC src)
    target_link_libraries(${name} ${ARGN})
endfunction()

clew_library(core engine/core PUBLIC cglm m)
clew_library(model engine/model PUBLIC core PRIVATE stb)
clew_library(maze engine/maze PUBLIC core)
clew_library(sim engine/sim PUBLIC maze)
clew_library(history engine/history PUBLIC sim)
clew_library(level engine/level PUBLIC sim)
clew_library(tale_rules games/tale/rules PUBLIC level model)
clew_library(tale_bot games/tale/bot PUBLIC tale_rules)
clew_library(dungeon_rules games/dungeon/rules PUBLIC level)
clew_library(dungeon_bot games/dungeon/bot PUBLIC dungeon_rules)
foreach(library IN ITEMS core model maze sim level history tale_rules tale_bot dungeon_rules dungeon_bot)
    target_compile_options(${library} PRIVATE ${CLEW_SCALAR_MATHS})
endforeach()

if(CLEW_RULES_ONLY)
    add_subdirectory(tests/headless)
    return()
endif()

clew_library(platform engine/platform PUBLIC core PRIVATE PkgConfig::sdl2)
clew_library(render engine/render PUBLIC model PRIVATE PkgConfig::glesv2 stb)
clew_library(audio engine/audio PUBLIC core PRIVATE PkgConfig::openal stb)
clew_library(ui engine/ui PUBLIC render audio platform)
clew_library(tale_view games/tale/view PUBLIC tale_rules ui)
clew_library(dungeon_view games/dungeon/view PUBLIC dungeon_rules ui)
clew_library(store engine/store PUBLIC history ui)
clew_library(app shell PUBLIC store tale_view tale_bot dungeon_view dungeon_bot PRIVATE stb)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/editor/*.c src/games/*/screens/*.c
     src/tools/commands/*.c src/tools/scenes/*.c)
target_sources(app PRIVATE ${sources})

add_executable(clew src/main.c)
target_link_libraries(clew PRIVATE app)

if(EMSCRIPTEN)
    include(cmake/Browser.cmake)
    return()
endif()

clew_library(import tools/import PUBLIC model PRIVATE PkgConfig::assimp PkgConfig::jansson stb)
add_executable(clew-import src/tools/import/main.c)
target_link_libraries(clew-import PRIVATE import)

include(cmake/Share.cmake)

if(CLEW_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
