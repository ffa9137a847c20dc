/* The worker's side of a job. */
#include "studio/worker.h"

#include "base/output.h"

#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

struct JobLine {
    GMutex lock;
    Output *output;
};

void job_send(JobLine *line, char tag, const void *bytes, size_t size) {
    const JobFrame frame = {(guint32)tag, (guint32)MIN(size, G_MAXUINT32)};
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&line->lock);
    if (!output_write(line->output, &frame, sizeof frame) ||
        !output_write(line->output, bytes, size) || !output_flush(line->output)) {
        _exit(EXIT_FAILURE);
    }
}

/* The limit is on top of what is mapped already, which under a sanitizer is terabytes. */
static void limit_memory(int megabytes) {
    enum { DATA_COLUMN = 5 };
    g_autofree char *text = NULL;
    g_auto(GStrv) columns =
        g_strsplit(g_file_get_contents("/proc/self/statm", &text, NULL, NULL) ? text : "", " ", -1);
    const rlim_t pages =
        g_strv_length(columns) > DATA_COLUMN ? g_ascii_strtoull(columns[DATA_COLUMN], NULL, 10) : 0;
    const rlim_t bytes = pages * (rlim_t)sysconf(_SC_PAGESIZE) + ((rlim_t)megabytes << 20);
    (void)setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, bytes});
    (void)setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

/* NULL when the studio has no more. */
static GBytes *read_input(void) {
    JobFrame frame;
    if (fread(&frame, sizeof frame, 1, stdin) != 1) {
        return NULL;
    }
    g_autofree char *bytes = g_malloc(frame.size);
    return fread(bytes, 1, frame.size, stdin) == frame.size
               ? g_bytes_new_take(g_steal_pointer(&bytes), frame.size)
               : NULL;
}

int worker_main(const JobKind *const *kinds, const char *name) {
    static const int NICENESS[LANE_COUNT] = {
        [LANE_SEARCHES] = 5, [LANE_PREVIEWS] = 5, [LANE_PHOTOS] = 5, [LANE_DOCUMENTS] = 15};
    while (*kinds && g_strcmp0((*kinds)->name, name) != 0) {
        kinds++;
    }
    const JobKind *kind = *kinds;
    if (!kind) {
        return EXIT_FAILURE;
    }
    (void)prctl(PR_SET_PDEATHSIG, SIGKILL);
    (void)setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS[kind->lane]);
    limit_memory(kind->megabytes);

    JobLine line = {.output = output_on_descriptor(dup(STDOUT_FILENO), "the studio")};
    (void)dup2(STDERR_FILENO, STDOUT_FILENO); /* so that no library's chatter spoils a message */
    for (GBytes *input; (input = read_input()); g_bytes_unref(input)) {
        kind->run(input, &line);
        job_send(&line, JOB_END_TAG, "", 0);
    }
    output_free(line.output);
    return EXIT_SUCCESS;
}
