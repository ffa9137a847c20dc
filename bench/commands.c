/* Rows that time whole commands. */
#include "bench.h"

void row_art(void) {
    g_free(bench_output("leadlight selfplay lacuna --to json > drawn.json && "
                        "leadlight art drawn.json --size 3000px -q -o art.svg"));
    bench_require(g_file_test("art.svg", G_FILE_TEST_EXISTS), "art wrote an SVG");
    g_autofree char *bytes = bench_output("wc -c < art.svg");
    const Cost ours = bench_command(5, "leadlight art drawn.json --size 3000px -q -o art.png");
    const Cost theirs = bench_command(5, "rsvg-convert --width 3000 art.svg -o theirs.png");
    bench_report((Ratio){"rsvg-convert on our SVG / `art` at 3000 px", "s wall", theirs.wall_s,
                         ours.wall_s, GOAL_AT_LEAST, 2.5});
    bench_report(
        (Ratio){"That SVG / 3 MB", "MB", g_ascii_strtod(bytes, NULL) / 1e6, 3, GOAL_AT_MOST, 1});
}

static Cost art_batch(int games, int jobs) {
    g_free(
        bench_output("rm -rf pictures; leadlight selfplay lacuna --games %d > games.txt", games));
    return bench_command(1, "leadlight art games.txt -q -o pictures --jobs %d", jobs);
}

void row_jobs(void) {
    const Cost one = art_batch(100, 1);
    const Cost two = art_batch(100, 2);
    bench_report((Ratio){"100 games to PNG, `--jobs 1` / `--jobs 2`", "s wall", one.wall_s,
                         two.wall_s, GOAL_AT_LEAST, 1.8});
}

static Cost check_batch(int games) {
    g_free(bench_output("leadlight selfplay lacuna --games %d > games.txt && "
                        "leadlight selfplay sprouts --spots 6 --games %d >> games.txt",
                        games / 2, games / 2));
    return bench_command(5, "leadlight check games.txt");
}

static void report_growth(const char *what, Cost many, Cost few) {
    bench_report((Ratio){what, "s wall", many.wall_s, few.wall_s, GOAL_AT_MOST, 11});
    bench_report((Ratio){what, "MB", many.peak_mb, few.peak_mb, GOAL_AT_MOST, 1.5});
}

void row_scale(void) {
    const int jobs = (int)g_get_num_processors();
    report_growth("`check` on 10,000 games / 1,000", check_batch(10000), check_batch(1000));
    report_growth("`art` on 200 games / 20", art_batch(200, jobs), art_batch(20, jobs));
}

/* A third of the class has each level. */
static Cost class_sheets(const char *lesson, int pupils) {
    g_free(
        bench_output("awk 'BEGIN { print \"Name,Level\"; split(\"support core extension\", level); "
                     "for (i = 1; i <= %d; i++) "
                     "printf \"Ada Okafor-%%c%%c,%%s\\n\", 65 + i / 26, 97 + i %% 26, level[i %% 3 "
                     "+ 1] }' > class.csv",
                     pupils));
    return bench_command(
        1, "leadlight handout %s --roster class.csv --name-columns A -q -o lessons", lesson);
}

void row_class(void) {
    static const char *const LESSONS[] = {"sprouts-first-games", "euler", "sprouts-puzzles"};
    for (size_t i = 0; i < G_N_ELEMENTS(LESSONS); i++) {
        g_autofree char *what = g_strdup_printf("`handout %s` for 200 pupils / 20", LESSONS[i]);
        bench_report((Ratio){what, "s CPU", class_sheets(LESSONS[i], 200).cpu_s,
                             class_sheets(LESSONS[i], 20).cpu_s, GOAL_AT_MOST, 11});
    }
}

void row_kit(void) {
    const Cost kit = bench_command(3, "leadlight kit -q -o kit");
    bench_report((Ratio){"`kit`, CPU / wall time", "s", kit.cpu_s, kit.wall_s, GOAL_NONE, 0});
}
