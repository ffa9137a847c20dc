#include "fuzz/exercise.h"

#include "engine/layout/layout.h"
#include "engine/record/writer.h"
#include "press/scene/replay.h"
#include "print/figure/position.h"
#include "print/glass/glass.h"

#include <string.h>

/* Drawing costs a thousand times what reading does, so only some small games are drawn. */
enum { MOST_GAMES = 8, MOST_EDGES_DRAWN = 48, DRAW_ONE_IN = 64, PAINT_ONE_IN = 1024 };

static void check_bounds(void *context G_GNUC_UNUSED, const Op *op,
                         Transform to_page G_GNUC_UNUSED) {
    g_assert(!isnan(op->bounds.x) && !isnan(op->bounds.y));
    g_assert(!isnan(op->bounds.width) && !isnan(op->bounds.height));
}

void exercise_scene(const Scene *scene) {
    scene_replay(scene, TRANSFORM_NONE, &(Visitor){.visit = check_bounds});
}

void exercise_pages(const Pages *pages) {
    for (guint i = 0; i < pages->scenes->len; i++) {
        exercise_scene(pages->scenes->pdata[i]);
    }
}

void exercise_problem(const Problem *problem) {
    g_assert(problem->code != PROBLEM_NONE && problem->message);
    g_autofree char *text = problem_describe(problem, NULL);
    g_assert(g_utf8_validate(text, -1, NULL) && !strchr(text, '\x1b'));
}

static void check_notation_reads_back(const Record *record) {
    g_autofree char *text = record_to_notation(record);
    g_autoptr(Record) again = record_from_text("again", text, NULL);
    g_assert(record_is_legal(again));
    g_assert(again->ending == record->ending || record->game->move_count == 0);
    g_assert(again->winner == record->winner);
    g_assert(!record_has_history(record) ||
             planar_digest(again->game->map) == planar_digest(record->game->map));
}

static void draw(const Record *record, bool paint) {
    g_autoptr(Drawing) drawing = layout_record(record, NULL, NULL);
    g_assert(drawing && drawing_verify(drawing, record->game->map, NULL));
    if (record_is_whole(record)) {
        g_autofree char *json = record_to_json(record, drawing);
        g_assert(json || record->strokes);
    }
    PositionStyle style = position_style(60);
    style.refusal = record_is_whole(record) ? NULL : &record->refusal;
    g_autoptr(Scene) diagram = position_figure(record->game, drawing, &style);
    exercise_scene(diagram);
    Theme theme;
    if (paint && theme_load(THEME_DEFAULT, &theme, NULL)) {
        const GlassOptions options = glass_options(&theme);
        g_autoptr(Scene) art = glass_picture(record, drawing, &options);
        exercise_scene(art);
    }
}

static void exercise_record(const Record *record, guint chance) {
    g_free(record_verdict_json(record));
    if (!record_is_legal(record)) {
        exercise_problem(&record->error);
    }
    if (record_is_whole(record)) {
        check_notation_reads_back(record);
    }
    if (record->game && chance % DRAW_ONE_IN == 0 &&
        record->game->map->edge_count + record->game->map->vertex_count <= 2 * MOST_EDGES_DRAWN) {
        draw(record, chance % PAINT_ONE_IN == 0);
    }
}

void exercise_records(const void *bytes, size_t size, const RuleChoice *defaults) {
    g_autoptr(GBytes) input = g_bytes_new_static(bytes, size);
    g_autoptr(RecordReader) reader =
        record_reader_new(line_reader_from_bytes("fuzz", bytes, size), defaults);
    for (int i = 0; i < MOST_GAMES; i++) {
        g_autoptr(Transcript) transcript = record_reader_next(reader, NULL);
        g_assert(transcript || i > 0);
        if (transcript) {
            g_autoptr(Record) record = record_replay(transcript);
            exercise_record(record, g_bytes_hash(input) / 7 + (guint)i);
        }
    }
}
