#include "make/originals.h"

#include "base/assets.h"
#include "base/words.h"
#include "engine/game/rules.h"
#include "print/glass/theme.h"
#include "print/lesson/lesson.h"

static const SourceKind *const KINDS[] = {&LESSON_FILES, &THEME_FILES, &RULE_FILES, NULL};

static GStrv list_names(bool with_suffix) {
    GPtrArray *all = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    for (const SourceKind *const *kind = KINDS; *kind; kind++) {
        g_auto(GStrv) names = asset_names((*kind)->folder, (*kind)->suffix);
        for (char **name = names; *name; name++) {
            g_ptr_array_add(all, g_strconcat(*name, with_suffix ? (*kind)->suffix : "", NULL));
        }
    }
    return (GStrv)g_ptr_array_free(all, FALSE);
}

GStrv original_names(void) {
    return list_names(true);
}

const SourceKind *original_kind(const char *file_name) {
    for (const SourceKind *const *kind = KINDS; *kind; kind++) {
        g_autofree char *path = g_build_filename((*kind)->folder, file_name, NULL);
        if (g_str_has_suffix(file_name, (*kind)->suffix) && asset_text(path)) {
            return *kind;
        }
    }
    return NULL;
}

Source *original_find(const char *name, Problem *problem) {
    g_auto(GStrv) files = list_names(true);
    g_auto(GStrv) stems = list_names(false);
    const char *found = NULL;
    for (int i = 0; files[i]; i++) {
        if (g_ascii_strcasecmp(name, files[i]) != 0 && g_ascii_strcasecmp(name, stems[i]) != 0) {
            continue;
        }
        if (found) {
            problem_set(problem, PROBLEM_USAGE, "say %s for the %s, or %s for the %s", found,
                        original_kind(found)->noun, files[i], original_kind(files[i])->noun);
            return NULL;
        }
        found = files[i];
    }
    if (!found) {
        problem_set(problem, PROBLEM_USAGE,
                    "no built-in lesson, theme or rule set is called \"%s\"", name);
        words_suggest(problem, name, (const char *const *)(strchr(name, '.') ? files : stems));
        return NULL;
    }
    g_autofree char *path = g_build_filename(original_kind(found)->folder, found, NULL);
    return source_from_asset(path, problem);
}
