# What `cmake --install` and the Debian package hold.
include(GNUInstallDirs)

add_library(leadlight_library SHARED src/api/leadlight.c)
target_link_libraries(leadlight_library PRIVATE leadlight_engine leadlight_warnings)
target_include_directories(leadlight_library PUBLIC include)
set_target_properties(leadlight_library PROPERTIES OUTPUT_NAME leadlight
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# Paths are relative to the file itself, so it stays true under any --prefix.
file(RELATIVE_PATH prefix_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH libdir_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH includedir_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/leadlight.pc.in leadlight.pc @ONLY)

# The program writes its own man page and completions.
set(manual ${PROJECT_BINARY_DIR}/manual)
add_custom_command(
  OUTPUT ${manual}/leadlight.1 ${manual}/leadlight ${manual}/_leadlight
  COMMAND ${CMAKE_COMMAND} -E make_directory ${manual}
  COMMAND leadlight --generate man > ${manual}/leadlight.1
  COMMAND leadlight --generate bash > ${manual}/leadlight
  COMMAND leadlight --generate zsh > ${manual}/_leadlight
  DEPENDS leadlight
  COMMENT "Writing the man page and completions")
add_custom_target(leadlight_manual ALL DEPENDS ${manual}/leadlight.1)

install(TARGETS leadlight leadlight_library)
install(FILES include/leadlight.h TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/leadlight.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES ${manual}/leadlight.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${manual}/leadlight DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# Debian's zsh looks in site-functions under /usr/local, but in vendor-completions under /usr.
install(FILES ${manual}/_leadlight DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(FILES ${manual}/_leadlight DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(DIRECTORY rules templates examples DESTINATION ${CMAKE_INSTALL_DATADIR}/leadlight)
install(FILES cmake/leadlight.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES web/icon.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
        RENAME leadlight.svg)
install(DIRECTORY docs TYPE DOC)
install(FILES README.md TYPE DOC OPTIONAL)
install(FILES LICENSE TYPE DOC RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Leadlight project <packages@leadlight.example>" CACHE STRING
    "Who answers for the package; Debian requires an address")
set(CPACK_PACKAGE_DESCRIPTION
    "Leadlight plays three pencil-and-paper games in a browser, reads them from
photos or notation, and prints stained-glass art, blank boards, scoresheets,
theorem tables, rulebooks and lessons.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/cmake/debian/triggers)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian/Policy.cmake)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-linuxlibertine, fonts-dejavu-core, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk")
include(CPack)
