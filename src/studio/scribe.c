#include "studio/scribe.h"

#include <glib-unix.h>

enum { READ_END, WRITE_END, MOST_BATCHES_A_COMMIT = 4096 };

/* The two threads share nothing but what they pass down these pipes, as pointers. A pipe wakes the
 * event loop as any descriptor does, and ThreadSanitizer follows it, as it cannot GLib's locks. */
struct DatabaseScribe {
    sqlite3 *database;
    int batches[2]; /* arrays of Write, to the thread */
    int groups[2];  /* each WriteGroup, back again */
    GThread *thread;
    guint watch;
    int unfinished;
    GPtrArray *batch; /* not yet sent */
    int depth;        /* of scribe_begin */
};

typedef struct {
    const char *sql;
    GVariant *values;
    WriteDone done;
    void *context;
} Write;

typedef struct {
    GPtrArray *writes;
    char *failure;
} WriteGroup;

static void bind(sqlite3_stmt *statement, int place, GVariant *value) {
    if (g_variant_is_of_type(value, G_VARIANT_TYPE_MAYBE)) {
        g_autoptr(GVariant) inner = g_variant_get_maybe(value);
        inner ? bind(statement, place, inner) : (void)sqlite3_bind_null(statement, place);
    } else if (g_variant_is_of_type(value, G_VARIANT_TYPE_STRING)) {
        sqlite3_bind_text(statement, place, g_variant_get_string(value, NULL), -1,
                          SQLITE_TRANSIENT);
    } else {
        sqlite3_bind_int64(statement, place, g_variant_get_int64(value));
    }
}

static int execute(sqlite3 *database, const char *sql, GVariant *values) {
    sqlite3_stmt *statement = database_statement(database, sql);
    for (gsize i = 0; values && i < g_variant_n_children(values); i++) {
        g_autoptr(GVariant) value = g_variant_get_child_value(values, i);
        bind(statement, (int)i + 1, value);
    }
    const int code = statement ? sqlite3_step(statement) : sqlite3_errcode(database);
    sqlite3_reset(statement);
    return code;
}

static void commit(sqlite3 *database, WriteGroup *group) {
    int code = execute(database, "BEGIN IMMEDIATE", NULL);
    bool deletes = false;
    for (guint i = 0; code == SQLITE_DONE && i < group->writes->len; i++) {
        const Write *write = group->writes->pdata[i];
        code = execute(database, write->sql, write->values);
        deletes |= g_str_has_prefix(write->sql, "DELETE");
    }
    code = code == SQLITE_DONE ? execute(database, "COMMIT", NULL) : code;
    if (code != SQLITE_DONE) {
        group->failure = g_strdup(code == SQLITE_FULL ? "the disk is full" : sqlite3_errstr(code));
        execute(database, "ROLLBACK", NULL);
    } else if (deletes) {
        database_purge(database);
    }
}

static void pass(const int *pipe, void *pointer) {
    if (TEMP_FAILURE_RETRY(write(pipe[WRITE_END], &pointer, sizeof pointer)) < 0) {
        g_error("the database's thread cannot be reached: %s", g_strerror(errno));
    }
}

/* Waits for at least one. None means that the pipe has been closed. */
static int receive(const int *pipe, void **pointers, size_t most) {
    return (int)(TEMP_FAILURE_RETRY(read(pipe[READ_END], pointers, most * sizeof *pointers)) /
                 (ssize_t)sizeof *pointers);
}

static gboolean report(int pipe G_GNUC_UNUSED, GIOCondition condition G_GNUC_UNUSED, void *data) {
    DatabaseScribe *scribe = data;
    void *received = NULL;
    receive(scribe->groups, &received, 1);
    g_autofree WriteGroup *group = received;
    for (guint i = 0; i < group->writes->len; i++) {
        const Write *write = group->writes->pdata[i];
        if (write->done) {
            write->done(write->context, group->failure);
        }
        g_variant_unref(write->values);
        scribe->unfinished--;
    }
    g_ptr_array_unref(group->writes);
    g_free(group->failure);
    return G_SOURCE_CONTINUE;
}

static void *write_for_ever(void *data) {
    const DatabaseScribe *scribe = data;
    void *batches[MOST_BATCHES_A_COMMIT];
    for (int count; (count = receive(scribe->batches, batches, G_N_ELEMENTS(batches))) > 0;) {
        WriteGroup *group = g_new(WriteGroup, 1);
        *group = (WriteGroup){g_ptr_array_new_with_free_func(g_free), NULL};
        for (int i = 0; i < count; i++) {
            g_ptr_array_extend_and_steal(group->writes, batches[i]);
        }
        commit(scribe->database, group);
        pass(scribe->groups, group);
    }
    return NULL;
}

DatabaseScribe *scribe_new(sqlite3 *database) {
    DatabaseScribe *scribe = g_new(DatabaseScribe, 1);
    *scribe = (DatabaseScribe){.database = database};
    if (pipe2(scribe->batches, O_CLOEXEC) != 0 || pipe2(scribe->groups, O_CLOEXEC) != 0) {
        g_error("the system gives no pipes: %s", g_strerror(errno));
    }
    scribe->watch = g_unix_fd_add(scribe->groups[READ_END], G_IO_IN, report, scribe);
    scribe->thread = g_thread_new("scribe", write_for_ever, scribe);
    return scribe;
}

void scribe_free(DatabaseScribe *scribe) {
    while (scribe->unfinished > 0) {
        g_main_context_iteration(NULL, TRUE);
    }
    close(scribe->batches[WRITE_END]);
    g_thread_join(scribe->thread);
    g_source_remove(scribe->watch);
    close(scribe->batches[READ_END]);
    close(scribe->groups[READ_END]);
    close(scribe->groups[WRITE_END]);
    database_close(scribe->database);
    g_free(scribe);
}

void scribe_begin(DatabaseScribe *scribe) {
    if (scribe->depth++ == 0) {
        scribe->batch = g_ptr_array_new();
    }
}

void scribe_end(DatabaseScribe *scribe) {
    if (--scribe->depth == 0 && scribe->batch->len > 0) {
        pass(scribe->batches, scribe->batch);
    } else if (scribe->depth == 0) {
        g_ptr_array_unref(scribe->batch);
    }
}

void scribe_write(DatabaseScribe *scribe, const char *sql, GVariant *values, WriteDone done,
                  void *context) {
    Write *write = g_new(Write, 1);
    *write = (Write){sql, g_variant_ref_sink(values), done, context};
    scribe->unfinished++;
    scribe_begin(scribe);
    g_ptr_array_add(scribe->batch, write);
    scribe_end(scribe);
}
