#include "cli/inputs.h"

#include "base/words.h"

#include <errno.h>
#include <sys/stat.h>

static int compare_names(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

/* Sorted, so that the advice is the same on every disk, and ended by NULL. */
static GStrv names_in_folder(const char *path) {
    GPtrArray *names = g_ptr_array_new();
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        if (name[0] != '.' && g_utf8_validate(name, -1, NULL)) {
            g_ptr_array_add(names, g_strdup(name));
        }
    }
    g_ptr_array_sort(names, compare_names);
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, FALSE);
}

/* File browsers hide extensions, so "game" is often game.txt, and "game.txt" game.txt.txt. */
static const char *likely_name(const char *typed, const char *const *names) {
    const size_t length = strlen(typed);
    for (const char *const *name = names; *name; name++) {
        if (g_ascii_strncasecmp(*name, typed, length) == 0 && (*name)[length] == '.') {
            return *name;
        }
    }
    return g_utf8_validate(typed, -1, NULL) ? words_nearest(typed, names) : NULL;
}

static void advise_on_missing(const char *path, Problem *problem) {
    const char *slash = strrchr(path, '/');
    const char *typed = slash ? slash + 1 : path;
    g_autofree char *folder = g_strndup(path, (gsize)(typed - path));
    g_auto(GStrv) names = names_in_folder(slash ? folder : ".");
    const char *likely = likely_name(typed, (const char *const *)names);
    GameKind kind = 0;
    if (likely) {
        problem_append(problem, "; did you mean \"%s%s\"?", folder, likely);
    } else if (g_str_is_ascii(path) && game_kind_parse(path, &kind, NULL)) {
        problem_append(problem,
                       "; name the file of a recorded game. For blank sheets, try \"leadlight "
                       "board %s\" or \"leadlight scoresheet --blank %s\"",
                       game_kind_name(kind), game_kind_name(kind));
    }
}

static LineReader *open_records(const char *path, Problem *problem) {
    const bool is_standard = strcmp(path, "-") == 0;
    if (!is_standard && g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_autofree char *pattern = g_build_filename(path, "*.txt", NULL);
        problem_set(problem, PROBLEM_IO, "cannot read %s: %s; name the records in it, as in %s",
                    path, g_strerror(EISDIR), pattern);
        return NULL;
    }
    LineReader *lines = line_reader_open(path, problem);
    if (!lines && !is_standard && !g_file_test(path, G_FILE_TEST_EXISTS)) {
        advise_on_missing(path, problem);
    }
    return lines;
}

/* A lesson, theme or rule set that is in Unicode stays so, whatever the roster beside it is in. */
static Source *open_source(const Request *request, const Field *field, const char *text,
                           Problem *problem) {
    if (g_str_equal(field->name, "roster")) {
        return source_read_as(text, request->encoding, problem);
    }
    g_autoptr(Source) source =
        field->kind ? source_find(field->kind, text, problem) : source_read(text, problem);
    const bool is_legacy = source && source->doubts->len > 0 && !g_str_equal(text, "-");
    return is_legacy && request->encoding ? source_read_as(text, request->encoding, problem)
                                          : g_steal_pointer(&source);
}

/* A built-in name comes before a file of that name. */
static bool set_field(Request *request, const Field *field, const char *text, Problem *problem) {
    if (field->type == FIELD_RECORDS) {
        struct stat file;
        const bool has_size = stat(text, &file) == 0 && S_ISREG(file.st_mode);
        request_add_records(
            request, (RecordInput){text, has_size ? (double)file.st_size : 0, NULL, open_records});
        return true;
    }
    if (field->type == FIELD_PICTURE) {
        g_autoptr(GBytes) bytes = bitmap_file_bytes(text, problem);
        if (!bytes && !g_file_test(text, G_FILE_TEST_EXISTS)) {
            advise_on_missing(text, problem);
        }
        return bytes && request_set_picture(request, field->name, text, bytes, problem);
    }
    if (field->type != FIELD_SOURCE) {
        return request_set(request, field->name, text, problem);
    }
    if (request_set(request, field->name, text, NULL)) {
        return true;
    }
    Source *source = open_source(request, field, text, problem);
    return source && request_set_source(request, field->name, source, problem);
}

static bool check_operands(const Recipe *command, const GPtrArray *operands, Problem *problem) {
    const Field *wanted = command->operand;
    if (wanted && operands->len == 0 && !command->operand_optional) {
        g_autofree char *games = words_join(GAME_NAMES, "or");
        const char *advice = wanted == &GAME_OPERAND ? games : "\"leadlight list\" names them";
        return problem_set(problem, PROBLEM_USAGE, "%s needs %s: %s", command->name, wanted->help,
                           wanted == &RECORDS_OPERAND ? "a file's name, or - for standard input"
                                                      : advice);
    }
    const guint most = wanted ? 1 : 0;
    return wanted == &RECORDS_OPERAND || operands->len <= most ||
           problem_set(problem, PROBLEM_USAGE, "%s has no use for \"%s\"; see: leadlight %s --help",
                       command->name, (const char *)operands->pdata[most], command->name);
}

bool inputs_open(const Recipe *command, const CommandLine *line, Problem *problem) {
    Request *request = line->request;
    const char *leading = command->leading_field;
    if (leading && line->operands->len > 0 && !g_hash_table_contains(line->sources, leading) &&
        !request->names) {
        g_hash_table_insert(line->sources, (char *)leading,
                            g_ptr_array_steal_index(line->operands, 0));
    }
    bool done = check_operands(command, line->operands, problem);
    for (guint i = 0; done && i < line->operands->len; i++) {
        done = set_field(request, command->operand, line->operands->pdata[i], problem);
    }
    for (guint i = 0; done && i < request->fields->len; i++) {
        const Field *field = &g_array_index(request->fields, Field, i);
        const char *text = g_hash_table_lookup(line->sources, field->name);
        done = !text || set_field(request, field, text, problem);
    }
    return done;
}
