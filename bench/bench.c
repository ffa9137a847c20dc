#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

enum { LEAST_CALLS = 2, KB_PER_MB = 1024 };
#define STEADY_AFTER_S 1.0

void bench_require(bool condition, const char *what) {
    if (!condition) {
        (void)fprintf(stderr, "bench: failed: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

char *bench_output(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const char *command[] = {"/bin/sh", "-c", line, NULL};
    char *output = NULL;
    int status = 0;
    bench_require(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output,
                               NULL, &status, NULL) &&
                      status == 0,
                  line);
    return output;
}

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double children_cpu_s(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

Cost bench_command(int runs, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Cost least = {G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE};
    for (int i = 0; i < runs; i++) {
        const double wall_s = seconds_on(CLOCK_MONOTONIC);
        const double cpu_s = children_cpu_s();
        /* A child of this process would count our memory as its own, so GNU time starts it. */
        g_autofree char *peak_kb =
            bench_output("exec 3>&1 env time -f %%M -o /dev/fd/3 %s > printed", line);
        const Cost cost = {seconds_on(CLOCK_MONOTONIC) - wall_s, children_cpu_s() - cpu_s,
                           g_ascii_strtod(peak_kb, NULL) / KB_PER_MB};
        least = (Cost){MIN(least.wall_s, cost.wall_s), MIN(least.cpu_s, cost.cpu_s),
                       MIN(least.peak_mb, cost.peak_mb)};
    }
    return least;
}

double bench_cpu_s(void (*work)(const void *subject), const void *subject) {
    double least_s = G_MAXDOUBLE;
    double spent_s = 0;
    for (int calls = 0; calls < LEAST_CALLS || spent_s < STEADY_AFTER_S; calls++) {
        const double began_s = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
        work(subject);
        const double call_s = seconds_on(CLOCK_PROCESS_CPUTIME_ID) - began_s;
        least_s = MIN(least_s, call_s);
        spent_s += call_s;
    }
    return least_s;
}

GSubprocess *bench_studio(const char *folder, int *port) {
    GSubprocess *studio = g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "setpriv",
                                           "--pdeathsig", "TERM", "leadlight", "studio",
                                           "--no-browser", "--port", "0", "--data", folder, NULL);
    bench_require(studio != NULL, "the studio starts");
    g_autoptr(GDataInputStream) printed =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(studio));
    g_autofree char *line = g_data_input_stream_read_line(printed, NULL, NULL, NULL);
    bench_require(line && strstr(line, "http://"), "the studio gives its address");
    *port = (int)g_ascii_strtoll(strrchr(line, ':') + 1, NULL, 10);
    return studio;
}

char *bench_play(const char *selfplay_arguments) {
    return bench_output("leadlight selfplay %s", selfplay_arguments);
}

GPtrArray *bench_transcripts(const char *text) {
    g_autoptr(RecordReader) reader =
        record_reader_new(line_reader_from_bytes("played", text, strlen(text)), NULL);
    GPtrArray *transcripts = g_ptr_array_new_with_free_func((GDestroyNotify)transcript_free);
    for (Transcript *next = record_reader_next(reader, NULL); next;
         next = record_reader_next(reader, NULL)) {
        g_ptr_array_add(transcripts, next);
    }
    return transcripts;
}

GPtrArray *bench_records(const GPtrArray *transcripts) {
    GPtrArray *records = g_ptr_array_new_with_free_func((GDestroyNotify)record_free);
    for (guint i = 0; i < transcripts->len; i++) {
        Record *record = record_replay(transcripts->pdata[i]);
        bench_require(record_is_legal(record), "a self-played game is legal");
        g_ptr_array_add(records, record);
    }
    return records;
}

void bench_report(Ratio ratio) {
    const double value = ratio.over / ratio.under;
    printf("| %s | %.3g / %.3g %s | %.2f | ", ratio.what, ratio.over, ratio.under, ratio.unit,
           value);
    if (ratio.kind == GOAL_NONE) {
        printf("| |\n");
    } else {
        const bool is_least = ratio.kind == GOAL_AT_LEAST;
        const bool met = is_least ? value >= ratio.goal : value <= ratio.goal;
        printf("at %s %g | %s |\n", is_least ? "least" : "most", ratio.goal,
               met ? "met" : "MISSED");
    }
    (void)fflush(stdout);
}
