/* Opens the SQLite file of games, and brings it up to this release's version. */
#pragma once

#include "base/problem.h"

#include <sqlite3.h>

/* Makes the file if need be. One that is damaged, newer or not ours is refused and left as it is.
 */
sqlite3 *database_open(const char *path, Problem *problem);

/* Another connection to a file that database_open has accepted. */
sqlite3 *database_connect(const char *path, Problem *problem);

/* The statement for this text, to be reset after use. The connection keeps it until
 * database_close. NULL on failure, which binding and stepping pass on as an error. */
sqlite3_stmt *database_statement(sqlite3 *database, const char *sql);
void database_close(sqlite3 *database);

/* Empties the write-ahead log, in which what has been deleted would linger. */
void database_purge(sqlite3 *database);
