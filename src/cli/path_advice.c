#include "cli/path_advice.h"

#include "base/words.h"
#include "engine/game/rules.h"

#include <string.h>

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
    GameKind kind = GAME_LACUNA;
    if (likely) {
        problem_append(problem, "; did you mean \"%s%s\"?", folder, likely);
    } else if (g_str_is_ascii(path) && game_kind_parse(path, &kind, NULL)) {
        problem_append(problem,
                       "; name the file of a recorded game. For blank sheets, try \"leadlight "
                       "board %s\" or \"leadlight scoresheet --blank %s\"",
                       game_kind_name(kind), game_kind_name(kind));
    }
}

void advise_on_record_path(const char *path, Problem *problem) {
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_autofree char *pattern = g_build_filename(path, "*.txt", NULL);
        problem_append(problem, "; name the records in it, as in %s", pattern);
    } else if (strcmp(path, "-") != 0 && !g_file_test(path, G_FILE_TEST_EXISTS)) {
        advise_on_missing(path, problem);
    }
}
