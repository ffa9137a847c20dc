/* The command line's sink: documents go to files or standard output, and the rest to the console.
 */
#pragma once

#include "cli/command_line.h"
#include "cli/console.h"

typedef struct {
    Sink sink; /* its context is this terminal */
    const CommandLine *line;
    Console *console;
    const char *path; /* of the file or folder */
    GArray *inputs;   /* the files being read, which must never be replaced */
    bool spares_old;  /* no file is replaced */
} Terminal;

/* Settles the request, and works out from -o where its documents go. Clear the terminal afterwards,
 * whatever the result. */
bool terminal_open(Terminal *terminal, const Recipe *command, const CommandLine *line,
                   Console *console, Problem *problem);
void terminal_clear(Terminal *terminal);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Terminal, terminal_clear)
