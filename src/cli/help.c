#include "cli/help.h"

#include "base/words.h"

#include <string.h>

enum { LINE_WIDTH = 80, COMMAND_COLUMN = 14, OPTION_COLUMN = 24, MEANING_COLUMN = 6 };

static bool any_game(GameKind kind G_GNUC_UNUSED) {
    return true;
}

char *help_summary(void) {
    g_autofree char *games = games_that(any_game, "and");
    return g_strconcat("Stained glass, boards and lessons from games of ", games, NULL);
}

/* Carries on from whatever is on the last line, and ends the line. */
static void append_wrapped(GString *help, const char *text, int indent) {
    const char *line_break = strrchr(help->str, '\n');
    int column = (int)g_utf8_strlen(line_break ? line_break + 1 : help->str, -1);
    g_autofree char *shown = with_flags(text);
    g_auto(GStrv) words = g_strsplit(shown, " ", -1);
    for (char **word = words; *word; word++) {
        const int width = (int)g_utf8_strlen(*word, -1);
        if (column > indent && column + 1 + width > LINE_WIDTH) {
            g_string_append_c(help, '\n');
            column = 0;
        }
        const int gap = column < indent ? indent - column : column > 0;
        g_string_append_printf(help, "%*s%s", gap, "", *word);
        column += gap + width;
    }
    g_string_append_c(help, '\n');
}

static void append_row(GString *help, const char *label, const char *text, int column) {
    g_string_append_printf(help, "  %s", label);
    append_wrapped(help, text, column);
}

char *help_operands(const Recipe *command) {
    const char *name = command->operand ? command->operand->placeholder : "";
    g_autofree char *leading =
        command->leading_field ? g_ascii_strup(command->leading_field, -1) : NULL;
    return g_strdup_printf(command->operand_optional ? "%s%s[%s]" : "%s%s%s",
                           leading ? leading : "", leading ? " " : "", name);
}

char *help_option_label(const Field *option) {
    GString *label = g_string_new(NULL);
    if (option->letter) {
        g_string_append_printf(label, "-%c, ", option->letter);
    }
    g_string_append_printf(label, "--%s", option->name);
    if (option->placeholder) {
        g_string_append_printf(label, " %s", option->placeholder);
    }
    return g_string_free(label, FALSE);
}

char *help_overview(void) {
    GString *help = g_string_new(NULL);
    g_autofree char *summary = help_summary();
    g_string_append_printf(help, "%s.\n\nUsage: leadlight COMMAND [OPTION...]\n\nCommands:\n",
                           summary);
    for (const Recipe *const *command = COMMANDS; *command; command++) {
        append_row(help, (*command)->name, (*command)->summary, COMMAND_COLUMN);
    }
    g_string_append(help, "\nNew here? Run \"leadlight kit\" and open out/index.html.\n"
                          "For a command's options and examples: leadlight COMMAND --help\n");
    return g_string_free(help, FALSE);
}

char *help_option_meaning(const Recipe *command, const Field *option) {
    g_autofree char *help = field_help(option);
    if (option->type != FIELD_FORMAT || !command) {
        return with_flags(help);
    }
    g_auto(GStrv) names = file_type_names(command->writes);
    g_autofree char *list = words_join((const char *const *)names, "or");
    return g_strdup_printf("%s: %s", help, list);
}

char *help_for_command(const Recipe *command) {
    GString *help = g_string_new(NULL);
    g_autofree char *operands = help_operands(command);
    g_string_append_printf(help, "Usage: leadlight %s %s%s[OPTION...]\n", command->name, operands,
                           operands[0] ? " " : "");
    g_autofree char *description = recipe_description(command);
    g_auto(GStrv) paragraphs = g_strsplit(description, "\n", -1);
    for (char **paragraph = paragraphs; *paragraph; paragraph++) {
        g_string_append_c(help, '\n');
        append_wrapped(help, *paragraph, 0);
    }
    g_string_append(help, "\nExamples:\n");
    g_autoptr(GArray) examples = recipe_examples(command);
    for (guint i = 0; i < examples->len; i++) {
        const Usage example = g_array_index(examples, Usage, i);
        g_string_append_printf(help, "  leadlight %s\n", example.arguments);
        append_wrapped(help, example.meaning, MEANING_COLUMN);
    }
    g_string_append(help, "\nOptions:\n");
    g_autoptr(GArray) options = command_options(command);
    for (guint i = 0; i < options->len; i++) {
        g_autofree char *label = help_option_label(&g_array_index(options, Field, i));
        g_autofree char *meaning = help_option_meaning(command, &g_array_index(options, Field, i));
        append_row(help, label, meaning, OPTION_COLUMN);
    }
    return g_string_free(help, FALSE);
}
