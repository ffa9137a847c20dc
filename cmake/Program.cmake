# Each src/make/recipes/NAME.c defines RECIPE_NAME, and each src/cli/commands/NAME.c, for a command
# that only a terminal has, defines COMMAND_NAME. This writes the list of those in some folders.
function(leadlight_list_recipes list)
  leadlight_sources(sources ${ARGN})
  list(TRANSFORM sources REPLACE ".*/([a-z]+)s/([^/]+)\\.c$" "\\2 \\1_\\2")
  list(SORT sources)
  list(TRANSFORM sources REPLACE ".* " "")
  list(TRANSFORM sources TOUPPER)
  list(JOIN sources ", " names)
  list(JOIN sources ", &" addresses)
  file(CONFIGURE OUTPUT ${list}.c CONTENT "#include \"make/recipe.h\"

extern const Recipe ${names};
extern const Recipe *const ${list}[];
const Recipe *const ${list}[] = {&${addresses}, NULL};
")
endfunction()

leadlight_list_recipes(RECIPES make/recipes)
leadlight_list_recipes(COMMANDS make/recipes cli/commands)
target_sources(leadlight_workshop PRIVATE ${PROJECT_BINARY_DIR}/RECIPES.c)

leadlight_sources(studio_sources studio)
add_library(leadlight_studio STATIC ${studio_sources} ${LEADLIGHT_WEB_SOURCE})
target_link_libraries(leadlight_studio PUBLIC leadlight_workshop PkgConfig::STUDIO_DEPS
                      PRIVATE leadlight_warnings)

# All but main() is a library, so that tests can call it.
leadlight_sources(cli_sources cli)
list(FILTER cli_sources EXCLUDE REGEX "/cli/main\\.c$")
add_library(leadlight_cli STATIC ${cli_sources} ${PROJECT_BINARY_DIR}/COMMANDS.c)
target_link_libraries(leadlight_cli PUBLIC leadlight_studio PRIVATE leadlight_warnings)

add_executable(leadlight src/cli/main.c)
target_link_libraries(leadlight PRIVATE leadlight_cli leadlight_warnings)
