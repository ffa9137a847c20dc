#include "cli/terminal.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_EXTENSION = 4 };

static const char USUAL_FOLDER[] = "out";

typedef struct {
    dev_t device;
    ino_t inode;
} FileIdentity;

static void note_input(GArray *inputs, const char *path) {
    struct stat file;
    if ((strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &file) : stat(path, &file)) == 0 &&
        S_ISREG(file.st_mode)) {
        const FileIdentity identity = {file.st_dev, file.st_ino};
        g_array_append_val(inputs, identity);
    }
}

static GArray *list_inputs(const Recipe *command, const CommandLine *line) {
    GArray *inputs = g_array_new(FALSE, FALSE, sizeof(FileIdentity));
    /* What is copied for editing is built in, whatever file has its name. */
    for (guint i = 0; i < line->operands->len && !command->is_for_editing; i++) {
        note_input(inputs, line->operands->pdata[i]);
    }
    g_autoptr(GList) paths = g_hash_table_get_values(line->sources);
    for (const GList *path = paths; path; path = path->next) {
        note_input(inputs, path->data);
    }
    return inputs;
}

/* The letters after the last dot, or NULL: "season.2026" and ".hidden" have no extension. */
static const char *extension_of(const char *path) {
    const char *dot = strrchr(path, '.');
    if (!dot || dot == path || dot[-1] == '/') {
        return NULL;
    }
    const size_t length = strlen(dot + 1);
    const bool is_word = strspn(dot + 1, G_CSET_a_2_z G_CSET_A_2_Z) == length;
    return is_word && (length > 0) && (length <= LONGEST_EXTENSION || strcmp(dot, ".jsonl") == 0)
               ? dot + 1
               : NULL;
}

static bool names_folder(const char *path) {
    return g_str_has_suffix(path, "/") || g_file_test(path, G_FILE_TEST_IS_DIR);
}

static SinkPlace place_of(const char *path, FileType type) {
    if (strcmp(path, "-") == 0) {
        return TO_STREAM;
    }
    if (names_folder(path)) {
        return TO_FOLDER;
    }
    const bool is_file =
        extension_of(path) || file_type_is_text(type) || g_file_test(path, G_FILE_TEST_EXISTS);
    return is_file ? TO_FILE : TO_FOLDER;
}

/* In a folder a document has its own name. Otherwise it has the one that -o gave, with any part
 * before the extension. */
static char *path_of(const Terminal *terminal, DocumentName name, Problem *problem) {
    const char *path = terminal->path;
    if (terminal->sink.place == TO_FOLDER) {
        g_autofree char *file = document_file_name(name);
        return g_build_filename(path, file, NULL);
    }
    if (!name.part) {
        return g_strdup(path);
    }
    if (output_is_stream(path)) {
        problem_set(problem, PROBLEM_USAGE,
                    "this makes several files, so -o needs a folder or a file's name, not %s",
                    path);
        return NULL;
    }
    const char *extension = extension_of(path);
    const char *end = extension ? extension - 1 : strchr(path, '\0');
    const bool is_other_type = name.type != terminal->line->request->type;
    return g_strdup_printf("%.*s-%s%s%s", (int)(end - path), path, name.part,
                           is_other_type ? "." : "",
                           is_other_type ? FILE_EXTENSIONS[name.type] : end);
}

static Source *read_existing(const Sink *sink, DocumentName name) {
    g_autofree char *path = sink->place == TO_STREAM ? NULL : path_of(sink->context, name, NULL);
    return path && !output_is_stream(path) ? source_read(path, NULL) : NULL;
}

static Output *open_document(const Sink *sink, DocumentName name, char **address,
                             Problem *problem) {
    const Terminal *terminal = sink->context;
    g_autofree char *path = path_of(terminal, name, problem);
    if (!path) {
        return NULL;
    }
    struct stat file;
    const bool exists =
        (strcmp(path, "-") == 0 ? fstat(STDOUT_FILENO, &file) : stat(path, &file)) == 0;
    for (guint i = 0; exists && i < terminal->inputs->len; i++) {
        const FileIdentity input = g_array_index(terminal->inputs, FileIdentity, i);
        if (input.device == file.st_dev && input.inode == file.st_ino) {
            problem_set(problem, PROBLEM_USAGE,
                        "%s is one of the inputs, so it was not replaced; choose another -o",
                        strcmp(path, "-") == 0 ? "standard output" : path);
            return NULL;
        }
    }
    if (terminal->spares_old && exists && sink->place != TO_STREAM && !output_is_stream(path)) {
        problem_set(problem, PROBLEM_USAGE,
                    "%s is already there; choose another -o, or replace it with ⟦force⟧", path);
        return NULL;
    }
    *address = sink->place == TO_STREAM ? NULL : g_strdup(path);
    return output_open(path, problem);
}

static Console *console_of(const Sink *sink) {
    return ((const Terminal *)sink->context)->console;
}

static void wrote(const Sink *sink, const char *path) {
    console_wrote(console_of(sink), path);
}

static void show_warning(const Sink *sink, const Problem *problem) {
    console_warning(console_of(sink), problem);
}

static void show_error(const Sink *sink, const Problem *problem) {
    console_error(console_of(sink), problem);
}

static void show_progress(const Sink *sink, int games_done, double share) {
    console_progress(console_of(sink), games_done, share);
}

static void clear_progress(const Sink *sink) {
    console_clear_progress(console_of(sink));
}

bool terminal_open(Terminal *terminal, const Recipe *command, const CommandLine *line,
                   Console *console, Problem *problem) {
    const char *path = line->output || !command->is_for_editing ? line->output : "./";
    const bool to_screen = isatty(STDOUT_FILENO);
    *terminal = (Terminal){{TO_FOLDER, "standard output", open_document, wrote, show_warning,
                            show_error, show_progress, to_screen ? clear_progress : NULL, NULL,
                            terminal, NULL, read_existing},
                           line,
                           console,
                           path ? path : USUAL_FOLDER,
                           list_inputs(command, line),
                           command->is_for_editing && !line->request->force};
    if (!recipe_settle(command, line->request,
                       path && !names_folder(path) ? extension_of(path) : NULL, problem)) {
        return false;
    }
    if (command->writes == WRITES_A_FOLDER) {
        return strcmp(terminal->path, "-") != 0 ||
               problem_set(problem, PROBLEM_USAGE, "this makes many files, so -o needs a folder");
    }
    const FileType type = line->request->type;
    if (path || file_type_is_text(type)) {
        terminal->path = path ? path : "-";
        terminal->sink.place = place_of(terminal->path, type);
    }
    const bool garbles = terminal->sink.place == TO_STREAM && to_screen &&
                         !file_type_is_text(type) && type != FILE_SVG;
    return !garbles || problem_set(problem, PROBLEM_USAGE,
                                   "%s would garble the terminal; send it to a file or pipe",
                                   FILE_TYPE_NAMES[type]);
}

void terminal_clear(Terminal *terminal) {
    g_clear_pointer(&terminal->inputs, g_array_unref);
}
