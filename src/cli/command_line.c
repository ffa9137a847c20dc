/* getopt_long splits the arguments. GOptionContext is no use: it refuses "Zoë" in the C locale. */
#include "cli/command_line.h"

#include "base/words.h"

#include <getopt.h>

#define AS(type, member) FIELD_##type, offsetof(CommandLine, member)

enum { OPERAND = 1, FIRST_LONG_KEY = 256, UNIVERSAL_FIELDS = 4 };

/* Each of their texts is a path or the like, so it is kept as typed. The last few are universal. */
static const Field TERMINAL_FIELDS[] = {
    {"output", NULL, "PATH", "A file, a folder, or - for standard output", AS(TEXT, output),
     .letter = 'o'},
    {"port", NULL, "N", "The port to listen on; 0 takes any free one", AS(COUNT, port), 0, 65535,
     .letter = 0},
    {"share", NULL, NULL, "Listen on the local network too, and show a QR code", AS(SWITCH, share),
     .letter = 0},
    {"url", NULL, "URL", "The address that links carry, behind a reverse proxy", AS(TEXT, url),
     .letter = 0},
    {"data", NULL, "DIR", "Where the games are kept (default: your data folder)", AS(TEXT, data),
     .letter = 0},
    {"no-browser", NULL, NULL, "Do not open the browser", AS(SWITCH, no_browser), .letter = 0},
    {"strict", NULL, NULL, "Exit with 1 after a warning", AS(SWITCH, strict), .letter = 0},
    {"jobs", NULL, "N", "How many threads (default: one for each core)", AS(COUNT, jobs), 1, 256,
     .letter = 'j'},
    {"quiet", NULL, NULL, "Do not name the files written, or show progress", AS(SWITCH, quiet),
     .letter = 'q'},
    {"help", NULL, NULL, "Show the help", AS(SWITCH, help), .letter = 'h'},
};

GArray *command_options(const Recipe *command) {
    GArray *options =
        g_array_append_vals(fields_new(), TERMINAL_FIELDS, G_N_ELEMENTS(TERMINAL_FIELDS));
    for (guint i = options->len - UNIVERSAL_FIELDS; command && i-- > 0;) {
        const Field *field = &g_array_index(options, Field, i);
        if (field->letter == 'o' ? command->writes == 0 : !recipe_takes(command, field)) {
            g_array_remove_index(options, i);
        }
    }
    return options;
}

char *with_flags(const char *text) {
    g_autoptr(GRegex) mention = g_regex_new("⟦([a-z-]+)⟧", G_REGEX_RAW, 0, NULL);
    return g_regex_replace(mention, text, -1, 0, "--\\1", 0, NULL);
}

static bool is_named(const Field *field, const char *flag) {
    if (flag[1] != '-') {
        return field->letter == flag[1] && flag[2] == '\0';
    }
    return strcmp(flag + 2, field->name) == 0 || g_strcmp0(flag + 2, field->other_name) == 0;
}

/* For a flag that is spelt correctly, but belongs elsewhere. */
static void name_its_commands(const char *flag, Problem *problem) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Recipe *const *command = COMMANDS; *command; command++) {
        g_autoptr(GArray) options = command_options(*command);
        for (guint i = 0; i < options->len; i++) {
            if (is_named(&g_array_index(options, Field, i), flag)) {
                g_ptr_array_add(names, (char *)(*command)->name);
            }
        }
    }
    if (names->len > 0) {
        g_ptr_array_add(names, NULL);
        g_autofree char *list = words_join((const char *const *)names->pdata, "and");
        problem_append(problem, "; it is for %s", list);
    }
}

static bool refuse_flag(const Recipe *command, const GArray *options, const char *flag,
                        Problem *problem) {
    g_autofree const char **names = g_new0(const char *, options->len + 1);
    for (guint i = 0; i < options->len; i++) {
        names[i] = g_array_index(options, Field, i).name;
    }
    problem_set(problem, PROBLEM_USAGE, "%s has no option %s", command->name, flag);
    const char *nearest = words_nearest(flag + strspn(flag, "-"), names);
    if (nearest) {
        problem_append(problem, "; did you mean --%s?", nearest);
    } else {
        name_its_commands(flag, problem);
    }
    return false;
}

/* getopt_long is more lenient than we are. A name may not be cut short; and although "-j2" and
 * "-oa.png" have a value run on, "-outptu", "-output=a" and "-qj2" are slips. */
static bool is_spelt(const Field *field, const char *flag) {
    if (flag[1] == '-' || flag[2] == '\0') {
        return is_named(field, flag);
    }
    const char after = flag[2 + strspn(flag + 2, G_CSET_a_2_z G_CSET_A_2_Z)];
    return field->placeholder && after != '\0' && after != '=';
}

