# What `cmake --install` installs, and the .deb and the tarball that CPack makes of it.
set(id games.clew.Clew)
set(release_date 2026-12-26)
set(made ${PROJECT_BINARY_DIR}/packaging)
file(MAKE_DIRECTORY ${made})
set(CPACK_PACKAGE_CONTACT "The Clew developers <developers@clew.example>" CACHE STRING
    "Who answers for the packages")

add_custom_target(installables ALL DEPENDS clew clew-import)
install(TARGETS clew clew-import)
install(DIRECTORY data ${fonts} DESTINATION ${CMAKE_INSTALL_DATADIR}/clew)
install(FILES packaging/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/clew.png RENAME ${id}.png
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
configure_file(packaging/${id}.metainfo.xml ${made}/ @ONLY)
install(FILES ${made}/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES packaging/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES packaging/lintian-overrides RENAME clew
        DESTINATION ${CMAKE_INSTALL_DATADIR}/lintian/overrides)

function(clew_install_compressed name destination)
    add_custom_command(OUTPUT ${made}/${name}.gz DEPENDS ${made}/${name}
                       COMMAND gzip -9 --no-name --keep --force ${made}/${name})
    target_sources(installables PRIVATE ${made}/${name}.gz)
    install(FILES ${made}/${name}.gz DESTINATION ${destination})
endfunction()

function(clew_manual program section)
    set(page ${program}.${section})
    add_custom_command(OUTPUT ${made}/${page}
                       DEPENDS ${program} packaging/${page} cmake/Manual.cmake
                       COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}>
                               -DTEMPLATE=${PROJECT_SOURCE_DIR}/packaging/${page}
                               -DOUTPUT=${made}/${page} -Dversion=${PROJECT_VERSION}
                               -Drelease_date=${release_date}
                               -P ${PROJECT_SOURCE_DIR}/cmake/Manual.cmake
                       VERBATIM)
    clew_install_compressed(${page} ${CMAKE_INSTALL_MANDIR}/man${section})
endfunction()

clew_manual(clew 6)
clew_manual(clew-import 1)
configure_file(packaging/changelog ${made}/ @ONLY)
clew_install_compressed(changelog ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME clew-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "two 3D games about a thread, and their editor")
set(CPACK_PACKAGE_DESCRIPTION
    "Tale of Time is a first-person adventure whose puzzles and fights turn on
echoes of the player. Dungeon Revival is a bright maze game of lassoing coins
and monsters, for one or two. Neither needs a graphics card.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
    GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1-mesa-dri") # which SDL opens by itself
include(CPack)
