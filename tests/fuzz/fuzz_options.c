/* The command line, one argument a line. Only parsed: no command is run. */
#include "fuzz/exercise.h"

#include "cli/command_line.h"
#include "support/fields.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autofree char *text = g_strndup((const char *)bytes, size);
    g_autofree char *named = g_strconcat("leadlight\n", text, NULL);
    g_auto(GStrv) arguments = g_strsplit(named, "\n", -1);
    g_auto(CommandLine) line = {0};
    g_auto(Problem) problem = {0};
    g_autofree char *fields = every_field_name();
    const Recipe everything = {.name = "art", .fields = fields, .writes = WRITES_PAGES};
    if (!command_line_parse(&everything, arguments, &line, &problem)) {
        exercise_problem(&problem);
    }
    return 0;
}
