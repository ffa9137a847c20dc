/* The studio's side of a job. */
#include "studio/worker.h"

#include <gio/gunixoutputstream.h>
#include <glib-unix.h>

enum { MOST_QUEUED_JOBS = 200, READ_BYTES = 64 << 10 };

struct Workers {
    char *program;
    GQueue waiting[LANE_COUNT], running[LANE_COUNT];
    int job_count; /* that have not ended */
    bool is_closing;
};

struct Job {
    Workers *workers;
    const JobKind *kind;
    GBytes *input;
    JobWatcher watcher;
    GSubprocess *process;
    GByteArray *unread;
    size_t sent_bytes;
    guint timer;
    int steps_left; /* of writing, reading and waiting for the exit */
    JobOutcome outcome;
};

static void run_waiting(Workers *workers, Lane lane);

static gboolean end_job(void *data) {
    Job *job = data;
    Workers *workers = job->workers;
    const Lane lane = job->kind->lane;
    g_queue_remove(&workers->running[lane], job);
    g_clear_handle_id(&job->timer, g_source_remove);
    job->watcher.end(job->watcher.context, job->outcome);
    g_clear_object(&job->process);
    g_bytes_unref(job->input);
    g_byte_array_unref(job->unread);
    g_free(job);
    workers->job_count--;
    run_waiting(workers, lane);
    return G_SOURCE_REMOVE;
}

static void end_step(Job *job) {
    if (--job->steps_left == 0) {
        end_job(job);
    }
}

static void stop_job(Job *job, JobOutcome outcome) {
    job->outcome = job->outcome == JOB_DONE ? outcome : job->outcome;
    if (job->process) {
        g_subprocess_force_exit(job->process);
    }
}

static gboolean on_timeout(void *data) {
    Job *job = data;
    job->timer = 0;
    stop_job(job, JOB_OUT_OF_TIME);
    return G_SOURCE_REMOVE;
}

static void on_written(GObject *stream, GAsyncResult *result G_GNUC_UNUSED, void *job) {
    g_output_stream_close(G_OUTPUT_STREAM(stream), NULL, NULL);
    end_step(job);
}

static void on_process_exit(GObject *process, GAsyncResult *result G_GNUC_UNUSED, void *job) {
    if (!g_subprocess_get_successful(G_SUBPROCESS(process))) {
        stop_job(job, JOB_FAILED);
    }
    end_step(job);
}

static void deliver_messages(Job *job) {
    JobFrame frame;
    while (job->outcome == JOB_DONE && job->unread->len >= sizeof frame) {
        memcpy(&frame, job->unread->data, sizeof frame);
        if (job->unread->len - sizeof frame < frame.size) {
            return;
        }
        g_autoptr(GBytes) bytes = g_bytes_new(job->unread->data + sizeof frame, frame.size);
        g_byte_array_remove_range(job->unread, 0, (guint)sizeof frame + frame.size);
        job->watcher.message(job->watcher.context, (char)frame.tag, bytes);
    }
}

static void on_read(GObject *stream, GAsyncResult *result, void *data) {
    Job *job = data;
    g_autoptr(GBytes) bytes =
        g_input_stream_read_bytes_finish(G_INPUT_STREAM(stream), result, NULL);
    const gsize size = bytes ? g_bytes_get_size(bytes) : 0;
    job->sent_bytes += size;
    if (job->sent_bytes > job->kind->most_bytes) {
        stop_job(job, JOB_TOO_LARGE);
    }
    if (size == 0 || job->outcome != JOB_DONE) {
        end_step(job);
        return;
    }
    g_byte_array_append(job->unread, g_bytes_get_data(bytes, NULL), (guint)size);
    deliver_messages(job);
    g_input_stream_read_bytes_async(G_INPUT_STREAM(stream), READ_BYTES, G_PRIORITY_DEFAULT, NULL,
                                    on_read, job);
}

/* Our descriptors all close on exec, and saying so lets GLib spawn without copying the process. */
static void run_job(Job *job) {
    job->process = g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                        G_SUBPROCESS_FLAGS_INHERIT_FDS,
                                    NULL, job->workers->program, "--worker", job->kind->name, NULL);
    if (!job->process) {
        job->outcome = JOB_FAILED;
        g_idle_add(end_job, job);
        return;
    }
    job->steps_left = 3;
    job->timer = g_timeout_add((guint)job->kind->seconds * 1000, on_timeout, job);
    gsize size = 0;
    const void *input = g_bytes_get_data(job->input, &size);
    GOutputStream *pipe = g_subprocess_get_stdin_pipe(job->process);
    g_unix_set_fd_nonblocking(g_unix_output_stream_get_fd(G_UNIX_OUTPUT_STREAM(pipe)), TRUE, NULL);
    g_output_stream_write_all_async(pipe, size ? input : "", size, G_PRIORITY_DEFAULT, NULL,
                                    on_written, job);
    g_input_stream_read_bytes_async(g_subprocess_get_stdout_pipe(job->process), READ_BYTES,
                                    G_PRIORITY_DEFAULT, NULL, on_read, job);
    g_subprocess_wait_async(job->process, NULL, on_process_exit, job);
}

static void run_waiting(Workers *workers, Lane lane) {
    const guint width = CLAMP(g_get_num_processors(), 2, 8);
    while (workers->running[lane].length < width && workers->waiting[lane].length > 0) {
        Job *job = g_queue_pop_head(&workers->waiting[lane]);
        g_queue_push_tail(&workers->running[lane], job);
        run_job(job);
    }
}

Job *job_start(Workers *workers, const JobKind *kind, GBytes *input, JobWatcher watcher) {
    if (workers->is_closing || workers->waiting[kind->lane].length >= MOST_QUEUED_JOBS) {
        g_bytes_unref(input);
        return NULL;
    }
    Job *job = g_new(Job, 1);
    *job = (Job){workers, kind, input, watcher, .unread = g_byte_array_new()};
    workers->job_count++;
    g_queue_push_tail(&workers->waiting[kind->lane], job);
    run_waiting(workers, kind->lane);
    return job;
}

void job_cancel(Job *job) {
    stop_job(job, JOB_CANCELLED);
    if (g_queue_remove(&job->workers->waiting[job->kind->lane], job)) {
        g_idle_add_full(G_PRIORITY_DEFAULT, end_job, job, NULL);
    }
}

Workers *workers_new(const char *program) {
    Workers *workers = g_new0(Workers, 1);
    workers->program = g_strdup(program);
    return workers;
}

void workers_free(Workers *workers) {
    workers->is_closing = true;
    for (Lane lane = 0; lane < LANE_COUNT; lane++) {
        while (workers->waiting[lane].head) {
            job_cancel(workers->waiting[lane].head->data);
        }
        for (const GList *each = workers->running[lane].head; each; each = each->next) {
            job_cancel(each->data);
        }
    }
    while (workers->job_count > 0) {
        g_main_context_iteration(NULL, TRUE);
    }
    g_free(workers->program);
    g_free(workers);
}
