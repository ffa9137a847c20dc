/* GLib's thread pool neither keeps results in order nor bounds its queue, and those are the work.
 */
#include "base/parallel.h"

#include <glib.h>

typedef struct {
    const Pipeline *pipeline;
    GMutex taking;  /* guards `taken` and `ended`, and is held round pipeline->next */
    GMutex handing; /* guards the rest */
    GCond has_room;
    gint64 taken, finished;
    bool ended;
    bool finishing; /* some thread is handing items over */
    void **waiting; /* a ring of worked items, by their place in the stream */
    int ring_size;
} Crew;

static void *take_item(Crew *run, gint64 *place) {
    g_mutex_lock(&run->taking);
    g_mutex_lock(&run->handing);
    while (run->taken - run->finished >= run->ring_size) {
        g_cond_wait(&run->has_room, &run->handing);
    }
    g_mutex_unlock(&run->handing);
    void *item = run->ended ? NULL : run->pipeline->next(run->pipeline->context);
    run->ended = !item;
    *place = run->taken;
    run->taken += item ? 1 : 0;
    g_mutex_unlock(&run->taking);
    return item;
}

/* Leaves the item in the ring, then finishes every item that is due, unless another thread is at
 * it. */
static void hand_over(Crew *run, void *item, gint64 place) {
    g_mutex_lock(&run->handing);
    run->waiting[place % run->ring_size] = item;
    while (!run->finishing && run->waiting[run->finished % run->ring_size]) {
        void *due = g_steal_pointer(&run->waiting[run->finished % run->ring_size]);
        run->finishing = true;
        g_mutex_unlock(&run->handing);
        run->pipeline->finish(due, run->pipeline->context);
        g_mutex_lock(&run->handing);
        run->finishing = false;
        run->finished++;
        g_cond_broadcast(&run->has_room);
    }
    g_mutex_unlock(&run->handing);
}

static void *work_through(void *data) {
    Crew *run = data;
    gint64 place = 0;
    for (void *item = take_item(run, &place); item; item = take_item(run, &place)) {
        run->pipeline->work(item, run->pipeline->context);
        hand_over(run, item, place);
    }
    return NULL;
}

/* The calling thread is one of the jobs, so the work gets done even if no thread can be started. */
static void run_on_threads(GThreadFunc function, void *data, int jobs) {
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (int i = 1; i < jobs; i++) {
        GThread *thread = g_thread_try_new("job", function, data, NULL);
        if (thread) {
            g_ptr_array_add(threads, thread);
        }
    }
    function(data);
    for (guint i = 0; i < threads->len; i++) {
        g_thread_join(threads->pdata[i]);
    }
}

void parallel_run(const Pipeline *pipeline, int jobs) {
    Crew run = {.pipeline = pipeline, .ring_size = PIPELINE_ITEMS_PER_JOB * MAX(jobs, 1)};
    run.waiting = g_new0(void *, run.ring_size);
    g_mutex_init(&run.taking);
    g_mutex_init(&run.handing);
    g_cond_init(&run.has_room);
    run_on_threads(work_through, &run, jobs);
    g_cond_clear(&run.has_room);
    g_mutex_clear(&run.handing);
    g_mutex_clear(&run.taking);
    g_free(run.waiting);
}

typedef struct {
    void (*work)(int index, void *context);
    void *context;
    int count;
    gint next_index;
} Loop;

static void *work_indexes(void *data) {
    Loop *loop = data;
    for (int index = g_atomic_int_add(&loop->next_index, 1); index < loop->count;
         index = g_atomic_int_add(&loop->next_index, 1)) {
        loop->work(index, loop->context);
    }
    return NULL;
}

void parallel_for(int count, int jobs, void (*work)(int index, void *context), void *context) {
    Loop loop = {.work = work, .context = context, .count = count};
    run_on_threads(work_indexes, &loop, MIN(jobs, count));
}
