# Every NAME_test.c and NAME_test.py under this folder becomes the CTest test NAME.
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
# The system's own Python comes first, since that is the one with the packaged modules.
find_program(CLEW_PYTHON python3 HINTS /usr/bin REQUIRED)

# Every test links the whole game, which lld does in a fraction of the time.
find_program(CLEW_LLD ld.lld)
if(CLEW_LLD)
    add_link_options(-fuse-ld=lld)
endif()

file(GLOB sources CONFIGURE_DEPENDS support/*.c)
list(FILTER sources EXCLUDE REGEX sanitizer_settings)
add_library(support STATIC ${sources} ../src/main.c)
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC scenes import PkgConfig::cmocka)
target_compile_definitions(support PUBLIC DATA_FOLDER="${PROJECT_SOURCE_DIR}/data"
                                          SANITIZED=$<BOOL:${CLEW_SANITIZE}>)

# A test that opens the app finds the data from where it lies, as the game does.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${data_from_program})
file(CREATE_LINK ${linked_share} ${CMAKE_CURRENT_BINARY_DIR}/${data_from_program}/clew SYMBOLIC)

add_library(sanitizer_settings OBJECT support/sanitizer_settings.c)
function(clew_settle_sanitizers program)
    if(CLEW_SANITIZE)
        target_sources(${program} PRIVATE $<TARGET_OBJECTS:sanitizer_settings>)
    endif()
endfunction()
clew_settle_sanitizers(clew)
clew_settle_sanitizers(clew-import)

set(environment CLEW=$<TARGET_FILE:clew> CLEW_IMPORT=$<TARGET_FILE:clew-import>
                CLEW_SANITIZED=$<BOOL:${CLEW_SANITIZE}> PYTHONDONTWRITEBYTECODE=1
                PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support
                XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/user-data)

file(GLOB_RECURSE files CONFIGURE_DEPENDS *_test.c *_test.py)
list(FILTER files EXCLUDE REGEX "/tests/(browser|package)/[^/]*$") # parts of ./test of their own
foreach(file IN LISTS files)
    cmake_path(GET file STEM program)
    cmake_path(GET file PARENT_PATH folder)
    string(REGEX REPLACE "_test$" "" name ${program})
    if(file MATCHES "\\.c$")
        add_executable(${program} ${file})
        target_link_libraries(${program} PRIVATE support)
        clew_settle_sanitizers(${program})
        add_test(NAME ${name} COMMAND ${program})
    else()
        add_test(NAME ${name} COMMAND ${CLEW_PYTHON} -m unittest --verbose ${program}
                 WORKING_DIRECTORY ${folder})
    endif()
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 600)
endforeach()
target_link_options(text_layout_test PRIVATE
    LINKER:--wrap=canvas_text,--wrap=canvas_rect,--wrap=canvas_round_rect,--wrap=glClear
    LINKER:--wrap=glDrawElementsInstanced,--wrap=glDrawArrays,--wrap=glBlitFramebuffer)
# The longest begin first, so that they run beside the rest.
set_tests_properties(scenes tale_win_rates tale_spoiling PROPERTIES TIMEOUT 2400 COST 1000)

file(GLOB_RECURSE files CONFIGURE_DEPENDS *_bench.c)
foreach(file IN LISTS files)
    cmake_path(GET file STEM program)
    add_executable(${program} ${file})
    target_link_libraries(${program} PRIVATE support)
endforeach()

add_executable(tale_balance games/tale/tale_balance.c)
target_link_libraries(tale_balance PRIVATE tale_bot)

add_subdirectory(headless)
add_subdirectory(store)
add_subdirectory(fuzz)
