/* Rows about laying out, and about very large games. */
#include "engine/layout/layout.h"
#include "bench.h"
#include "engine/layout/finish.h"
#include "engine/layout/style.h"

#define LARGE_LACUNA "lacuna --anchors 240 --tokens '2x60 3x80 4x40 5x20'"

static const RelaxStage FIXED_STAGES[] = {
    {.spacing = 0.45, .bending = 0.12, .momentum = 0.95, .steps = 600},
    {.spacing = 0.3, .bending = 0.6, .momentum = 0.95, .steps = 400},
    {.spacing = 0.18, .bending = 0.6, .momentum = 0.95, .steps = 200, .braking_steps = 40},
};

/* The yardstick: the same first sketch, forces and finish as layout_game, run once for a fixed
 * number of steps at ever finer spacing. */
static Drawing *in_fixed_steps(const Game *game, Problem *problem G_GNUC_UNUSED) {
    const LayoutStyle *style = layout_style(game);
    g_autoptr(GArray) outsides = style->outsides(game->map);
    g_autoptr(Plan) plan = plan_new(game, g_array_index(outsides, FaceId, 0));
    g_autoptr(Web) web = web_new(style->start(plan, 0), &style->temper);
    for (size_t stage = 0; stage < G_N_ELEMENTS(FIXED_STAGES); stage++) {
        relax_web(web, &FIXED_STAGES[stage]);
    }
    return finish_smoothly(web);
}

static void draw_all(const GPtrArray *records, Drawing *(*draw)(const Game *, Problem *)) {
    for (guint i = 0; i < records->len; i++) {
        const Record *record = records->pdata[i];
        g_autoptr(Drawing) drawing = draw(record->game, NULL);
        bench_require(drawing != NULL, "a game can be laid out");
    }
}

static void lay_out(const void *records) {
    draw_all(records, layout_game);
}

static void lay_out_in_fixed_steps(const void *records) {
    draw_all(records, in_fixed_steps);
}

/* Reading and replaying, as `leadlight check` does. */
static void check(const void *text) {
    g_autoptr(GPtrArray) transcripts = bench_transcripts(text);
    g_ptr_array_unref(bench_records(transcripts));
}

/* These two give the milliseconds for one game, on average. */
static double layout_ms(const char *games, void (*method)(const void *records)) {
    g_autofree char *text = bench_play(games);
    g_autoptr(GPtrArray) transcripts = bench_transcripts(text);
    g_autoptr(GPtrArray) records = bench_records(transcripts);
    return 1000 * bench_cpu_s(method, records) / records->len;
}

static double check_ms(const char *games) {
    g_autofree char *text = bench_play(games);
    g_autoptr(GPtrArray) transcripts = bench_transcripts(text);
    return 1000 * bench_cpu_s(check, text) / transcripts->len;
}

static void compare_with_fixed_steps(const char *what, const char *games) {
    bench_report((Ratio){what, "ms CPU", layout_ms(games, lay_out_in_fixed_steps),
                         layout_ms(games, lay_out), GOAL_AT_LEAST, 3});
}

void row_layout(void) {
    compare_with_fixed_steps("1,200 fixed steps / our layout, standard Lacuna",
                             "lacuna --games 10");
    compare_with_fixed_steps("1,200 fixed steps / our layout, 6-spot Sprouts",
                             "sprouts --spots 6 --games 20");
}

void row_large(void) {
    bench_report((Ratio){"Checking notation, 240 anchors / standard", "ms CPU",
                         check_ms(LARGE_LACUNA " --games 10"), check_ms("lacuna --games 100"),
                         GOAL_AT_MOST, 15});
    bench_report((Ratio){"Checking a drawn game, 240 anchors / standard", "ms CPU",
                         check_ms(LARGE_LACUNA " --games 3 --to json"),
                         check_ms("lacuna --games 10 --to json"), GOAL_AT_MOST, 15});
    bench_report((Ratio){"Laying out, 240 anchors / standard", "ms CPU",
                         layout_ms(LARGE_LACUNA " --games 3", lay_out),
                         layout_ms("lacuna --games 10", lay_out), GOAL_AT_MOST, 30});
}
