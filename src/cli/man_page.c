#include "base/words.h"
#include "cli/help.h"

typedef struct {
    const char *term, *meaning;
} ManEntry;

static const ManEntry STATUSES[] = {
    {"0", "All done."},
    {"1", "A record or template is bad, or --strict met a warning."},
    {"2", "The command line is wrong."},
    {"3", "A file could not be read or written."},
    {"4", "A time limit ran out."},
    {NULL, NULL}};

static const ManEntry VARIABLES[] = {
    {"LC_ALL, LC_PAPER, LANG", "The usual paper is Letter if the first of these that is set names "
                               "a country that uses it, and otherwise A4."},
    {"NO_COLOR", "When set, messages are never coloured."},
    {"SOURCE_DATE_EPOCH", "The date stored in PDF files, in seconds since 1970."},
    {NULL, NULL}};

/* One line of roff. `prefix` is a request such as ".B ", or "". */
static void append_line(GString *page, const char *prefix, const char *text) {
    g_string_append_printf(page, "%s\\&", prefix);
    g_autofree char *shown = with_flags(text);
    for (const char *cursor = shown; *cursor; cursor = g_utf8_next_char(cursor)) {
        const gunichar character = g_utf8_get_char(cursor);
        if (character == '-') {
            g_string_append(page, "\\-");
        } else if (character == '\n') {
            g_string_append(page, "\n.PP\n\\&");
        } else if (character == '\\' || character == '"' || character == '\'' || character > '~') {
            g_string_append_printf(page, "\\[u%04X]", character);
        } else {
            g_string_append_c(page, *cursor);
        }
    }
    g_string_append_c(page, '\n');
}

static void append_entry(GString *page, ManEntry entry) {
    append_line(page, ".TP\n.B ", entry.term);
    append_line(page, "", entry.meaning);
}

static void append_entries(GString *page, const char *heading, const ManEntry *entries) {
    append_line(page, ".SH ", heading);
    for (const ManEntry *entry = entries; entry->term; entry++) {
        append_entry(page, *entry);
    }
}

static void append_command(GString *page, const Recipe *command) {
    g_autofree char *operands = help_operands(command);
    g_autofree char *heading = g_strjoin(" ", command->name, operands, NULL);
    g_autofree char *description = recipe_description(command);
    g_autoptr(GString) flags = g_string_new("Options:");
    g_autoptr(GArray) options = command_options(command);
    for (guint i = 0; i < options->len; i++) {
        g_string_append_printf(flags, " --%s", g_array_index(options, Field, i).name);
    }
    append_line(page, ".SS ", heading);
    append_line(page, "", description);
    append_line(page, ".PP\n", flags->str);
    g_autoptr(GArray) examples = recipe_examples(command);
    for (guint i = 0; i < examples->len; i++) {
        const Usage example = g_array_index(examples, Usage, i);
        g_autofree char *line = g_strconcat("leadlight ", example.arguments, NULL);
        append_entry(page, (ManEntry){line, example.meaning});
    }
}

char *manual_page(void) {
    GString *page = g_string_new(".TH LEADLIGHT 1 \"\" \"Leadlight " LEADLIGHT_VERSION "\"\n"
                                 ".nh\n.ad l\n");
    g_autofree char *summary = help_summary();
    g_autofree char *games = words_join(GAME_NAMES, "or");
    g_autofree char *description = g_strconcat(
        "Leadlight replays recorded games and prints what they make. A RECORD is a file of "
        "notation or JSON, or - for standard input, and may hold many games. A GAME is ",
        games,
        ".\nPictures and documents go to out/ unless -o says otherwise, and text goes to standard "
        "output.",
        NULL);
    append_line(page, ".SH NAME\nleadlight \\- ", summary);
    append_line(page, ".SH SYNOPSIS\n.B leadlight\n", "COMMAND [OPTION...]");
    append_line(page, ".SH DESCRIPTION\n", description);
    g_string_append(page, ".SH COMMANDS\n");
    for (const Recipe *const *command = COMMANDS; *command; command++) {
        append_command(page, *command);
    }
    g_string_append(page, ".SH OPTIONS\n");
    g_autoptr(GArray) options = command_options(NULL);
    for (guint i = 0; i < options->len; i++) {
        g_autofree char *label = help_option_label(&g_array_index(options, Field, i));
        g_autofree char *meaning = help_option_meaning(NULL, &g_array_index(options, Field, i));
        append_entry(page, (ManEntry){label, meaning});
    }
    append_entries(page, "EXIT STATUS", STATUSES);
    append_entries(page, "ENVIRONMENT", VARIABLES);
    append_line(page, ".SH FILES\n",
                "Under the folder it was installed to, share/doc/leadlight holds the full manual, "
                "and share/leadlight holds copies of the built-in rule sets, themes and lessons. "
                "Copy one, change it, and give its path in place of a name.");
    return g_string_free(page, FALSE);
}
