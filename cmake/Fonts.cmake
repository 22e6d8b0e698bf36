# Gathers the fonts in `fonts`, under the names that the game knows them by.
set(fonts ${PROJECT_BINARY_DIR}/fonts)
file(MAKE_DIRECTORY ${fonts})

function(clew_font name packaged)
    find_file(CLEW_FONT_${packaged} ${packaged} REQUIRED NO_CMAKE_FIND_ROOT_PATH
              PATHS /usr/share/fonts PATH_SUFFIXES truetype/vollkorn vollkorn TTF
              opentype/linux-libertine linux-libertine libertine)
    configure_file(${CLEW_FONT_${packaged}} ${fonts}/${name} COPYONLY)
endfunction()
clew_font(title.ttf Vollkorn-Medium.ttf)
clew_font(heavy.ttf Vollkorn-Black.ttf)
clew_font(text.otf LinBiolinum_R.otf)
clew_font(bold.otf LinBiolinum_RB.otf)
