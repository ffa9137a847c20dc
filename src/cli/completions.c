#include "cli/help.h"
#include "cli/manual.h"
#include "cli/option_table.h"
#include "print/lesson/lesson.h"

/* What can be typed in one place: some words, and perhaps any file's name. */
typedef struct {
    char *words; /* with spaces between */
    bool files;
} Offer;

static Offer offer_of(GStrv names, bool files) {
    const Offer offer = {names ? g_strjoinv(" ", names) : g_strdup(""), files};
    g_strfreev(names);
    return offer;
}

static Offer option_offer(const Command *command, OptionId id) {
    const OptionSpec *spec = &OPTION_TABLE[id];
    if (id == OPTION_FORMAT) {
        return offer_of(file_type_names(command->writes), false);
    }
    return offer_of(spec->names ? spec->names() : g_strdupv((GStrv)spec->choices),
                    spec->takes_path);
}

static Offer operand_offer(OperandKind operand) {
    if (operand == OPERAND_LESSON) {
        return offer_of(lesson_built_in_names(), true);
    }
    return offer_of(operand == OPERAND_GAME ? g_strdupv((GStrv)GAME_NAMES) : NULL,
                    operand == OPERAND_RECORDS);
}

/* Bash. */

static void append_bash_offer(GString *script, Offer offer) {
    g_string_append_printf(script, "words='%s'%s ;;\n", offer.words, offer.files ? " files=1" : "");
    g_free(offer.words);
}

static void append_bash_command(GString *script, const Command *command) {
    g_autoptr(GString) flags = g_string_new(NULL);
    g_string_append_printf(script, "        %s) case $previous:$current in\n", command->name);
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const OptionSpec *spec = &OPTION_TABLE[id];
        if (!command_takes(command, id)) {
            continue;
        }
        g_string_append_printf(flags, " --%s", spec->name);
        if (spec->value_name) {
            g_string_append_printf(script, "            --%s:*", spec->name);
            if (spec->letter) {
                g_string_append_printf(script, "|-%c:*", spec->letter);
            }
            g_string_append(script, ") ");
            append_bash_offer(script, option_offer(command, id));
        }
    }
    g_string_append_printf(script, "            *:-*) words='%s' ;;\n            *) ", flags->str);
    append_bash_offer(script, operand_offer(command->operand));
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
    for (const Command *const *command = COMMANDS; *command; command++) {
        g_string_append_printf(script, " %s", (*command)->name);
    }
    g_string_append(script, "'\n    else case ${COMP_WORDS[1]} in\n");
    for (const Command *const *command = COMMANDS; *command; command++) {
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

static void append_zsh_offer(GString *script, const char *label, Offer offer) {
    g_string_append_printf(script, ":%s:{%s%s%s}", label, offer.words[0] ? "compadd " : "",
                           offer.words[0] ? offer.words : "true", offer.files ? "; _files" : "");
    g_free(offer.words);
}

static void append_zsh_option(GString *script, const Command *command, OptionId id) {
    const OptionSpec *spec = &OPTION_TABLE[id];
    const char *joiner = spec->value_name ? "=" : "";
    if (spec->letter) {
        g_string_append_printf(script, " \\\n    {-%c,--%s%s}'[", spec->letter, spec->name, joiner);
    } else {
        g_string_append_printf(script, " \\\n    '--%s%s[", spec->name, joiner);
    }
    append_zsh_text(script, spec->help);
    g_string_append_c(script, ']');
    if (spec->value_name) {
        append_zsh_offer(script, spec->value_name, option_offer(command, id));
    }
    g_string_append_c(script, '\'');
}

static void append_zsh_command(GString *script, const Command *command) {
    g_string_append_printf(script, "%s) _arguments -S", command->name);
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (command_takes(command, id)) {
            append_zsh_option(script, command, id);
        }
    }
    if (command->operand != OPERAND_NONE) {
        g_autofree char *label = help_operands(command);
        g_string_append(script, command->operand == OPERAND_RECORDS ? " \\\n    '*" : " \\\n    '");
        append_zsh_offer(script, label, operand_offer(command->operand));
        g_string_append_c(script, '\'');
    }
    g_string_append(script, " ;;\n");
}

char *manual_zsh_completion(void) {
    GString *script = g_string_new("#compdef leadlight\n"
                                   "# Written by: leadlight --generate zsh\n"
                                   "local -a subcommands=(\n");
    for (const Command *const *command = COMMANDS; *command; command++) {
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
    for (const Command *const *command = COMMANDS; *command; command++) {
        append_zsh_command(script, *command);
    }
    g_string_append(script, "esac\n");
    return g_string_free(script, FALSE);
}
