# cglm is used as headers alone. It is reached through a folder of its own, because a cross
# compiler must not see the rest of the system's headers.
find_path(CGLM_HEADERS cglm/struct.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${CGLM_HEADERS}/cglm ${PROJECT_BINARY_DIR}/include/cglm SYMBOLIC COPY_ON_ERROR)
add_library(cglm INTERFACE)
target_include_directories(cglm SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/include)

add_library(stb INTERFACE)

if(NOT CLEW_RULES_ONLY)
    find_package(PkgConfig REQUIRED)
    foreach(library IN ITEMS sdl2 glesv2 openal stb)
        pkg_check_modules(${library} REQUIRED IMPORTED_TARGET ${library})
    endforeach()
    target_link_libraries(stb INTERFACE PkgConfig::stb)
    pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp)
endif()
