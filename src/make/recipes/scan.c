#include "make/batch.h"
#include "make/game_file.h"
#include "make/record_text.h"
#include "scan/proof.h"

static char *write_game(const BatchGame *game, Problem *problem) {
    return record_text(game->record, game->request->type, game->warnings, problem);
}

static void add_proofs(const Run *run, const Scan *scan, const char *name, Pages *pages) {
    g_autofree char *base = g_filename_display_basename(name);
    for (int i = 0; i < (int)scan->sightings->len; i++) {
        if (!ranges_contain(&run->request->game, i + 1)) {
            continue;
        }
        g_autoptr(Transcript) transcript = scan_transcript(scan, i, name);
        g_autoptr(Record) record = record_replay(transcript);
        run_warn(run, record->warnings);
        if (!record_is_legal(record)) {
            run->sink->error(run->sink, &record->error);
        }
        g_autofree char *title = scan->sightings->len > 1
                                     ? g_strdup_printf("%s, board %d.", base, i + 1)
                                     : g_strconcat(base, ".", NULL);
        g_autoptr(Scene) proof = proof_figure(scan->sightings->pdata[i], scan->photo, title);
        pages_add(pages, proof);
    }
}

/* A board that cannot be read is the one most in need of a picture. */
static bool show_tracings(const Run *run, Problem *problem) {
    g_autoptr(Pages) pages = pages_new("What was read");
    for (guint i = 0; i < run->request->records->len && !run_is_stopped(run); i++) {
        const RecordInput *input = &g_array_index(run->request->records, RecordInput, i);
        g_auto(Problem) refusal = {0};
        g_autoptr(GameFile) file = game_file_open(input, run->request, &refusal);
        if (file && game_file_scan(file)) {
            add_proofs(run, game_file_scan(file), input->name, pages);
            continue;
        }
        if (file) {
            problem_set(&refusal, PROBLEM_SYNTAX,
                        "this is not a JPEG or a PNG; export the photo as one of those");
            problem_place(&refusal, input->name, 0, 0, NULL);
        }
        run->sink->error(run->sink, &refusal);
    }
    return pages->scenes->len == 0 || deliver_pages(run, "tracing", NULL, pages, problem);
}

static bool run_scan(const Run *run, Problem *problem) {
    const TextJob job = {.make = write_game, .separator = record_separator(run->request->type)};
    return file_type_is_text(run->request->type) ? batch_text(run, &job, problem)
                                                 : show_tracings(run, problem);
}

const Recipe RECIPE_SCAN = {
    .name = "scan",
    .summary = "The record of a game, from a photo of its sheet",
    .description = "Reads a photo or a scan of a finished sheet, as a JPEG or a PNG, and writes a "
                   "drawn record in the players' own lines. Every command that takes a record "
                   "takes a photo too.\n"
                   "Whatever is unclear is a warning or an error that names the place. Ask for a "
                   "picture, and it shows what was read, with those places ringed.",
    .operand = &RECORDS_OPERAND,
    .fields = "format dpi rules game swap",
    .writes = WRITES_RECORDS | WRITES(PDF) | WRITES(PNG) | WRITES(JPEG),
    .usual_type = FILE_JSON,
    .examples = {{"scan photo.jpg -o game.json", "The game as a drawn record."},
                 {"scan photo.jpg -o tracing.png", "What was read, drawn over the photo."}},
    .form = {.title = "Read a photo", .lead = "A photo of a finished sheet becomes a record."},
    .run = run_scan,
};
