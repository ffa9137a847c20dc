/* Workers' limits, with this program as the worker. */
#include "studio/worker.h"
#include "support/test.h"

#include <unistd.h>

static void obey(GBytes *input, JobLine *line) {
    const char *order = g_bytes_get_data(input, NULL);
    if (order[0] == 's') {
        g_usleep(600 * G_USEC_PER_SEC);
    } else if (order[0] == 'm') {
        (void)close(STDERR_FILENO);
        job_send(line, 'R', g_malloc(256 << 20), 1);
    } else if (order[0] == 'e') {
        job_send(line, 'R', order, g_bytes_get_size(input));
    } else {
        const pid_t pid = getpid();
        job_send(line, 'R', &pid, sizeof pid);
    }
}

static const JobKind HASTY = {"hasty", LANE_SEARCHES, 1, 64, 1 << 20, obey};
static const JobKind MOVE = {"move", LANE_MOVES, 200, 64, 1 << 20, obey};
static const JobKind DOCUMENT = {"document", LANE_DOCUMENTS, 200, 64, 1 << 20, obey};

typedef struct {
    bool has_ended;
    JobOutcome outcome;
    size_t size;
    guint hash;
} Heard;

static void hear(void *context, char tag, GBytes *bytes) {
    assert_int_equal(tag, 'R');
    *(Heard *)context = (Heard){.size = g_bytes_get_size(bytes), .hash = g_bytes_hash(bytes)};
}

static void hear_end(void *context, JobOutcome outcome) {
    Heard *heard = context;
    assert_false(heard->has_ended);
    heard->has_ended = true;
    heard->outcome = outcome;
}

static Job *start(Workers *workers, const JobKind *kind, char order, size_t size, Heard *heard) {
    return job_start(workers, kind, g_bytes_new_take(g_strnfill(size, order), size),
                     (JobWatcher){hear, hear_end, heard});
}

static Heard run(Workers *workers, const JobKind *kind, char order, size_t size) {
    Heard heard = {0};
    assert_non_null(start(workers, kind, order, size, &heard));
    while (!heard.has_ended) {
        g_main_context_iteration(NULL, TRUE);
    }
    return heard;
}

TEST(each_limit_ends_a_job_and_the_next_one_runs) {
    Workers *workers = workers_new("/proc/self/exe");
    assert_int_equal(run(workers, &HASTY, 's', 1).outcome, JOB_OUT_OF_TIME);
    assert_int_equal(run(workers, &MOVE, 'm', 1).outcome, JOB_FAILED);
    assert_int_equal(run(workers, &MOVE, 'e', 2 << 20).outcome, JOB_TOO_LARGE);
    const Heard echo = run(workers, &MOVE, 'e', 500000);
    assert_int_equal(echo.outcome, JOB_DONE);
    assert_int_equal(echo.size, 500000);
    workers_free(workers);
}

TEST(only_a_document_has_a_process_to_itself) {
    Workers *workers = workers_new("/proc/self/exe");
    assert_int_equal(run(workers, &MOVE, 'p', 1).hash, run(workers, &MOVE, 'p', 1).hash);
    assert_int_not_equal(run(workers, &DOCUMENT, 'p', 1).hash,
                         run(workers, &DOCUMENT, 'p', 1).hash);
    workers_free(workers);
}

TEST(a_full_queue_of_documents_holds_up_no_move) {
    Workers *workers = workers_new("/proc/self/exe");
    Heard heard[300] = {0};
    size_t count = 0;
    while (start(workers, &DOCUMENT, 's', 1, &heard[count])) {
        assert_true(++count < G_N_ELEMENTS(heard));
    }
    assert_int_equal(run(workers, &MOVE, 'p', 1).outcome, JOB_DONE);
    workers_free(workers);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(heard[i].outcome, JOB_CANCELLED);
    }
}

TEST(a_queue_is_full_sooner_when_its_inputs_are_large) {
    Workers *workers = workers_new("/proc/self/exe");
    Heard heard[40] = {0};
    size_t count = 0;
    /* The first eight fill the lane, so that no large one is sent to a process. */
    while (start(workers, &DOCUMENT, 's', count < 8 ? 1 : 16 << 20, &heard[count])) {
        assert_true(++count < G_N_ELEMENTS(heard));
    }
    assert_int_equal(count, 8 + 16);
    workers_free(workers);
}

TEST(a_worker_that_cannot_start_is_a_failure) {
    Workers *workers = workers_new("/nonexistent");
    assert_int_equal(run(workers, &MOVE, 'p', 1).outcome, JOB_FAILED);
    workers_free(workers);
}

int main(int argc, char **argv) {
    if (argc == 3 && g_str_equal(argv[1], "--worker")) {
        return worker_main((const JobKind *[]){&HASTY, &MOVE, &DOCUMENT, NULL}, argv[2]);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_limit_ends_a_job_and_the_next_one_runs),
        cmocka_unit_test(only_a_document_has_a_process_to_itself),
        cmocka_unit_test(a_full_queue_of_documents_holds_up_no_move),
        cmocka_unit_test(a_queue_is_full_sooner_when_its_inputs_are_large),
        cmocka_unit_test(a_worker_that_cannot_start_is_a_failure),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
