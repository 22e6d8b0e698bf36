# Gathers the fonts in `fonts`, under the names that the game knows them by. They are cut down to
# the scripts of the game's languages and of players' names, which leaves a third of their size.
set(fonts ${PROJECT_BINARY_DIR}/fonts)
file(MAKE_DIRECTORY ${fonts})

set(kept_letters
    20-36F 1E00-1EFF                                   # Latin, with its accents
    384-3CE 400-4FF 5D0-5EA                            # Greek, Cyrillic and Hebrew
    2000-206F 20A0-20BF 2116 2122 2190-2195 2212 FFFD) # punctuation, money and arrows
list(JOIN kept_letters "," kept_letters)
find_program(CLEW_FONT_CUTTER hb-subset NO_CMAKE_FIND_ROOT_PATH)

function(clew_font name packaged)
    find_file(CLEW_FONT_${packaged} ${packaged} REQUIRED NO_CMAKE_FIND_ROOT_PATH
              PATHS /usr/share/fonts PATH_SUFFIXES truetype/vollkorn vollkorn TTF
              opentype/linux-libertine linux-libertine libertine)
    set(font ${CLEW_FONT_${packaged}})
    if(CLEW_FONT_CUTTER)
        # stb_truetype reads only outlines and kerning. Of the names, only the legal ones stay.
        set(cut ${PROJECT_BINARY_DIR}/CMakeFiles/${name})
        execute_process(COMMAND ${CLEW_FONT_CUTTER} ${font} --unicodes=${kept_letters}
                                --layout-features=kern --drop-tables+=GSUB --no-hinting
                                --notdef-outline --name-IDs=0,13,14 --output-file=${cut}
                        COMMAND_ERROR_IS_FATAL ANY)
        set(font ${cut})
    endif()
    configure_file(${font} ${fonts}/${name} COPYONLY)
endfunction()
clew_font(title.ttf Vollkorn-Medium.ttf)
clew_font(heavy.ttf Vollkorn-Black.ttf)
clew_font(text.otf LinBiolinum_R.otf)
clew_font(bold.otf LinBiolinum_RB.otf)
