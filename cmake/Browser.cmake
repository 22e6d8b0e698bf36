# The game as a static site, in the build folder's site/.
include(cmake/Fonts.cmake)

foreach(name IN ITEMS library storage_library)
    set(library ${PROJECT_SOURCE_DIR}/web/${name}.js)
    set_property(TARGET clew APPEND PROPERTY LINK_DEPENDS ${library})
    target_link_options(clew PRIVATE --js-library=${library})
endforeach()
target_link_options(clew PRIVATE -sENVIRONMENT=web -sMODULARIZE=1
                    -sEXPORT_NAME=createClew -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=FS,callMain
                    -sFORCE_FILESYSTEM=1 -sALLOW_MEMORY_GROWTH=1 -sINITIAL_MEMORY=64MB
                    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -lopenal)

# The rules alone, for Node.
add_subdirectory(tests/headless EXCLUDE_FROM_ALL)

add_custom_target(site ALL
                  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}
                          -DBUILD=${PROJECT_BINARY_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/Site.cmake
                  DEPENDS clew)
