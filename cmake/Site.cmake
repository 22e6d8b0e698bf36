# Lays out BUILD/site, and zips it: cmake -DSOURCE=... -DBUILD=... -P Site.cmake
cmake_minimum_required(VERSION 3.25)
set(site ${BUILD}/site)
file(REMOVE_RECURSE ${site})
file(COPY ${BUILD}/clew.wasm ${BUILD}/fonts ${SOURCE}/data DESTINATION ${site})
file(GLOB_RECURSE names RELATIVE ${site} ${site}/*)
file(STRINGS ${SOURCE}/web/parts.txt rules REGEX "^[a-z]")
file(GLOB games RELATIVE ${SOURCE}/src/games ${SOURCE}/src/games/*)
list(JOIN games " " games)

function(find_parts name)
    set(parts ${games} PARENT_SCOPE)
    foreach(rule IN LISTS rules)
        string(REGEX MATCH "^([a-z ]+) = (.*)" _ "${rule}")
        set(named ${CMAKE_MATCH_1})
        if(name MATCHES "${CMAKE_MATCH_2}")
            set(parts ${named} PARENT_SCOPE)
            return()
        endif()
    endforeach()
endfunction()

# Each file gets its hash into its name, as addressOf in web/cache.js has it.
set(files "")
foreach(name IN LISTS names)
    find_parts(${name})
    string(REPLACE " " "', '" parts "${parts}")
    file(SIZE ${site}/${name} size)
    file(SHA1 ${site}/${name} hash)
    string(SUBSTRING ${hash} 0 10 version)
    cmake_path(GET name EXTENSION LAST_ONLY ending)
    cmake_path(REPLACE_EXTENSION name LAST_ONLY .${version}${ending} OUTPUT_VARIABLE served)
    file(RENAME ${site}/${name} ${site}/${served})
    string(APPEND files
           "{name: '${name}', size: ${size}, version: '${version}', parts: ['${parts}']},\n")
endforeach()

# The page holds its scripts and its words, so that it can explain whatever fails to arrive.
file(READ ${SOURCE}/data/words/browser.txt words)
string(REGEX MATCH "page\\.no_script = ([^\n]*)" _ "${words}")
string(REPLACE "<" "&lt;" no_script "${CMAKE_MATCH_1}")
string(REGEX REPLACE "([\\`$/!])" "\\\\\\1" words "${words}")
set(scripts "")
foreach(script IN ITEMS messages cache downloads records claims storage devices exchange offline
                        start)
    file(READ ${SOURCE}/web/${script}.js text)
    string(APPEND scripts "\n${text}")
endforeach()
file(READ ${BUILD}/clew.js runtime)
set(contents "{release: 'RELEASE', words: `${words}`, files: [\n${files}]}")
file(READ ${SOURCE}/web/index.html page)
string(CONFIGURE "${page}" page @ONLY)

set(worker "'use strict';\nconst SITE = {release: 'RELEASE', files: [\n${files}]};\n")
foreach(script IN ITEMS cache worker)
    file(READ ${SOURCE}/web/${script}.js text)
    string(APPEND worker "\n${text}")
endforeach()

file(COPY_FILE ${SOURCE}/packaging/clew.png ${site}/icon.png)
file(COPY_FILE ${SOURCE}/packaging/copyright ${site}/copyright.txt)
file(COPY ${SOURCE}/web/manifest.json ${SOURCE}/web/icon-large.png ${SOURCE}/web/icon-maskable.png
     DESTINATION ${site})

# A release is named for all that its worker keeps, so any change to that makes a new one.
file(SHA1 ${site}/icon.png icon)
file(SHA1 ${site}/manifest.json manifest)
string(SHA1 release "${page}${worker}${icon}${manifest}")
string(REPLACE "release: 'RELEASE'" "release: '${release}'" page "${page}")
string(REPLACE "release: 'RELEASE'" "release: '${release}'" worker "${worker}")
file(WRITE ${site}/index.html "${page}")
file(WRITE ${site}/worker.js "${worker}")

file(GLOB_RECURSE names RELATIVE ${site} ${site}/*)
file(REMOVE ${BUILD}/clew-web.zip)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ../clew-web.zip --format=zip ${names}
                WORKING_DIRECTORY ${site} COMMAND_ERROR_IS_FATAL ANY)
