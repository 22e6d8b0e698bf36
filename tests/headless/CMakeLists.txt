add_executable(clew-headless main.c)
target_link_libraries(clew-headless PRIVATE tale_bot dungeon_bot)
if(EMSCRIPTEN)
    target_link_options(clew-headless PRIVATE -sNODERAWFS=1 -sALLOW_MEMORY_GROWTH=1
                                              -sEXIT_RUNTIME=1)
endif()
