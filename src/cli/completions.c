#include "cli/help.h"

/* What can be typed in one place: some words, and perhaps any file's name. */
typedef struct {
    char *words; /* with spaces between */
    bool files;
} CompletionOffer;

/* `field` is NULL where a command takes no operand. */
static CompletionOffer offer_of(const Recipe *command, const Field *field) {
    if (!field) {
        return (CompletionOffer){g_strdup(""), false};
    }
    g_auto(GStrv) names =
        field->type == FIELD_FORMAT ? file_type_names(command->writes) : field_choices(field);
    const bool is_path = field->type == FIELD_TEXT && !field->label;
    return (CompletionOffer){names ? g_strjoinv(" ", names) : g_strdup(""),
                             is_path || field_takes_file(field)};
}

/* Bash. */

static void append_bash_offer(GString *script, CompletionOffer offer) {
    g_string_append_printf(script, "words='%s'%s ;;\n", offer.words, offer.files ? " files=1" : "");
    g_free(offer.words);
}

static void append_bash_command(GString *script, const Recipe *command) {
    g_autoptr(GString) flags = g_string_new(NULL);
    g_string_append_printf(script, "        %s) case $previous:$current in\n", command->name);
    g_autoptr(GArray) options = command_options(command);
    for (guint i = 0; i < options->len; i++) {
        const Field *option = &g_array_index(options, Field, i);
        g_string_append_printf(flags, " --%s", option->name);
        if (option->placeholder) {
            g_string_append_printf(script, "            --%s:*", option->name);
            if (option->letter) {
                g_string_append_printf(script, "|-%c:*", option->letter);
            }
            g_string_append(script, ") ");
            append_bash_offer(script, offer_of(command, option));
        }
    }
    g_string_append_printf(script, "            *:-*) words='%s' ;;\n            *) ", flags->str);
    append_bash_offer(script, offer_of(command, command->operand));
    g_string_append(script, "        esac ;;\n");
}

char *manual_bash_completion(void) {
    GString *script = g_string_new(
        "# Written by: leadlight --generate bash\n"
        "_leadlight() {\n"
        "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]}\n"
        "    local words= files=\n"
        "    [[ $current == = ]] && current=\n"
        "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD-2]}\n"
        "    if [[ $COMP_CWORD == 1 || ${COMP_WORDS[1]} == help ]]; then\n"
        "        words='--help --version");
    for (const Recipe *const *command = COMMANDS; *command; command++) {
        g_string_append_printf(script, " %s", (*command)->name);
    }
    g_string_append(script, "'\n    else case ${COMP_WORDS[1]} in\n");
    for (const Recipe *const *command = COMMANDS; *command; command++) {
        append_bash_command(script, *command);
    }
    g_string_append(script, "    esac fi\n"
                            "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\"\n"
                            "        [[ $files ]] && compgen -f -- \"$current\")\n"
                            "}\n"
                            "complete -o filenames -F _leadlight leadlight\n");
    return g_string_free(script, FALSE);
}

/* Zsh. */

/* Inside single quotes, and inside the brackets that _arguments reads. */
static void append_zsh_text(GString *script, const char *text) {
    for (const char *cursor = text; *cursor; cursor++) {
        if (*cursor == '\'') {
            g_string_append(script, "'\\''");
        } else {
            const bool is_special = *cursor == '[' || *cursor == ']' || *cursor == ':';
            g_string_append_printf(script, "%s%c", is_special ? "\\" : "", *cursor);
        }
    }
}

static void append_zsh_offer(GString *script, const char *label, CompletionOffer offer) {
    g_string_append_printf(script, ":%s:{%s%s%s}", label, offer.words[0] ? "compadd " : "",
                           offer.words[0] ? offer.words : "true", offer.files ? "; _files" : "");
    g_free(offer.words);
}

static void append_zsh_option(GString *script, const Recipe *command, const Field *option) {
    const char *joiner = option->placeholder ? "=" : "";
    if (option->letter) {
        g_string_append_printf(script, " \\\n    {-%c,--%s%s}'[", option->letter, option->name,
                               joiner);
    } else {
        g_string_append_printf(script, " \\\n    '--%s%s[", option->name, joiner);
    }
    g_autofree char *meaning = help_option_meaning(NULL, option);
    append_zsh_text(script, meaning);
    g_string_append_c(script, ']');
    if (option->placeholder) {
        append_zsh_offer(script, option->placeholder, offer_of(command, option));
    }
    g_string_append_c(script, '\'');
}

static void append_zsh_command(GString *script, const Recipe *command) {
    g_string_append_printf(script, "%s) _arguments -S", command->name);
    g_autoptr(GArray) options = command_options(command);
    for (guint i = 0; i < options->len; i++) {
        append_zsh_option(script, command, &g_array_index(options, Field, i));
    }
    if (command->operand) {
        g_autofree char *label = help_operands(command);
        g_string_append(script,
                        command->operand == &RECORDS_OPERAND ? " \\\n    '*" : " \\\n    '");
        append_zsh_offer(script, label, offer_of(command, command->operand));
        g_string_append_c(script, '\'');
    }
    g_string_append(script, " ;;\n");
}

char *manual_zsh_completion(void) {
    GString *script = g_string_new("#compdef leadlight\n"
                                   "# Written by: leadlight --generate zsh\n"
                                   "local -a subcommands=(\n");
    for (const Recipe *const *command = COMMANDS; *command; command++) {
        g_string_append_printf(script, "    '%s:", (*command)->name);
        append_zsh_text(script, (*command)->summary);
        g_string_append(script, "'\n");
    }
    g_string_append(script, ")\n"
                            "if [[ $CURRENT == 2 || $words[2] == help ]]; then\n"
                            "    _describe command subcommands\n"
                            "    return\n"
                            "fi\n"
                            "shift words\n"
                            "(( CURRENT-- ))\n"
                            "case $words[1] in\n");
    for (const Recipe *const *command = COMMANDS; *command; command++) {
        append_zsh_command(script, *command);
    }
    g_string_append(script, "esac\n");
    return g_string_free(script, FALSE);
}
