#include "make/batch.h"
#include "make/record_text.h"

static char *convert(const BatchGame *game, Problem *problem) {
    return record_text(game->record, game->request->type, game->warnings, problem);
}

static bool run_convert(const Run *run, Problem *problem) {
    if (!run->request->type_chosen) {
        return problem_set(problem, PROBLEM_USAGE, "convert needs ⟦to⟧ text or ⟦to⟧ json");
    }

    const TextJob job = {.make = convert, .separator = record_separator(run->request->type)};
    return batch_text(run, &job, problem);
}

const Recipe RECIPE_CONVERT = {
    .name = "convert",
    .summary = "The other form of a record",
    .description = "Turns notation into a drawn record, with lines that the program lays out, or "
                   "works out the notation of a drawn one. Names, dates and notes are kept, and "
                   "moves that were undone are left out.",
    .operand = &RECORDS_OPERAND,
    .fields = "to format" RECORD_FIELDS,
    .writes = WRITES_RECORDS,
    .usual_type = FILE_TEXT,
    .examples = {{"convert game.txt --to json", "Coordinates for a game that was written down."},
                 {"convert season.txt --to text -o games/", "A tidy file for each game."}},
    .form = {.title = "Convert a record",
             .lead = "From notation to drawn lines, or back.",
             .first = "to",
             .notes = {{"to", .start = "text"}, {"format", .is_hidden = true}}},
    .run = run_convert,
};
