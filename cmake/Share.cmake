# The game finds its data and fonts relative to itself. The build tree links them into the same
# place that `cmake --install` copies them to.
find_file(CLEW_TITLE_FONT Vollkorn-Medium.ttf REQUIRED
          PATHS /usr/share/fonts PATH_SUFFIXES truetype/vollkorn vollkorn TTF)
find_file(CLEW_TEXT_FONT LinBiolinum_R.otf REQUIRED
          PATHS /usr/share/fonts PATH_SUFFIXES opentype/linux-libertine linux-libertine libertine)

set(share ${CMAKE_INSTALL_DATADIR}/clew)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_DATADIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
           OUTPUT_VARIABLE data_from_program)
target_compile_definitions(platform PRIVATE CLEW_SHARE_FROM_PROGRAM="${data_from_program}/clew")

set(linked_share ${PROJECT_BINARY_DIR}/${data_from_program}/clew)
file(MAKE_DIRECTORY ${linked_share}/fonts)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${linked_share}/data SYMBOLIC)
file(CREATE_LINK ${CLEW_TITLE_FONT} ${linked_share}/fonts/title.ttf SYMBOLIC)
file(CREATE_LINK ${CLEW_TEXT_FONT} ${linked_share}/fonts/text.otf SYMBOLIC)

install(TARGETS clew clew-import)
install(DIRECTORY data DESTINATION ${share})
install(FILES ${CLEW_TITLE_FONT} DESTINATION ${share}/fonts RENAME title.ttf)
install(FILES ${CLEW_TEXT_FONT} DESTINATION ${share}/fonts RENAME text.otf)
