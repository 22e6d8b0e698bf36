# cglm's and stb's headers are reached through a folder of their own, because a cross compiler must
# not see the rest of the system's.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
find_path(CGLM_HEADERS cglm/struct.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_path(STB_HEADERS stb/stb_image.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(CREATE_LINK ${CGLM_HEADERS}/cglm ${headers}/cglm SYMBOLIC COPY_ON_ERROR)
file(CREATE_LINK ${STB_HEADERS}/stb ${headers}/stb SYMBOLIC COPY_ON_ERROR)

add_library(cglm INTERFACE)
target_include_directories(cglm SYSTEM INTERFACE ${headers})

if(CLEW_RULES_ONLY OR EMSCRIPTEN)
    # No system library can be linked here. The rules need only the deflate that comes with PNG.
    set(stb_parts image image_write)
    if(NOT CLEW_RULES_ONLY)
        list(APPEND stb_parts truetype vorbis)
    endif()
    add_library(stb STATIC)
    foreach(part IN LISTS stb_parts)
        string(TOUPPER ${part} capitals)
        file(CONFIGURE OUTPUT stb_${part}.c
             CONTENT "#define STB_${capitals}_IMPLEMENTATION\n#include <stb_${part}.h>\n")
        target_sources(stb PRIVATE ${PROJECT_BINARY_DIR}/stb_${part}.c)
    endforeach()
    target_compile_definitions(stb PRIVATE STBI_ONLY_PNG
                               $<$<NOT:$<BOOL:${CLEW_RULES_ONLY}>>:STBI_ONLY_JPEG>)
    target_include_directories(stb SYSTEM PUBLIC ${headers} ${headers}/stb)
    target_link_libraries(stb PRIVATE m)
    # Emscripten links its own match for each.
    foreach(library IN ITEMS sdl2 glesv2 openal)
        add_library(PkgConfig::${library} INTERFACE IMPORTED)
    endforeach()
else()
    find_package(PkgConfig REQUIRED)
    foreach(library IN ITEMS sdl2 glesv2 openal stb)
        pkg_check_modules(${library} REQUIRED IMPORTED_TARGET ${library})
    endforeach()
    add_library(stb INTERFACE)
    target_link_libraries(stb INTERFACE PkgConfig::stb)
    pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp)
    pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
endif()
