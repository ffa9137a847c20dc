/* The files that a command line names, as the sources and record streams of its request. */
#pragma once

#include "cli/command_line.h"

/* Also checks that the command has the operands that it needs, and no more. */
bool inputs_open(const Recipe *command, const CommandLine *line, Problem *problem);
