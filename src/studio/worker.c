/* The studio's side of a job. */
#include "studio/worker.h"

#include <gio/gunixoutputstream.h>
#include <glib-unix.h>

enum {
    MOST_QUEUED_JOBS = 200,
    MOST_QUEUED_BYTES = 256 << 20,
    READ_BYTES = 64 << 10,
    IDLE_SECONDS = 60
};

struct Workers {
    char *program;
    GQueue waiting[LANE_COUNT], running[LANE_COUNT]; /* of Job */
    GQueue idle;                                     /* of Worker, the last used first */
    int unfinished;                                  /* jobs and processes */
    bool is_stopped;
};

typedef struct {
    Workers *workers;
    const JobKind *kind;
    GSubprocess *process;
    Job *job;
    GByteArray *unread;
    guint timer; /* for the job's limit, or for retirement */
    bool is_writing, is_reading, is_alive, has_finished;
} Worker;

struct Job {
    Workers *workers;
    const JobKind *kind;
    GByteArray *input; /* with its frame */
    JobWatcher watcher;
    Worker *worker;
    size_t sent_bytes;
    JobOutcome outcome;
};

static void run_waiting(Workers *workers, Lane lane);

static gboolean end_job(void *data) {
    Job *job = data;
    g_queue_remove(&job->workers->running[job->kind->lane], job);
    run_waiting(job->workers, job->kind->lane);
    job->watcher.end(job->watcher.context, job->outcome);
    job->workers->unfinished--;
    g_byte_array_unref(job->input);
    g_free(job);
    return G_SOURCE_REMOVE;
}

static void stop_job(Job *job, JobOutcome outcome) {
    job->outcome = job->outcome == JOB_DONE ? outcome : job->outcome;
    if (job->worker) {
        g_subprocess_force_exit(job->worker->process);
    }
}

/* A worker leaves when its input ends. */
static void retire(Worker *worker) {
    g_clear_handle_id(&worker->timer, g_source_remove);
    g_queue_remove(&worker->workers->idle, worker);
    g_output_stream_close(g_subprocess_get_stdin_pipe(worker->process), NULL, NULL);
}

static gboolean on_timer(void *data) {
    Worker *worker = data;
    worker->timer = 0;
    worker->job ? stop_job(worker->job, JOB_OUT_OF_TIME) : retire(worker);
    return G_SOURCE_REMOVE;
}

/* After each of the things that a worker's job, or its life, may be waiting for. */
static void review(Worker *worker) {
    Workers *workers = worker->workers;
    Job *job = worker->job;
    const bool is_gone = !worker->is_reading && !worker->is_alive;
    const bool succeeded = job && worker->has_finished && job->outcome == JOB_DONE;
    if (worker->is_writing || (!is_gone && !succeeded)) {
        return;
    }
    worker->job = NULL;
    if (is_gone || workers->is_stopped || worker->kind->lane == LANE_DOCUMENTS) {
        retire(worker);
    } else {
        g_clear_handle_id(&worker->timer, g_source_remove);
        worker->timer = g_timeout_add_seconds(IDLE_SECONDS, on_timer, worker);
        g_queue_push_head(&workers->idle, worker);
    }
    if (is_gone) {
        g_object_unref(worker->process);
        g_byte_array_unref(worker->unread);
        g_free(worker);
        workers->unfinished--;
    }
    if (job) {
        job->worker = NULL;
        stop_job(job, succeeded ? JOB_DONE : JOB_FAILED);
        end_job(job);
    }
}

static void on_written(GObject *pipe, GAsyncResult *result, void *worker) {
    g_output_stream_write_all_finish(G_OUTPUT_STREAM(pipe), result, NULL, NULL);
    ((Worker *)worker)->is_writing = false;
    review(worker);
}

static void on_gone(GObject *process G_GNUC_UNUSED, GAsyncResult *result G_GNUC_UNUSED,
                    void *worker) {
    ((Worker *)worker)->is_alive = false;
    review(worker);
}

static void take_bytes(Worker *worker, Job *job, const guint8 *bytes, size_t size) {
    job->sent_bytes += size;
    if (job->sent_bytes > job->kind->most_bytes) {
        stop_job(job, JOB_TOO_LARGE);
        return;
    }
    GByteArray *unread = g_byte_array_append(worker->unread, bytes, (guint)size);
    for (JobFrame frame; job->outcome == JOB_DONE && unread->len >= sizeof frame;) {
        memcpy(&frame, unread->data, sizeof frame);
        if (unread->len - sizeof frame < frame.size) {
            return;
        }
        g_autoptr(GBytes) message = g_bytes_new(unread->data + sizeof frame, frame.size);
        g_byte_array_remove_range(unread, 0, (guint)sizeof frame + frame.size);
        worker->has_finished = frame.tag == JOB_END_TAG;
        if (!worker->has_finished) {
            job->watcher.message(job->watcher.context, (char)frame.tag, message);
        }
    }
}

