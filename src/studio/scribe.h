/* The one thread that writes to the database. It commits together whatever is waiting, so that one
 * wait for the disk serves many moves. */
#pragma once

#include "studio/database.h"

typedef struct DatabaseScribe DatabaseScribe;

/* Called on the event loop, once the write is on the disk. `failure` is otherwise the reason, and
 * nothing has changed. */
typedef void (*WriteDone)(void *context, const char *failure);

/* Takes ownership of the connection. */
DatabaseScribe *scribe_new(sqlite3 *database);

/* Runs the event loop until every write is done. */
void scribe_free(DatabaseScribe *scribe);

/* The writes between these two all last, or none does. They may nest. */
void scribe_begin(DatabaseScribe *scribe);
void scribe_end(DatabaseScribe *scribe);

/* `sql` is static. `values` is a floating tuple for its parameters, of s, x, ms and mx. */
void scribe_write(DatabaseScribe *scribe, const char *sql, GVariant *values, WriteDone done,
                  void *context);
