# Each tests/FOLDER/test_NAME.c is one cmocka program, known to CTest as FOLDER.NAME.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC
  LEADLIGHT_PROGRAM="${PROJECT_BINARY_DIR}/leadlight" LEADLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Tests are spared the strict warnings, but not those that mean a crash.
target_compile_options(test_support PUBLIC -Werror=implicit-function-declaration -Werror=int-conversion
                       -Werror=incompatible-pointer-types)
target_link_libraries(test_support PUBLIC leadlight_cli PkgConfig::CMOCKA)

set(test_environment
    "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp:print_suppressions=0"
    "ASAN_OPTIONS=quarantine_size_mb=32" "G_DEBUG=fatal-warnings" "G_SLICE=always-malloc")

add_custom_target(tests)
add_dependencies(tests leadlight)
file(GLOB test_sources CONFIGURE_DEPENDS */test_*.c)
foreach(source IN LISTS test_sources)
  string(REGEX REPLACE ".*/([^/]+)/test_([^/]+)\\.c" "\\1.\\2" name ${source})
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_dependencies(tests ${name})
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}" TIMEOUT 300)
endforeach()

# These sweep many inputs through code that other tests reach too. Sanitized, they take minutes, so
# .ci/run has them in the plain build alone.
set_tests_properties(cli.docs cli.examples cli.kit cli.legible cli.same_bytes document.facts
                     games.books glass.art layout.layout lesson.handout lesson.keys scan.lacuna
                     sprouts.random_games PROPERTIES LABELS sweep)

# Each tests/browser/NAME.test.js is browser.NAME. The sanitizers see the routes in the C tests.
if(NOT LEADLIGHT_SANITIZE)
  file(GLOB browser_tests CONFIGURE_DEPENDS browser/*.test.js)
  foreach(script IN LISTS browser_tests)
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME browser.${name} COMMAND node ${script})
    set_tests_properties(browser.${name} PROPERTIES TIMEOUT 300
                         ENVIRONMENT "LEADLIGHT=${PROJECT_BINARY_DIR}/leadlight")
  endforeach()
endif()

# The program again, with the server's own code under ThreadSanitizer, for `scripts/test --threads`.
# The rest is linked as it is: the database's thread never enters it.
if(NOT LEADLIGHT_SANITIZE)
  add_executable(leadlight-threads EXCLUDE_FROM_ALL ../src/cli/main.c studio/glib_thread.c
                 ${studio_sources})
  target_compile_options(leadlight-threads PRIVATE -fsanitize=thread -O1 -g1)
  target_link_libraries(leadlight-threads PRIVATE leadlight_cli -fsanitize=thread)
  set_target_properties(leadlight-threads PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(leadlight-threads leadlight studio.keeping studio.link)
endif()

# The program again, with a disk that can be made to fail.
add_executable(leadlight-faulty EXCLUDE_FROM_ALL ../src/cli/main.c cli/faulty_disk.c)
target_link_libraries(leadlight-faulty PRIVATE leadlight_cli)
target_link_options(leadlight-faulty PRIVATE
                    LINKER:--wrap=write,--wrap=fsync,--wrap=rename,--wrap=linkat)
set_target_properties(leadlight-faulty PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(cli.writes leadlight-faulty)

target_link_libraries(glass.sharing PRIVATE webpdemux)
target_link_libraries(api.library PRIVATE leadlight_library)

# A program that links a sanitized library must be sanitized too.
get_directory_property(link_options LINK_OPTIONS)
list(JOIN link_options " " link_options)
target_compile_definitions(install.install PRIVATE CMAKE_PROGRAM="${CMAKE_COMMAND}"
                           C_COMPILER="${CMAKE_C_COMPILER} ${link_options}")
add_dependencies(install.install leadlight_library leadlight_manual)

add_subdirectory(fuzz)
