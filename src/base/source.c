#include "base/source.h"

#include "base/assets.h"
#include "base/lines.h"
#include "base/words.h"

#include <string.h>

static Source *read_whole(LineReader *reader, Problem *problem) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_auto(Problem) failure = {0};
    for (Line line; line_reader_next(reader, &line, &failure);) {
        g_string_append(text, line.text);
        g_string_append(text, line.continues ? "" : "\n");
        if (text->len > SOURCE_MAX_BYTES) {
            problem_set(&failure, PROBLEM_LIMIT, "this file is over the limit of %d MiB",
                        SOURCE_MAX_BYTES >> 20);
            problem_place(&failure, line_reader_name(reader), line.number, 0, NULL);
            break;
        }
    }
    if (failure.code != PROBLEM_NONE) {
        problem_copy(problem, &failure);
        return NULL;
    }
    Source *source = g_new(Source, 1);
    *source = (Source){.name = g_strdup(line_reader_name(reader)), .text = g_strdup(text->str)};
    source->doubts = problem_list_new();
    line_reader_take_doubt(reader, source->doubts);
    return source;
}

Source *source_read(const char *path, Problem *problem) {
    return source_read_as(path, NULL, problem);
}

Source *source_read_as(const char *path, const char *encoding, Problem *problem) {
    g_autoptr(LineReader) reader = line_reader_open(path, problem);
    const bool ready = reader && (!encoding || line_reader_set_charset(reader, encoding, problem));
    Source *source = ready ? read_whole(reader, problem) : NULL;
    if (source) {
        source->folder = g_path_get_dirname(path);
    }
    return source;
}

Source *source_from_bytes(const char *name, const void *bytes, size_t size, Problem *problem) {
    return source_from_bytes_as(name, bytes, size, NULL, problem);
}

Source *source_from_bytes_as(const char *name, const void *bytes, size_t size, const char *encoding,
                             Problem *problem) {
    g_autoptr(LineReader) reader = line_reader_from_bytes(name, bytes, size);
    const bool ready = !encoding || line_reader_set_charset(reader, encoding, problem);
    return ready ? read_whole(reader, problem) : NULL;
}

Source *source_from_asset(const char *path, Problem *problem) {
    const char *text = asset_text(path);
    if (!text) {
        problem_set(problem, PROBLEM_IO, "there is no built-in file %s", path);
        return NULL;
    }
    Source *source = source_from_bytes(path, text, strlen(text), problem);
    if (source) {
        source->built_in = true;
    }
    return source;
}

static char *built_in_path(const SourceKind *kind, const char *name) {
    g_autofree char *lower = g_ascii_strdown(name, -1);
    g_autofree char *path = g_strconcat(kind->folder, "/", lower, kind->suffix, NULL);
    return !strchr(name, '/') && asset_text(path) ? g_steal_pointer(&path) : NULL;
}

Source *source_built_in(const SourceKind *kind, const char *name, Problem *problem) {
    g_autofree char *path = built_in_path(kind, name);
    if (path) {
        return source_from_asset(path, problem);
    }
    g_auto(GStrv) names = asset_names(kind->folder, kind->suffix);
    problem_set(problem, PROBLEM_USAGE, "there is no %s called \"%s\"", kind->noun, name);
    words_suggest(problem, name, (const char *const *)names);
    return NULL;
}

Source *source_find(const SourceKind *kind, const char *name_or_path, Problem *problem) {
    g_autofree char *built_in = built_in_path(kind, name_or_path);
    const bool is_path = !built_in && (strpbrk(name_or_path, "/.") ||
                                       g_file_test(name_or_path, G_FILE_TEST_IS_REGULAR));
    return is_path ? source_read(name_or_path, problem)
                   : source_built_in(kind, name_or_path, problem);
}

Source *source_copy(const Source *source) {
    Source *copy = g_new(Source, 1);
    *copy = (Source){g_strdup(source->name), g_strdup(source->text), source->built_in,
                     g_strdup(source->folder), source->doubts ? g_array_ref(source->doubts) : NULL};
    return copy;
}

void source_free(Source *source) {
    if (source) {
        g_free(source->name);
        g_free(source->text);
        g_free(source->folder);
        g_clear_pointer(&source->doubts, g_array_unref);
        g_free(source);
    }
}

bool source_blame(const Source *source, size_t offset, Problem *problem) {
    const char *at = source->text + MIN(offset, strlen(source->text));
    const char *start = source->text;
    int line = 1;
    for (const char *cursor = source->text; cursor < at; cursor++) {
        if (*cursor == '\n') {
            line++;
            start = cursor + 1;
        }
    }
    g_autofree char *excerpt = g_strndup(start, strcspn(start, "\n"));
    const int column = (int)g_utf8_strlen(start, at - start) + 1;
    return problem_place(problem, source->name, line, column, excerpt);
}
