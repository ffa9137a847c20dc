#include "studio/database.h"

enum { APPLICATION_ID = 0x4C644C74 /* "LdLt" */, BUSY_MS = 5000, PURGE_BUSY_MS = 50 };

/* Step N takes the file from version N to N + 1. A released step never changes: add another.
 * `winner`, `owed` and `summary` are worked out from the record each time that it is written. */
static const char *const MIGRATIONS[] = {
    "CREATE TABLE games ("
    " id TEXT PRIMARY KEY, seed TEXT NOT NULL, series TEXT NOT NULL, swapped INTEGER NOT NULL,"
    " opponent TEXT NOT NULL, level TEXT NOT NULL, side INTEGER NOT NULL,"
    " practice INTEGER NOT NULL,"
    " maker_hash TEXT NOT NULL, guest_hash TEXT NOT NULL, invite_hash TEXT NOT NULL,"
    " setup TEXT NOT NULL, ply INTEGER NOT NULL,"
    " head TEXT NOT NULL, standing INTEGER NOT NULL, ending TEXT,"
    " updated_ms INTEGER NOT NULL, winner INTEGER, owed INTEGER NOT NULL, summary TEXT NOT NULL,"
    " moves TEXT NOT NULL);"
    "CREATE INDEX games_by_series ON games (series);"
    "CREATE INDEX games_by_time ON games (practice, updated_ms);"
    "CREATE INDEX games_owed ON games (id) WHERE owed;",

    /* A game by link is kept for its full time from `spared_ms`, however long ago it was played. */
    "ALTER TABLE games ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN draws TEXT;"
    "ALTER TABLE games ADD COLUMN offer TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE games ADD COLUMN offered_by INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN declined INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN next TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE games ADD COLUMN room TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE games ADD COLUMN spared_ms INTEGER NOT NULL DEFAULT 0;"
    "UPDATE games SET spared_ms = 1000 * strftime('%s', 'now') WHERE opponent = 'link';"
    "CREATE INDEX games_by_room ON games (room) WHERE room != '';"
    "CREATE TABLE rooms (id TEXT PRIMARY KEY, expires_ms INTEGER NOT NULL, body TEXT NOT NULL);"
    "CREATE TRIGGER rooms_take_games AFTER DELETE ON rooms BEGIN"
    " DELETE FROM games WHERE room = OLD.id AND room != ''; END;",
};

sqlite3_stmt *database_statement(sqlite3 *database, const char *sql) {
    sqlite3_stmt *statement = sqlite3_next_stmt(database, NULL);
    while (statement && g_strcmp0(sqlite3_sql(statement), sql) != 0) {
        statement = sqlite3_next_stmt(database, statement);
    }
    if (!statement) {
        sqlite3_prepare_v3(database, sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL);
    }
    return statement;
}

void database_close(sqlite3 *database) {
    while (sqlite3_next_stmt(database, NULL)) {
        sqlite3_finalize(sqlite3_next_stmt(database, NULL));
    }
    sqlite3_close(database);
}

/* A backup may be reading the log, and moves must not wait for that. */
void database_purge(sqlite3 *database) {
    sqlite3_busy_timeout(database, PURGE_BUSY_MS);
    sqlite3_wal_checkpoint_v2(database, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(database, BUSY_MS);
}

static bool refuse(sqlite3 *database, const char *path, const char *damage, Problem *problem) {
    const int code = sqlite3_errcode(database);
    if (damage || code == SQLITE_CORRUPT || code == SQLITE_NOTADB) {
        return problem_set(problem, PROBLEM_IO,
                           "%s is damaged (%s); put back a copy of it, or move it away to start "
                           "with no games",
                           path, damage ? damage : sqlite3_errmsg(database));
    }
    return problem_set(problem, PROBLEM_IO, "cannot use %s: %s", path, sqlite3_errmsg(database));
}

static bool run(sqlite3 *database, const char *sql) {
    return sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK;
}

/* Gives the file's version, or -1. */
static int inspect(sqlite3 *database, const char *path, Problem *problem) {
    sqlite3_stmt *facts = database_statement(
        database, "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master),"
                  " (SELECT * FROM pragma_quick_check(1))"
                  " FROM pragma_user_version, pragma_application_id");
    if (!facts || sqlite3_step(facts) != SQLITE_ROW) {
        refuse(database, path, NULL, problem);
        return -1;
    }
    const int version = sqlite3_column_int(facts, 0);
    const bool is_blank = version == 0 && sqlite3_column_int(facts, 2) == 0;
    const bool is_ours = version > 0 && sqlite3_column_int(facts, 1) == APPLICATION_ID;
    const bool is_sound = g_strcmp0((const char *)sqlite3_column_text(facts, 3), "ok") == 0;
    sqlite3_reset(facts);
    if (!is_blank && !is_ours) {
        problem_set(problem, PROBLEM_IO,
                    "%s is another program's; choose another folder with ⟦data⟧", path);
    } else if (version > (int)G_N_ELEMENTS(MIGRATIONS)) {
        problem_set(
            problem, PROBLEM_IO,
            "%s is in version %d, and this Leadlight reads up to version %d; install a newer one",
            path, version, (int)G_N_ELEMENTS(MIGRATIONS));
    } else if (sqlite3_db_readonly(database, "main")) {
        problem_set(problem, PROBLEM_IO, "%s cannot be written; give it to the studio's user",
                    path);
    } else if (!is_sound) {
        refuse(database, path, "its pages do not fit together", problem);
    } else {
        return version;
    }
    return -1;
}

static bool migrate(sqlite3 *database, int version) {
    bool done = run(database, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                              "PRAGMA secure_delete = ON");
    for (; done && version < (int)G_N_ELEMENTS(MIGRATIONS); version++) {
        g_autofree char *step = g_strdup_printf(
            "BEGIN; %s PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
            MIGRATIONS[version], APPLICATION_ID, version + 1);
        done = run(database, step);
    }
    return done;
}

sqlite3 *database_connect(const char *path, Problem *problem) {
    sqlite3 *database = NULL;
    if (sqlite3_open(path, &database) != SQLITE_OK) {
        refuse(database, path, NULL, problem);
        sqlite3_close(database);
        return NULL;
    }
    sqlite3_busy_timeout(database, BUSY_MS);
    return database;
}

sqlite3 *database_open(const char *path, Problem *problem) {
    sqlite3 *database = database_connect(path, problem);
    const int version = database ? inspect(database, path, problem) : -1;
    if (version < 0 || !(migrate(database, version) || refuse(database, path, NULL, problem))) {
        g_clear_pointer(&database, database_close);
    }
    return database;
}
