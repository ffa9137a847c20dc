# What Debian's policy asks of a package, and `cmake --install` has no need of.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/leadlight/changelog
     "leadlight (${CPACK_PACKAGE_VERSION}) unstable; urgency=low\n\n"
     "  * Built from source. The manual describes this version.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
file(CHMOD ${share}/doc/leadlight/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip --best --no-name ${share}/doc/leadlight/changelog
                        ${share}/man/man1/leadlight.1 COMMAND_ERROR_IS_FATAL ANY)
