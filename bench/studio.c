/* The studio under a school's worth of games by link. */
#include "bench.h"
#include "crowd.h"

#include <gio/gio.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <time.h>

enum { GAMES = 1000, PACE = 200, PACED_S = 8, FLAT_OUT_S = 4, COMMITS = 300, GROWTH = 10 };
enum { MOST_MB = 100, COMMITS_ALLOWED = 4, LEAST_ALLOWED_MS = 5 };

typedef struct {
    double moves_a_second, median_ms, slowest_ms, cpu_ms; /* slowest: the 99th percentile */
} Spell;

static int compare_doubles(const void *first, const void *second) {
    const double gap = *(const double *)first - *(const double *)second;
    return (gap > 0) - (gap < 0);
}

static double percentile(GArray *values, guint percent) {
    g_array_sort(values, compare_doubles);
    return g_array_index(values, double, values->len *percent / 100);
}

/* The median, at the pace of the moves, with the studio's own settings and on its disk. */
static double bare_commit_ms(void) {
    sqlite3 *database = NULL;
    sqlite3_open("bare.sqlite", &database);
    sqlite3_exec(database,
                 "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (move)",
                 NULL, NULL, NULL);
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    while (times->len < COMMITS) {
        g_usleep(G_USEC_PER_SEC / PACE);
        const gint64 start_us = g_get_monotonic_time();
        bench_require(sqlite3_exec(database, "INSERT INTO moves VALUES ('1(4)2')", NULL, NULL,
                                   NULL) == SQLITE_OK,
                      "a bare commit");
        const double time_ms = (double)(g_get_monotonic_time() - start_us) / 1000;
        g_array_append_val(times, time_ms);
    }
    sqlite3_close(database);
    return percentile(times, 50);
}

static double cpu_ms(int pid) {
    clockid_t clock = 0;
    struct timespec spent = {0};
    bench_require(clock_getcpuclockid(pid, &clock) == 0 && clock_gettime(clock, &spent) == 0,
                  "the studio is running");
    return (double)spent.tv_sec * 1e3 + (double)spent.tv_nsec / 1e6;
}

static double resident_mb(int pid) {
    g_autofree char *kb = bench_output("sed -n 's/^VmRSS://p' /proc/%d/status", pid);
    return g_ascii_strtod(kb, NULL) * 1024 / 1e6;
}

static Spell play(Crowd *crowd, int pid, double pace, double seconds) {
    const double before_ms = cpu_ms(pid);
    const gint64 start_us = g_get_monotonic_time();
    g_autoptr(GArray) waits = crowd_play(crowd, pace, seconds);
    return (Spell){waits->len * 1e6 / (double)(g_get_monotonic_time() - start_us),
                   percentile(waits, 50), percentile(waits, 99),
                   (cpu_ms(pid) - before_ms) / waits->len};
}

/* Two clients each ask for one rulebook after another, so that both of the lane's workers run. */
static Spell play_beside_rulebooks(Crowd *crowd, int pid, int port) {
    g_autofree char *loop = g_strdup_printf(
        "rm -f enough; for client in 1 2; do until test -e enough; do curl -sf --noproxy '*' "
        "-F game=lacuna -o $client.pdf http://127.0.0.1:%d/api/make/rulebook || exit; done & done; "
        "wait; grep -q %%PDF 1.pdf && grep -q %%PDF 2.pdf",
        port);
    g_autoptr(GSubprocess) printing = g_subprocess_new(0, NULL, "sh", "-c", loop, NULL);
    const Spell spell = play(crowd, pid, PACE, PACED_S);
    g_free(bench_output("touch enough"));
    bench_require(printing && g_subprocess_wait_check(printing, NULL, NULL), "rulebooks are made");
    return spell;
}

static void report(const char *what, const char *unit, double over, double under, GoalKind kind,
                   double goal) {
    bench_report((Ratio){what, unit, over, under, kind, goal});
}

/* It comes last, since the heap takes some thousands of moves to settle. */
static void measure_growth(Crowd *crowd, int pid) {
    const Spell before = play(crowd, pid, PACE, PACED_S);
    const double before_mb = resident_mb(pid);
    crowd_abandon(crowd, (GROWTH - 1) * crowd_games_started(crowd));
    const Spell later = play(crowd, pid, PACE, PACED_S);
    report("Memory after ten times as many games ÷ before", "MB", resident_mb(pid), before_mb,
           GOAL_AT_MOST, 1.1);
    report("The same memory ÷ the goal", "MB", resident_mb(pid), MOST_MB, GOAL_AT_MOST, 1);
    report("The same, CPU for a move", "ms", later.cpu_ms, before.cpu_ms, GOAL_AT_MOST, 1.1);
    report("The same, median from post to push", "ms", later.median_ms, before.median_ms, GOAL_NONE,
           0);
}

static void measure(int pid, int port) {
    const double commit_ms = bare_commit_ms();
    Crowd *crowd = crowd_new(port, GAMES);
    const Spell paced = play(crowd, pid, PACE, PACED_S);
    report("Moves made ÷ moves asked for", "a second", paced.moves_a_second, PACE, GOAL_AT_LEAST,
           0.98);
    report("Memory with 2,000 streams and 200 moves a second ÷ the goal", "MB", resident_mb(pid),
           MOST_MB, GOAL_AT_MOST, 1);
    report("Post to push, median ÷ a bare durable commit", "ms", paced.median_ms, commit_ms,
           GOAL_AT_MOST, MAX(COMMITS_ALLOWED, LEAST_ALLOWED_MS / commit_ms));
    report("Post to push, 99th percentile ÷ median", "ms", paced.slowest_ms, paced.median_ms,
           GOAL_NONE, 0);

    const Spell beside = play_beside_rulebooks(crowd, pid, port);
    report("Median while rulebooks are made ÷ without", "ms", beside.median_ms, paced.median_ms,
           GOAL_AT_MOST, 2);
    report("The same, 99th percentile", "ms", beside.slowest_ms, paced.slowest_ms, GOAL_NONE, 0);

    const Spell fastest = play(crowd, pid, 0, FLAT_OUT_S);
    report("Moves flat out ÷ the goal", "thousand a second", fastest.moves_a_second / 1000, 1,
           GOAL_AT_LEAST, 1);
    report("The studio's CPU for a move, flat out ÷ at 200 a second", "ms", fastest.cpu_ms,
           paced.cpu_ms, GOAL_NONE, 0);

    measure_growth(crowd, pid);
    crowd_free(crowd);
}

void row_studio(void) {
    struct rlimit files = {0};
    (void)getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = MIN(files.rlim_max, 8 * GAMES);
    (void)setrlimit(RLIMIT_NOFILE, &files);
    int port = 0;
    g_autoptr(GSubprocess) studio = bench_studio("crowd-data", &port);
    measure((int)g_ascii_strtoll(g_subprocess_get_identifier(studio), NULL, 10), port);
    g_subprocess_send_signal(studio, SIGTERM);
    g_subprocess_wait(studio, NULL, NULL);
}
