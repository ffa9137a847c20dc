/* The command line: a request, and what only a terminal needs.
 *
 * Every recipe is a command. So is each cli/commands/NAME.c that defines `const Recipe
 * COMMAND_NAME`, for work that only a terminal can ask for. Its own options are rows of
 * TERMINAL_FIELDS, which it names like any other field, and its sink's context is the Terminal. */
#pragma once

#include "make/recipe.h"

/* In order of name, and ended by NULL. */
extern const Recipe *const COMMANDS[];

/* Strings are borrowed from the arguments. */
typedef struct {
    Request *request;
    GPtrArray *operands;
    GHashTable *sources; /* from a field's name to a built-in name or a path, not yet opened */
    const char *output;
    int jobs; /* 0 when not given */
    bool strict, quiet, help;
    /* The studio's. */
    int port; /* negative when not given */
    const char *url, *data;
    bool share, no_browser;
} CommandLine;

/* An array of Field: a command's options, or with NULL every command's. The caller unrefs it. */
GArray *command_options(const Recipe *command);

/* Opens no file. `arguments` start with the command's name and end with NULL. Clear `line`
 * afterwards, whatever the result. */
bool command_line_parse(const Recipe *command, char **arguments, CommandLine *line,
                        Problem *problem);
void command_line_clear(CommandLine *line);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CommandLine, command_line_clear)

/* The text with each ⟦field⟧ as --field. The caller frees it. */
char *with_flags(const char *text);
