#include "make/batch.h"
#include "make/record_text.h"

static char *write_game(const BatchGame *game, Problem *problem) {
    return record_text(game->record, game->request->type, game->warnings, problem);
}

static bool run_scan(const Run *run, Problem *problem) {
    const TextJob job = {.make = write_game, .separator = record_separator(run->request->type)};
    return batch_text(run, &job, problem);
}

const Recipe RECIPE_SCAN = {
    .name = "scan",
    .summary = "The record of a game, from a photo of its sheet",
    .description = "Reads a photo or a scan of a finished sheet, as a JPEG or a PNG, and writes a "
                   "drawn record in the players' own lines. Whatever is unclear is a warning or an "
                   "error that names the place. Every command that takes a record takes a photo "
                   "too.",
    .operand = &RECORDS_OPERAND,
    .fields = "format" RECORD_FIELDS,
    .writes = WRITES_RECORDS,
    .usual_type = FILE_JSON,
    .examples = {{"scan game.txt -o game.json", "The game as a drawn record."}},
    .form = {.title = "Read a photo", .lead = "A photo of a finished sheet becomes a record."},
    .run = run_scan,
};
