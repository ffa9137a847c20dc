cmake_minimum_required(VERSION 3.18)
project(leadlight VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Stained glass, boards and lessons from Lacuna, Sprouts and Brussels Sprouts")

option(LEADLIGHT_WERROR "Treat the compiler's warnings as errors" OFF)
option(LEADLIGHT_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(LEADLIGHT_TESTS "Build the tests, when cmocka is installed" ON)
option(LEADLIGHT_BENCH "Offer the benchmark, which needs GEOS" OFF)

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Assets.cmake)

# Every source file in the named folders of src/.
function(leadlight_sources result)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# The engine reads, plays, solves and lays out games, and links no graphics. What a game looks like
# is in its look/ folder, and belongs to the workshop.
leadlight_sources(engine_sources base engine games)
set(look_sources ${engine_sources})
list(FILTER engine_sources EXCLUDE REGEX "/src/games/(.+/look/|looks\\.c$)")
list(REMOVE_ITEM look_sources ${engine_sources})
add_library(leadlight_engine STATIC ${engine_sources} ${LEADLIGHT_ASSET_SOURCE})
target_include_directories(leadlight_engine PUBLIC src include)
set_target_properties(leadlight_engine PROPERTIES POSITION_INDEPENDENT_CODE ON
                      C_VISIBILITY_PRESET hidden)
target_compile_definitions(leadlight_engine PUBLIC LEADLIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(leadlight_engine PUBLIC PkgConfig::ENGINE_DEPS libcsv m
                      PRIVATE leadlight_warnings)

# The workshop draws and prints them.
leadlight_sources(workshop_sources press print scan make)
add_library(leadlight_workshop STATIC ${workshop_sources} ${look_sources})
if(NOT LEADLIGHT_SANITIZE)
  # Loops over every pixel of a photo are worth vectorising.
  leadlight_sources(scan_sources scan)
  set_source_files_properties(${scan_sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endif()
target_link_libraries(leadlight_workshop PUBLIC leadlight_engine PkgConfig::WORKSHOP_DEPS haru
                      PRIVATE leadlight_warnings)

include(cmake/Program.cmake)
include(cmake/Install.cmake)

if(LEADLIGHT_BENCH)
  add_subdirectory(bench)
endif()

if(LEADLIGHT_TESTS AND CMOCKA_FOUND)
  enable_testing()
  add_subdirectory(tests)
endif()
