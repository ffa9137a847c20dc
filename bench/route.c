/* The row about drawing the computer's moves among cramped lines. */
#include "bench.h"
#include "support/scribbler.h"

enum { GAMES = 1000 };

static int compare_times(const void *first, const void *second) {
    const double *a = first;
    const double *b = second;
    return (*a > *b) - (*a < *b);
}

static void play_against_scribbles(GameKind kind) {
    const RuleSet rules = rules_default(kind);
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    ScribbleTally tally = {.cpu_ms = times};
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        live_free(scribbler_game(&rules, seed, &tally));
    }
    bench_require(tally.faults == 0, "every move is drawn and accepted");
    g_array_sort(times, compare_times);
    const char *title = game_kind_title(kind);
    g_autofree char *room = g_strdup_printf("%s: moves that needed no room made / all", title);
    g_autofree char *fresh = g_strdup_printf("%s: moves that needed a fresh layout / all", title);
    g_autofree char *speed =
        g_strdup_printf("%s: a move at the 95th percentile / the limit", title);
    const double moves = times->len;
    bench_report(
        (Ratio){room, "thousand", tally.moves[ROOM_FOUND] / 1e3, moves / 1e3, GOAL_AT_LEAST, 0.95});
    bench_report((Ratio){fresh, "moves", tally.moves[ROOM_REDRAWN], moves, GOAL_NONE, 0});
    bench_report((Ratio){speed, "ms CPU", g_array_index(times, double, times->len * 95 / 100), 50,
                         GOAL_AT_MOST, 1});
}

void row_route(void) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        play_against_scribbles(kind);
    }
}
