add_executable(clew-headless main.c)
target_link_libraries(clew-headless PRIVATE history tale_bot dungeon_bot)
add_executable(clew-verify verify.c)
target_link_libraries(clew-verify PRIVATE history tale_rules dungeon_rules)
if(EMSCRIPTEN)
    set_property(TARGET clew-headless clew-verify APPEND PROPERTY LINK_OPTIONS -sNODERAWFS=1
                 -sALLOW_MEMORY_GROWTH=1 -sEXIT_RUNTIME=1)
endif()
