/* A preview in the studio, against the command that makes the document. */
#include "bench.h"

#include <gio/gio.h>
#include <math.h>
#include <signal.h>

enum { RUNS = 9 };

typedef struct {
    const char *what, *command, *route, *fields;
} PreviewCase;

/* The command is started directly and writes to no disk, so that it pays for nothing else. */
static double command_s(const PreviewCase *preview) {
    g_autofree char *line = g_strdup_printf("leadlight %s -o -", preview->command);
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    const gint64 start_us = g_get_monotonic_time();
    g_autoptr(GSubprocess) process =
        g_subprocess_newv((const char *const *)words, G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL);
    bench_require(process && g_subprocess_wait_check(process, NULL, NULL), line);
    return (double)(g_get_monotonic_time() - start_us) / G_USEC_PER_SEC;
}

static double preview_s(const char *url, const PreviewCase *preview) {
    g_autofree char *seconds =
        bench_output("curl -sf --noproxy '*' -o preview -w '%%{time_total}' %s '%sapi/preview/%s' "
                     "&& head -n 1 preview | grep -q image/",
                     preview->fields, url, preview->route);
    return g_ascii_strtod(seconds, NULL);
}

void row_preview(void) {
    static const PreviewCase CASES[] = {
        {"a board", "board lacuna", "board", "-F game=lacuna"},
        {"a scoresheet", "scoresheet game.txt", "scoresheet", "-F record=@game.txt"},
        {"a window", "art game.txt", "art?width=1280", "-F record=@game.txt"},
        {"a rulebook's cover", "rulebook lacuna", "rulebook", "-F game=lacuna"},
        {"a page of a lesson", "handout euler --part pupil --variants 10", "handout?page=7",
         "-F lesson=euler -F part=pupil -F variants=10"}};
    g_free(bench_output("leadlight selfplay lacuna > game.txt"));
    int port = 0;
    g_autoptr(GSubprocess) studio = bench_studio("preview-data", &port);
    g_autofree char *url = g_strdup_printf("http://127.0.0.1:%d/", port);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *what = g_strdup_printf("Preview of %s ÷ the command", CASES[i].what);
        Ratio ratio = {what, "s", G_MAXDOUBLE, G_MAXDOUBLE, GOAL_AT_MOST, 1};
        for (int run = 0; run < RUNS; run++) {
            ratio.over = fmin(ratio.over, preview_s(url, &CASES[i]));
            ratio.under = fmin(ratio.under, command_s(&CASES[i]));
        }
        bench_report(ratio);
    }
    g_subprocess_send_signal(studio, SIGTERM);
    g_subprocess_wait(studio, NULL, NULL);
}
