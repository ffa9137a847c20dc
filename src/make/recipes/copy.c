#include "make/originals.h"
#include "make/recipe.h"

static bool run_copy(const Run *run, Problem *problem) {
    g_autoptr(Source) source = original_find(run->request->original, problem);
    if (!source) {
        return false;
    }
    g_autofree char *stem = g_path_get_basename(source->name);
    char *dot = strrchr(stem, '.');
    *dot = '\0';
    DocumentName name = {.name = stem};
    file_type_of_extension(dot + 1, &name.type);
    g_autofree char *address = NULL;
    g_autoptr(Output) output = run->sink->open(run->sink, name, &address, problem);
    if (!output) {
        return false;
    }
    output_text(output, source->text);
    if (!output_commit(output, problem)) {
        return false;
    }
    if (address) {
        run->sink->wrote(run->sink, address);
    }
    return true;
}

const Recipe RECIPE_COPY = {
    .name = "copy",
    .summary = "A built-in lesson, theme or rule set, as a file to change",
    .description = "The copy is plain text, and is put in the folder that you are in. Change it in "
                   "any text editor, and then give its file's name in place of the built-in one.\n"
                   "A file that is already there is left alone, unless ⟦force⟧ is given.",
    .operand = &ORIGINAL_OPERAND,
    .fields = "force",
    .writes = WRITES(TEXT),
    .usual_type = FILE_TEXT,
    .is_for_editing = true,
    .examples = {{"copy euler", "A lesson to edit: euler.md."},
                 {"copy cathedral -o my-glass.ini", "A theme, under a name of your own."}},
    .form = {.title = "Change a lesson, theme or rule set",
             .lead = "Download a copy, change it in any text editor, and bring it back with “Use "
                     "my own file”."},
    .run = run_copy,
};
