# The game finds its data and fonts relative to itself. The build tree links them into the same
# place that `cmake --install` copies them to.
set(share ${CMAKE_INSTALL_DATADIR}/clew)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_DATADIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
           OUTPUT_VARIABLE data_from_program)
target_compile_definitions(platform PRIVATE CLEW_SHARE_FROM_PROGRAM="${data_from_program}/clew")

set(linked_share ${PROJECT_BINARY_DIR}/${data_from_program}/clew)
file(MAKE_DIRECTORY ${linked_share}/fonts)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${linked_share}/data SYMBOLIC)

install(TARGETS clew clew-import)
install(DIRECTORY data DESTINATION ${share})

function(clew_font name packaged)
    find_file(CLEW_FONT_${packaged} ${packaged} REQUIRED PATHS /usr/share/fonts PATH_SUFFIXES
              truetype/vollkorn vollkorn TTF opentype/linux-libertine linux-libertine libertine)
    file(CREATE_LINK ${CLEW_FONT_${packaged}} ${linked_share}/fonts/${name} SYMBOLIC)
    install(FILES ${CLEW_FONT_${packaged}} DESTINATION ${share}/fonts RENAME ${name})
endfunction()
clew_font(title.ttf Vollkorn-Medium.ttf)
clew_font(heavy.ttf Vollkorn-Black.ttf)
clew_font(text.otf LinBiolinum_R.otf)
clew_font(bold.otf LinBiolinum_RB.otf)
