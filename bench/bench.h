/* Each row of the benchmark measures two things side by side and prints their ratio. Rows run in a
 * temporary folder. Any failure ends the benchmark, so that no figure comes from broken work. */
#pragma once

#include "engine/record/reader.h"

#include <gio/gio.h>

typedef struct {
    double wall_s, cpu_s, peak_mb;
} Cost;

/* Runs a line of sh, with the program just built on PATH as `leadlight`, and returns what it
 * printed. The caller frees it. */
char *bench_output(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The least cost of several runs of one program, whose standard output goes to the file "printed".
 */
Cost bench_command(int runs, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The least CPU time for one call, over enough calls to be steady. */
double bench_cpu_s(void (*work)(const void *subject), const void *subject);

/* What `leadlight selfplay` prints with these arguments. The caller frees it. */
char *bench_play(const char *selfplay_arguments);

/* The Transcript of each game in a text. */
GPtrArray *bench_transcripts(const char *text);

/* Their replays, an array of Record. */
GPtrArray *bench_records(const GPtrArray *transcripts);

/* Starts a studio on loopback, with its games in this folder. It ends if the benchmark does. */
GSubprocess *bench_studio(const char *folder, int *port);

void bench_require(bool condition, const char *what);

typedef enum { GOAL_AT_LEAST, GOAL_AT_MOST, GOAL_NONE } GoalKind;

/* The ratio is `over` divided by `under`. */
typedef struct {
    const char *what;
    const char *unit;
    double over, under;
    GoalKind kind;
    double goal;
} Ratio;

void bench_report(Ratio ratio);

void row_art(void);
void row_referee(void);
void row_layout(void);
void row_route(void);
void row_jobs(void);
void row_scale(void);
void row_large(void);
void row_class(void);
void row_kit(void);
void row_scan(void);
void row_preview(void);
void row_studio(void);
void row_solver(void);
void row_solver_tables(void);
void row_solver_plain(void);
void row_lacuna_solver(void);
void row_lacuna_quick(void);
void row_lacuna_match(void);
void row_lacuna_balance(void);
void row_lacuna_reach(void);