static bool set_option(CommandLine *line, const Field *field, const char *value, Problem *problem) {
    const bool is_terminal = !field->label;
    if (!field_takes_file(field) && !(is_terminal && field->type == FIELD_TEXT)) {
        return is_terminal ? field_read(field, value, line, problem)
                           : request_set(line->request, field->name, value, problem);
    }
    if (is_terminal) {
        *(const char **)(void *)((char *)line + field->offset) = value;
    } else {
        g_hash_table_insert(line->sources, (char *)field->name, (char *)value);
    }
    return value[0] || problem_set(problem, PROBLEM_USAGE, "--%s: give a name", field->name);
}

static int key_of(const GArray *options, guint index) {
    const char letter = g_array_index(options, Field, index).letter;
    return letter ? letter : FIRST_LONG_KEY + (int)index;
}

/* `code` is what getopt_long made of the arguments from `at` on. */
static bool read_option(const Recipe *command, const GArray *options, int code, char **at,
                        CommandLine *line, Problem *problem) {
    g_autofree char *flag = g_strndup(at[0], strcspn(at[0], at[0][1] == '-' ? "=" : ""));
    guint index = 0;
    while (index < options->len &&
           key_of(options, index) != (code == '?' || code == ':' ? optopt : code)) {
        index++;
    }
    const Field *field = &g_array_index(options, Field, index);
    if (index == options->len || !is_spelt(field, flag)) {
        return refuse_flag(command, options, flag, problem);
    }
    if (code == '?') {
        return problem_set(problem, PROBLEM_USAGE, "--%s takes no value", field->name);
    }
    if (code == ':' || (optarg && optarg == at[1] && g_str_has_prefix(optarg, "--"))) {
        return problem_set(problem, PROBLEM_USAGE, "--%s needs a value: --%s %s", field->name,
                           field->name, field->placeholder);
    }
    return set_option(line, field, optarg ? optarg : "", problem);
}

/* An array of struct option; the short options are added to `letters`. */
static GArray *describe_options(const GArray *options, GString *letters) {
    GArray *longs = g_array_new(TRUE, FALSE, sizeof(struct option));
    for (guint i = 0; i < options->len; i++) {
        const Field *field = &g_array_index(options, Field, i);
        const int needs = field->placeholder ? required_argument : no_argument;
        const struct option spellings[] = {{field->name, needs, NULL, key_of(options, i)},
                                           {field->other_name, needs, NULL, key_of(options, i)}};
        g_array_append_vals(longs, spellings, field->other_name ? 2 : 1);
        if (field->letter) {
            g_string_append_printf(letters, "%c%s", field->letter, field->placeholder ? ":" : "");
        }
    }
    return longs;
}

/* A word processor turns the hyphens of a pasted command into a dash. */
static bool add_operand(CommandLine *line, char *operand, Problem *problem) {
    g_ptr_array_add(line->operands, operand);
    return !(g_str_has_prefix(operand, "–") || g_str_has_prefix(operand, "—")) ||
           g_file_test(operand, G_FILE_TEST_EXISTS) ||
           problem_set(problem, PROBLEM_USAGE,
                       "\"%s\" starts with a long dash; type an option with plain hyphens, as in "
                       "--paper or -o",
                       operand);
}

bool command_line_parse(const Recipe *command, char **arguments, CommandLine *line,
                        Problem *problem) {
    *line = (CommandLine){.request = request_new(recipe_fields(command)),
                          .operands = g_ptr_array_new(),
                          .sources = g_hash_table_new(g_str_hash, g_str_equal),
                          .port = -1};
    g_autoptr(GArray) options = command_options(command);
    g_autoptr(GString) letters = g_string_new("-:"); /* operands in their turn, and no messages */
    g_autoptr(GArray) longs = describe_options(options, letters);
    const int count = (int)g_strv_length(arguments);
    optind = 0; /* starts afresh */
    for (int at = 1, code = 0; code != -1 && !line->help; at = optind) {
        code = getopt_long(count, arguments, letters->str, (void *)longs->data, NULL);
        if (code == OPERAND ? !add_operand(line, optarg, problem)
                            : code != -1 && !read_option(command, options, code, arguments + at,
                                                         line, problem)) {
            return false;
        }
    }
    for (int i = optind; i < count; i++) {
        g_ptr_array_add(line->operands, arguments[i]);
    }
    line->request->jobs = line->jobs ? line->jobs : line->request->jobs;
    return true;
}

void command_line_clear(CommandLine *line) {
    g_clear_pointer(&line->request, request_free);
    g_clear_pointer(&line->operands, g_ptr_array_unref);
    g_clear_pointer(&line->sources, g_hash_table_unref);
}
