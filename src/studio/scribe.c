#include "studio/scribe.h"

struct DatabaseScribe {
    sqlite3 *database;
    GAsyncQueue *queue; /* of arrays of Write; the scribe itself means stop */
    GThread *thread;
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
    DatabaseScribe *scribe;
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
    for (guint i = 0; code == SQLITE_DONE && i < group->writes->len; i++) {
        const Write *write = group->writes->pdata[i];
        code = execute(database, write->sql, write->values);
    }
    code = code == SQLITE_DONE ? execute(database, "COMMIT", NULL) : code;
    if (code != SQLITE_DONE) {
        group->failure = g_strdup(code == SQLITE_FULL ? "the disk is full" : sqlite3_errstr(code));
        execute(database, "ROLLBACK", NULL);
    }
}

static gboolean report(void *data) {
    WriteGroup *group = data;
    for (guint i = 0; i < group->writes->len; i++) {
        const Write *write = group->writes->pdata[i];
        if (write->done) {
            write->done(write->context, group->failure);
        }
        g_variant_unref(write->values);
        group->scribe->unfinished--;
    }
    g_ptr_array_unref(group->writes);
    g_free(group->failure);
    g_free(group);
    return G_SOURCE_REMOVE;
}

/* It is told to stop only when nothing else is waiting. */
static void *write_for_ever(void *data) {
    DatabaseScribe *scribe = data;
    for (void *batch; (batch = g_async_queue_pop(scribe->queue)) != scribe;) {
        WriteGroup *group = g_new(WriteGroup, 1);
        *group = (WriteGroup){scribe, g_ptr_array_new_with_free_func(g_free), NULL};
        for (; batch; batch = g_async_queue_try_pop(scribe->queue)) {
            g_ptr_array_extend_and_steal(group->writes, batch);
        }
        commit(scribe->database, group);
        g_idle_add_full(G_PRIORITY_DEFAULT, report, group, NULL);
    }
    return NULL;
}

DatabaseScribe *scribe_new(sqlite3 *database) {
    DatabaseScribe *scribe = g_new(DatabaseScribe, 1);
    *scribe = (DatabaseScribe){.database = database, .queue = g_async_queue_new()};
    scribe->thread = g_thread_new("scribe", write_for_ever, scribe);
    return scribe;
}

void scribe_free(DatabaseScribe *scribe) {
    while (scribe->unfinished > 0) {
        g_main_context_iteration(NULL, TRUE);
    }
    g_async_queue_push(scribe->queue, scribe);
    g_thread_join(scribe->thread);
    g_async_queue_unref(scribe->queue);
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
        g_async_queue_push(scribe->queue, scribe->batch);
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
