#include "make/file_type.h"

#include "base/words.h"

const char *const FILE_TYPE_NAMES[] = {"pdf",  "png",  "svg",  "jpeg",     "webp", "csv",
                                       "json", "text", "html", "markdown", "ini"};
const char *const FILE_EXTENSIONS[] = {"pdf",  "png", "svg",  "jpg", "webp", "csv",
                                       "json", "txt", "html", "md",  "ini"};

GStrv file_type_names(FileTypeSet types) {
    GStrv names = g_new0(char *, FILE_TYPES + 1);
    int count = 0;
    for (FileType type = 0; type < FILE_TYPES; type++) {
        if (file_types_have(types, type)) {
            names[count++] = g_strdup(FILE_TYPE_NAMES[type]);
        }
    }
    return names;
}

static bool is_called(FileType type, const char *name) {
    return g_ascii_strcasecmp(name, FILE_TYPE_NAMES[type]) == 0 ||
           g_ascii_strcasecmp(name, FILE_EXTENSIONS[type]) == 0;
}

bool file_type_of_extension(const char *extension, FileType *type) {
    const char *usual = g_str_equal(extension, "jsonl") ? "json" : extension;
    for (FileType each = 0; each < FILE_TYPES; each++) {
        if (is_called(each, usual)) {
            *type = each;
            return true;
        }
    }
    return false;
}

bool file_type_parse(const char *name, FileTypeSet among, FileType *type, Problem *problem) {
    for (FileType each = 0; each < FILE_TYPES; each++) {
        if (file_types_have(among, each) && is_called(each, name)) {
            *type = each;
            return true;
        }
    }
    return file_type_refuse(name, among, problem);
}

bool file_type_refuse(const char *name, FileTypeSet among, Problem *problem) {
    g_auto(GStrv) names = file_type_names(among);
    g_autofree char *list = words_join((const char *const *)names, "or");
    problem_set(problem, PROBLEM_USAGE, "this command writes %s, not %s", list, name);
    const char *nearest =
        g_str_is_ascii(name) ? words_nearest(name, (const char *const *)names) : NULL;
    if (nearest) {
        problem_append(problem, "; did you mean \"%s\"?", nearest);
    }
    return false;
}