static void on_read(GObject *pipe, GAsyncResult *result, void *data) {
    Worker *worker = data;
    g_autoptr(GBytes) bytes = g_input_stream_read_bytes_finish(G_INPUT_STREAM(pipe), result, NULL);
    worker->is_reading = bytes && g_bytes_get_size(bytes) > 0;
    if (worker->is_reading && worker->job) {
        take_bytes(worker, worker->job, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    }
    if (worker->is_reading) {
        g_input_stream_read_bytes_async(G_INPUT_STREAM(pipe), READ_BYTES, G_PRIORITY_DEFAULT, NULL,
                                        on_read, worker);
    }
    review(worker);
}

/* Our descriptors all close on exec, and saying so lets GLib spawn without copying the process. */
static Worker *spawn(Workers *workers, const JobKind *kind) {
    GSubprocess *process =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                             G_SUBPROCESS_FLAGS_INHERIT_FDS,
                         NULL, workers->program, "--worker", kind->name, NULL);
    if (!process) {
        return NULL;
    }
    Worker *worker = g_new(Worker, 1);
    *worker = (Worker){
        workers, kind, process, .unread = g_byte_array_new(), .is_reading = true, .is_alive = true};
    workers->unfinished++;
    g_unix_set_fd_nonblocking(
        g_unix_output_stream_get_fd(G_UNIX_OUTPUT_STREAM(g_subprocess_get_stdin_pipe(process))),
        TRUE, NULL);
    g_input_stream_read_bytes_async(g_subprocess_get_stdout_pipe(process), READ_BYTES,
                                    G_PRIORITY_DEFAULT, NULL, on_read, worker);
    g_subprocess_wait_async(process, NULL, on_gone, worker);
    return worker;
}

static Worker *find_worker(Workers *workers, const JobKind *kind) {
    for (const GList *each = workers->idle.head; each; each = each->next) {
        Worker *worker = each->data;
        if (worker->kind == kind) {
            g_queue_remove(&workers->idle, worker);
            g_clear_handle_id(&worker->timer, g_source_remove);
            return worker;
        }
    }
    return spawn(workers, kind);
}

static void run_job(Job *job) {
    Worker *worker = job->worker = find_worker(job->workers, job->kind);
    if (!worker) {
        job->outcome = JOB_FAILED;
        g_idle_add_full(G_PRIORITY_DEFAULT, end_job, job, NULL);
        return;
    }
    worker->job = job;
    worker->has_finished = false;
    worker->is_writing = true;
    worker->timer = g_timeout_add((guint)job->kind->seconds * 1000, on_timer, worker);
    g_output_stream_write_all_async(g_subprocess_get_stdin_pipe(worker->process), job->input->data,
                                    job->input->len, G_PRIORITY_DEFAULT, NULL, on_written, worker);
}

static void run_waiting(Workers *workers, Lane lane) {
    const guint width = CLAMP(g_get_num_processors(), 2, 8);
    while (workers->running[lane].length < width && workers->waiting[lane].length > 0) {
        Job *job = g_queue_pop_head(&workers->waiting[lane]);
        g_queue_push_tail(&workers->running[lane], job);
        run_job(job);
    }
}

bool workers_have_room(const Workers *workers, Lane lane) {
    const GQueue *waiting = &workers->waiting[lane];
    size_t bytes = 0;
    for (const GList *each = waiting->head; each; each = each->next) {
        bytes += ((const Job *)each->data)->input->len;
    }
    return !workers->is_stopped && waiting->length < MOST_QUEUED_JOBS && bytes < MOST_QUEUED_BYTES;
}

Job *job_start(Workers *workers, const JobKind *kind, GBytes *input, JobWatcher watcher) {
    g_autoptr(GBytes) owned = input;
    if (!workers_have_room(workers, kind->lane)) {
        return NULL;
    }
    const JobFrame frame = {.size = (guint32)g_bytes_get_size(owned)};
    Job *job = g_new(Job, 1);
    *job = (Job){workers, kind, g_byte_array_new(), .watcher = watcher};
    g_byte_array_append(job->input, (const guint8 *)&frame, sizeof frame);
    g_byte_array_append(job->input, g_bytes_get_data(owned, NULL), frame.size);
    workers->unfinished++;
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

void workers_stop(Workers *workers) {
    workers->is_stopped = true;
    while (workers->idle.head) {
        retire(workers->idle.head->data);
    }
    for (Lane lane = 0; lane < LANE_COUNT; lane++) {
        while (workers->waiting[lane].head) {
            job_cancel(workers->waiting[lane].head->data);
        }
        for (const GList *each = workers->running[lane].head; each; each = each->next) {
            job_cancel(each->data);
        }
    }
    while (workers->unfinished > 0) {
        g_main_context_iteration(NULL, TRUE);
    }
}

void workers_free(Workers *workers) {
    workers_stop(workers);
    g_free(workers->program);
    g_free(workers);
}
