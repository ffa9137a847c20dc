# Built only by scripts/bench. Nothing else needs GEOS.
pkg_check_modules(GEOS REQUIRED IMPORTED_TARGET geos)
file(GLOB bench_sources CONFIGURE_DEPENDS *.c)
add_executable(leadlight-bench EXCLUDE_FROM_ALL ${bench_sources}
               ../tests/support/scribbler.c ../tests/support/snapshot.c ../tests/support/sprouts_sheet.c
               ../tests/support/plain_search.c ../tests/support/sprouts_positions.c)
target_include_directories(leadlight-bench PRIVATE ../tests)
target_link_libraries(leadlight-bench PRIVATE leadlight_workshop leadlight_warnings PkgConfig::GEOS
                      PkgConfig::STUDIO_DEPS)
set_target_properties(leadlight-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(leadlight-bench leadlight)
