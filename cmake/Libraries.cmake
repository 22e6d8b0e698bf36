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

if(CLEW_RULES_ONLY)
    # No system library is linked here, and the rules need only the deflate that comes with PNG.
    file(CONFIGURE OUTPUT stb.c CONTENT "#include <stb_image.h>\n#include <stb_image_write.h>\n")
    add_library(stb STATIC ${PROJECT_BINARY_DIR}/stb.c)
    target_compile_definitions(stb PRIVATE STB_IMAGE_IMPLEMENTATION STB_IMAGE_WRITE_IMPLEMENTATION
                                           STBI_ONLY_PNG)
    target_include_directories(stb SYSTEM PUBLIC ${headers}/stb)
    target_link_libraries(stb PRIVATE m)
else()
    find_package(PkgConfig REQUIRED)
    foreach(library IN ITEMS sdl2 glesv2 openal stb)
        pkg_check_modules(${library} REQUIRED IMPORTED_TARGET ${library})
    endforeach()
    add_library(stb INTERFACE)
    target_link_libraries(stb INTERFACE PkgConfig::stb)
    pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp)
endif()
