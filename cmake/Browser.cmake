# The game as a static site, in the build folder's site/.
include(cmake/Fonts.cmake)

set(page_link_options -sENVIRONMENT=web -sMODULARIZE=1 -sEXPORT_NAME=createClew -sINVOKE_RUN=0
                      -sEXPORTED_RUNTIME_METHODS=FS,callMain -sFORCE_FILESYSTEM=1
                      -sALLOW_MEMORY_GROWTH=1 -sINITIAL_MEMORY=64MB -sMIN_WEBGL_VERSION=2
                      -sMAX_WEBGL_VERSION=2 -lopenal)
foreach(name IN ITEMS library storage_library offline_library)
    set(library ${PROJECT_SOURCE_DIR}/web/${name}.js)
    set_property(TARGET clew APPEND PROPERTY LINK_DEPENDS ${library})
    list(APPEND page_link_options --js-library=${library})
endforeach()
target_link_options(clew PRIVATE ${page_link_options})

# The storage alone, for the browser's tests.
add_subdirectory(tests/store EXCLUDE_FROM_ALL)

# The rules alone, for Node.
add_subdirectory(tests/headless EXCLUDE_FROM_ALL)

add_custom_target(site ALL
                  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}
                          -DBUILD=${PROJECT_BINARY_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/Site.cmake
                  DEPENDS clew)
