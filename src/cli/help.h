/* The program's description of itself, made from the commands and their fields: help, the man page
 * and the shells' completions. The caller frees each text. */
#pragma once

#include "cli/command_line.h"

char *help_overview(void);
char *help_for_command(const Recipe *command);
char *manual_page(void);
char *manual_bash_completion(void);
char *manual_zsh_completion(void);

/* One line about the program, with no full stop. */
char *help_summary(void);

/* "RECORD...", "[GAME]", or "" for a command that takes none. */
char *help_operands(const Recipe *command);

/* "-o, --output PATH"; and what it does, for a command or with NULL for any. */
char *help_option_label(const Field *option);
char *help_option_meaning(const Recipe *command, const Field *option);
