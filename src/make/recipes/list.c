#include "make/recipe.h"
#include "print/glass/theme.h"
#include "print/lesson/lesson.h"

static void append_row(GString *text, const char *name, const char *summary) {
    g_string_append_printf(text, "  %-21s %s\n", name, summary);
}

static bool append_rule_sets(GString *text, Problem *problem) {
    g_auto(GStrv) names = rules_built_in_names();
    g_string_append(text, "Rule sets (--rules)\n");
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        for (char **name = names; *name; name++) {
            RuleSet rules;
            if (!rules_built_in(*name, &rules, problem)) {
                return false;
            }
            if (rules.kind == kind) {
                g_autofree char *summary =
                    g_strconcat(game_kind_title(kind), ". ", rules.summary, NULL);
                append_row(text, *name, summary);
            }
        }
    }
    return true;
}

static bool append_themes(GString *text, Problem *problem) {
    g_auto(GStrv) names = theme_built_in_names();
    g_string_append(text, "\nThemes (--theme)\n");
    for (char **name = names; *name; name++) {
        Theme theme;
        g_autoptr(Source) source = source_built_in(&THEME_FILES, *name, problem);
        if (!source || !theme_parse(source, &theme, problem)) {
            return false;
        }
        append_row(text, *name, theme.summary);
    }
    return true;
}

static bool append_lessons(GString *text, Problem *problem) {
    g_auto(GStrv) names = lesson_built_in_names();
    g_string_append(text, "\nLessons (leadlight handout)\n");
    for (char **name = names; *name; name++) {
        Source *source = source_built_in(&LESSON_FILES, *name, problem);
        g_autoptr(Lesson) lesson = source ? lesson_parse(source, problem) : NULL;
        if (!lesson) {
            return false;
        }
        const LessonInfo *info = lesson_info(lesson);
        g_autofree char *summary = g_strdup_printf("%s, for ages %s", info->title, info->ages);
        append_row(text, *name, summary);
    }
    return true;
}

static void append_papers(GString *text) {
    g_string_append(text, "\nPaper sizes (--paper)\n");
    for (const NamedPaper *paper = NAMED_PAPERS; paper->name; paper++) {
        g_autofree char *size =
            g_strdup_printf("%g × %g mm", paper->size.width_mm, paper->size.height_mm);
        append_row(text, paper->name, size);
    }
    append_row(text, "WxHmm, WxHin", "Any other size, such as 200x250mm");
}

static bool run_list(const Run *run, Problem *problem) {
    g_autoptr(GString) text = g_string_new(NULL);
    if (!append_rule_sets(text, problem) || !append_themes(text, problem) ||
        !append_lessons(text, problem)) {
        return false;
    }
    append_papers(text);
    return deliver_text(run, "list", text->str, problem);
}

const Recipe RECIPE_LIST = {
    .name = "list",
    .summary = "The built-in rule sets, themes, lessons and paper sizes",
    .description = "Wherever a rule set, theme or lesson is asked for, give one of these names or "
                   "the path of your own file.",
    .fields = "",
    .writes = WRITES(TEXT),
    .usual_type = FILE_TEXT,
    .examples = {{"list", "What is there to choose from?"}},
    .run = run_list,
};
