# The game finds its data and fonts relative to itself. The build tree links them into the same
# place that `cmake --install` copies them to.
include(cmake/Fonts.cmake)

cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_DATADIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
           OUTPUT_VARIABLE data_from_program)
target_compile_definitions(platform PRIVATE CLEW_SHARE_FROM_PROGRAM="${data_from_program}/clew")

set(linked_share ${PROJECT_BINARY_DIR}/${data_from_program}/clew)
file(MAKE_DIRECTORY ${linked_share})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${linked_share}/data SYMBOLIC)
file(COPY ${fonts} DESTINATION ${linked_share})

include(cmake/Package.cmake)
