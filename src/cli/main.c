#include "base/words.h"
#include "cli/help.h"
#include "cli/inputs.h"
#include "cli/terminal.h"
#include "studio/routes.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* A closed standard stream would lend its number to the next file opened, and messages would land
 * in that file. Each stand-in is opened the wrong way round, so that using it still fails. */
static void hold_standard_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            (void)open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

static void prepare_process(void) {
    hold_standard_streams();
    /* A closed pipe or a size limit is then a failed write, which is reported like any other. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    /* The locale is never loaded, but the font libraries would still choose fonts by its name. */
    g_setenv("FC_LANG", "en", TRUE);
    g_setenv("PANGO_LANGUAGE", "en", TRUE);
}

/* Frees the text. */
static bool print(char *text, Problem *problem) {
    g_autofree char *owned = text;
    g_autoptr(Output) output = owned ? output_open("-", problem) : NULL;
    if (!output) {
        return false;
    }
    output_text(output, owned);
    return output_commit(output, problem);
}

static const Recipe *find_command(const char *name, Problem *problem) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Recipe *const *command = COMMANDS; *command; command++) {
        if (g_ascii_strcasecmp(name, (*command)->name) == 0) {
            return *command;
        }
        g_ptr_array_add(names, (char *)(*command)->name);
    }
    g_ptr_array_add(names, NULL);
    const char *nearest =
        words_nearest(name + strspn(name, "-"), (const char *const *)names->pdata);
    problem_set(problem, PROBLEM_USAGE, "there is no command \"%s\"", name);
    if (nearest) {
        problem_append(problem, "; did you mean \"%s\"?", nearest);
    } else if (name[0] == '-') {
        problem_append(problem, "; the command comes first, and its options after it");
    } else if (g_file_test(name, G_FILE_TEST_IS_REGULAR)) {
        problem_append(problem, "; for that game's pictures, try: leadlight kit %s", name);
    } else {
        problem_append(problem, "; \"leadlight --help\" lists them");
    }
    return NULL;
}

static bool run_command(const Recipe *command, const CommandLine *line, Console *console,
                        Problem *problem) {
    if (line->help) {
        return print(help_for_command(command), problem);
    }
    g_auto(Terminal) terminal = {0};
    if (!inputs_open(command, line, problem) ||
        !terminal_open(&terminal, command, line, console, problem)) {
        return false;
    }
    const Run run = {line->request, &terminal.sink};
    run_tell_of_sources(&run);
    return command->run(&run, problem);
}

static bool is_any(const char *argument, const char *word, const char *flag, const char *letter) {
    return strcmp(argument, word) == 0 || strcmp(argument, flag) == 0 ||
           strcmp(argument, letter) == 0;
}

static char *generate(const char *name, Problem *problem) {
    static const struct {
        const char *name;
        char *(*make)(void);
    } FILES[] = {
        {"man", manual_page}, {"bash", manual_bash_completion}, {"zsh", manual_zsh_completion}};
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        if (g_strcmp0(name, FILES[i].name) == 0) {
            return FILES[i].make();
        }
    }
    problem_set(problem, PROBLEM_USAGE, "--generate needs man, bash or zsh");
    return NULL;
}

/* Answers a request that is about the program itself. False, with no problem, for any other. */
static bool describe_program(char **arguments, Problem *problem) {
    if (!arguments[0]) {
        return print(help_overview(), problem) &&
               problem_set(problem, PROBLEM_USAGE, "choose one of the commands above");
    }
    if (is_any(arguments[0], "version", "--version", "-V")) {
        return print(g_strdup("leadlight " LEADLIGHT_VERSION "\n"), problem);
    }
    if (strcmp(arguments[0], "--generate") == 0) {
        return print(generate(arguments[1], problem), problem);
    }
    if (!is_any(arguments[0], "help", "--help", "-h")) {
        return false;
    }
    if (!arguments[1]) {
        return print(help_overview(), problem);
    }
    const Recipe *command = find_command(arguments[1], problem);
    return command && print(help_for_command(command), problem);
}

int main(int argc G_GNUC_UNUSED, char **argv) {
    prepare_process();
    if (g_strcmp0(argv[1], "--worker") == 0) {
        return worker_main(JOB_KINDS, argv[2]);
    }
    g_auto(Problem) problem = {0};
    if (describe_program(argv + 1, &problem)) {
        return STATUS_DONE;
    }
    g_auto(CommandLine) line = {0};
    const Recipe *command = problem.code == PROBLEM_NONE ? find_command(argv[1], &problem) : NULL;
    const bool parsed = command && command_line_parse(command, argv + 1, &line, &problem);
    g_autoptr(Console) console = console_new(line.quiet, line.strict);
    if (!parsed || !run_command(command, &line, console, &problem)) {
        console_error(console, &problem);
    }
    console_recall_errors(console);
    return (int)console_status(console);
}
