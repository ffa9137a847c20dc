#include "studio/archive.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define KEPT_COLUMNS                                                                               \
    "id, seed, series, swapped, opponent, level, side, practice, maker_hash, guest_hash,"          \
    " invite_hash, setup, ply, head, standing, ending, moves, revision, draws, offer,"             \
    " offered_by, declined, next, room"

enum { DAY_MS = 24 * 60 * 60 * 1000 };

struct Archive {
    int lock;
    sqlite3 *reader;
    DatabaseScribe *scribe;
    int most_games; /* there may be fewer, since deletions are not counted */
};

static gint64 now_ms(void) {
    return g_get_real_time() / 1000;
}

/* Gives a descriptor that holds the folder until it is closed or the process dies; or -1. */
static int take_lock(const char *folder) {
    g_autofree char *path = g_build_filename(folder, "studio.lock", NULL);
    const int lock = g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0) {
        const int cause = errno;
        close(lock);
        errno = cause;
        return -1;
    }
    return lock;
}

void archive_sign(const Archive *archive, const char *address) {
    if (ftruncate(archive->lock, 0) == 0) {
        (void)dprintf(archive->lock, "%s", address);
    }
}

char *archive_holder(const char *folder) {
    g_autofree char *path = g_build_filename(folder, "studio.lock", NULL);
    const int lock = take_lock(folder);
    char *address = NULL;
    if (lock >= 0) {
        close(lock);
    } else if (errno == EWOULDBLOCK) {
        g_file_get_contents(path, &address, NULL, NULL);
    }
    return address;
}

static void refuse_folder(const char *folder, Problem *problem) {
    const int cause = errno;
    g_autofree char *holder = cause == EWOULDBLOCK ? archive_holder(folder) : NULL;
    if (holder) {
        problem_set(problem, PROBLEM_IO,
                    "a studio that keeps its games in %s is already running%s%s; use that one, "
                    "stop it, or choose another folder with ⟦data⟧",
                    folder, holder[0] ? " at " : "", holder);
    } else {
        problem_set(problem, PROBLEM_IO,
                    "cannot keep games in %s: %s; choose another folder with ⟦data⟧", folder,
                    g_strerror(cause));
    }
}

Archive *archive_open(const char *folder, Problem *problem) {
    const int lock = g_mkdir_with_parents(folder, 0700) == 0 ? take_lock(folder) : -1;
    if (lock < 0) {
        refuse_folder(folder, problem);
        return NULL;
    }
    Archive *archive = g_new(Archive, 1);
    *archive = (Archive){.lock = lock, .most_games = MOST_KEPT_GAMES};
    g_autofree char *whole_folder = g_canonicalize_filename(folder, NULL); /* never a "file:" URI */
    g_autofree char *path = g_build_filename(whole_folder, "games.sqlite", NULL);
    sqlite3 *writer = database_open(path, problem);
    archive->scribe = writer ? scribe_new(writer) : NULL;
    archive->reader = writer ? database_connect(path, problem) : NULL;
    if (!archive->reader) {
        archive_free(archive);
        return NULL;
    }
    return archive;
}

void archive_free(Archive *archive) {
    if (archive->scribe) {
        scribe_free(archive->scribe);
    }
    g_clear_pointer(&archive->reader, database_close);
    close(archive->lock);
    g_free(archive);
}

sqlite3 *archive_reader(Archive *archive) {
    return archive->reader;
}

DatabaseScribe *archive_scribe(Archive *archive) {
    return archive->scribe;
}

bool archive_is_full(Archive *archive) {
    if (archive->most_games >= MOST_KEPT_GAMES) {
        sqlite3_stmt *row = database_statement(archive->reader, "SELECT count(*) FROM games");
        archive->most_games = sqlite3_step(row) == SQLITE_ROW ? sqlite3_column_int(row, 0) : 0;
        sqlite3_reset(row);
    }
    return archive->most_games >= MOST_KEPT_GAMES;
}

static const char *text_at(sqlite3_stmt *row, int column) {
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text ? text : "";
}

static int name_at(sqlite3_stmt *row, int column, const char *const *names) {
    int index = 0;
    while (names[index + 1] && !g_str_equal(names[index], text_at(row, column))) {
        index++;
    }
    return index;
}

static bool read_row(sqlite3_stmt *row, KeptGame *kept) {
    int at = 0;
    g_strlcpy(kept->id.text, text_at(row, at++), sizeof kept->id.text);
    g_strlcpy(kept->seed.text, text_at(row, at++), sizeof kept->seed.text);
    g_strlcpy(kept->series.text, text_at(row, at++), sizeof kept->series.text);
    kept->is_swapped = sqlite3_column_int(row, at++);
    kept->company = (Company)name_at(row, at++, COMPANY_NAMES);
    kept->level = (Opponent)name_at(row, at++, OPPONENT_NAMES);
    kept->side = sqlite3_column_int(row, at++) == PLAYER_FIRST ? PLAYER_FIRST : PLAYER_SECOND;
    kept->is_practice = sqlite3_column_int(row, at++);
    g_strlcpy(kept->maker.text, text_at(row, at++), sizeof kept->maker.text);
    g_strlcpy(kept->guest.text, text_at(row, at++), sizeof kept->guest.text);
    g_strlcpy(kept->invite.text, text_at(row, at++), sizeof kept->invite.text);
    kept->setup = g_strdup(text_at(row, at++));
    kept->ply = sqlite3_column_int(row, at++);
    Script *script = &kept->script;
    script->head = g_strdup(text_at(row, at++));
    script->standing = sqlite3_column_int(row, at++);
    script->ending = g_strdup((const char *)sqlite3_column_text(row, at++));
    script->moves = g_ptr_array_new_with_free_func(g_free);
    g_autofree char **lines = g_strsplit(text_at(row, at++), "\n", -1);
    for (char **line = lines; *line; line++) {
        g_ptr_array_add(script->moves, *line);
    }
    kept->revision = sqlite3_column_int(row, at++);
    kept->draws = json_loads(text_at(row, at++), 0, NULL);
    kept->offer.kind = offer_kind_named(text_at(row, at++));
    kept->offer.by = sqlite3_column_int(row, at++) == PLAYER_FIRST ? PLAYER_FIRST : PLAYER_SECOND;
    kept->offer.is_declined = sqlite3_column_int(row, at++);
    g_strlcpy(kept->next.text, text_at(row, at++), sizeof kept->next.text);
    g_strlcpy(kept->room.text, text_at(row, at), sizeof kept->room.text);
    return script->head[0] && (guint)script->standing <= script->moves->len;
}

bool archive_read(Archive *archive, const char *id, KeptGame *kept, Problem *problem) {
    sqlite3_stmt *row =
        database_statement(archive->reader, "SELECT " KEPT_COLUMNS " FROM games WHERE id = ?");
    sqlite3_bind_text(row, 1, id, -1, SQLITE_TRANSIENT);
    const int code = sqlite3_step(row);
    const bool found = code == SQLITE_ROW && read_row(row, kept);
    if (!found && code != SQLITE_DONE) {
        problem_set(problem, PROBLEM_IO, "%s",
                    sqlite3_errstr(code == SQLITE_ROW ? SQLITE_CORRUPT : code));
    }
    sqlite3_reset(row);
    return found;
}

static char *summary_of(const KeptGame *kept, const Record *record) {
    g_autofree char *result = record_result_text(record);
    const bool is_finished = record->ending != ENDING_NONE;
    g_autoptr(json_t) summary = json_pack(
        "{ss ss ss ss ss ss? s[ss] si sb so? ss sI}", "id", kept->id.text, "game",
        game_kind_name(record->kind), "title", game_kind_title(record->kind), "rules",
        record->game->rules.base, "opponent", COMPANY_NAMES[kept->company], "level",
        kept_computer(kept) ? OPPONENT_NAMES[kept->level] : NULL, "players",
        record_player_name(record, PLAYER_FIRST), record_player_name(record, PLAYER_SECOND),
        "move_count", record->game->move_count, "finished", is_finished, "winner",
        is_finished ? json_integer(record->winner) : NULL, "result", result, "updated",
        (json_int_t)(now_ms() / 1000));
    return compact_json(summary);
}

void archive_write(Archive *archive, const KeptGame *kept, const Record *record, WriteDone done,
                   void *context) {
    const Script *script = &kept->script;
    g_autoptr(GString) moves = g_string_new(NULL);
    for (guint i = 0; i < script->moves->len; i++) {
        g_string_append(g_string_append(moves, i > 0 ? "\n" : ""), script->moves->pdata[i]);
    }
    g_autofree char *summary = summary_of(kept, record);
    const bool is_finished = record->ending != ENDING_NONE;
    const bool is_owed = !is_finished && game_to_move(record->game) == kept_computer(kept);
    g_autofree char *draws = kept->draws ? compact_json(kept->draws) : NULL;
    archive->most_games += kept->revision == 1;
    scribe_write(archive->scribe,
                 "INSERT INTO games (" KEPT_COLUMNS ", updated_ms, winner, owed, summary)"
                 " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,"
                 " ?, ?, ?, ?, ?, ?, ?)"
                 " ON CONFLICT (id) DO UPDATE SET maker_hash = ?9, guest_hash = ?10,"
                 " ply = ?13, head = ?14,"
                 " standing = ?15, ending = ?16, moves = ?17, revision = ?18, draws = ?19,"
                 " offer = ?20, offered_by = ?21, declined = ?22, next = ?23, updated_ms = ?25,"
                 " winner = ?26, owed = ?27, summary = ?28",
                 g_variant_new("(sssxssxxssssxsxmssxmssxxssxmxxs)", kept->id.text, kept->seed.text,
                               kept->series.text, (gint64)kept->is_swapped,
                               COMPANY_NAMES[kept->company], OPPONENT_NAMES[kept->level],
                               (gint64)kept->side, (gint64)kept->is_practice, kept->maker.text,
                               kept->guest.text, kept->invite.text, kept->setup, (gint64)kept->ply,
                               script->head, (gint64)script->standing, script->ending, moves->str,
                               (gint64)kept->revision, draws, OFFER_NAMES[kept->offer.kind],
                               (gint64)kept->offer.by, (gint64)kept->offer.is_declined,
                               kept->next.text, kept->room.text, now_ms(), is_finished,
                               (gint64)record->winner, (gint64)is_owed, summary),
                 done, context);
}

void archive_delete(Archive *archive, const char *id, WriteDone done, void *context) {
    scribe_write(archive->scribe, "DELETE FROM games WHERE id = ?", g_variant_new("(s)", id), done,
                 context);
}

json_t *archive_list(Archive *archive, const json_t *ids) {
    sqlite3_stmt *row = database_statement(
        archive->reader,
        ids ? "SELECT summary FROM games WHERE id IN (SELECT value FROM json_each(?2))"
              " AND NOT practice ORDER BY updated_ms DESC LIMIT ?1"
            : "SELECT summary FROM games WHERE practice = 0 AND room = ''"
              " ORDER BY updated_ms DESC LIMIT ?1");
    sqlite3_bind_int(row, 1, MOST_LISTED_GAMES);
    if (ids) {
        sqlite3_bind_text(row, 2, compact_json(ids), -1, g_free);
    }
    json_t *list = json_array();
    while (sqlite3_step(row) == SQLITE_ROW) {
        json_array_append_new(list, json_loads(text_at(row, 0), 0, NULL));
    }
    sqlite3_reset(row);
    return list;
}

static void count_wins(Archive *archive, const KeptGame *kept, int won[]) {
    sqlite3_stmt *row = database_statement(
        archive->reader,
        "SELECT winner, swapped FROM games WHERE series = ? AND winner BETWEEN 0 AND 2");
    sqlite3_bind_text(row, 1, kept->series.text, -1, SQLITE_TRANSIENT);
    while (sqlite3_step(row) == SQLITE_ROW) {
        const Player winner = (Player)sqlite3_column_int(row, 0);
        const bool sat_alike = sqlite3_column_int(row, 1) == kept->is_swapped;
        won[sat_alike || winner == NOBODY ? winner : player_other(winner)]++;
    }
    sqlite3_reset(row);
}

json_t *archive_tally(Archive *archive, const KeptGame *kept, const Record *record) {
    int won[] = {[NOBODY] = 0, [PLAYER_FIRST] = 0, [PLAYER_SECOND] = 0};
    if (!kept->is_alone) {
        count_wins(archive, kept, won);
    } else if (record->ending != ENDING_NONE) {
        won[record->winner]++;
    }
    return json_pack("{si s[ii] si}", "games", won[NOBODY] + won[PLAYER_FIRST] + won[PLAYER_SECOND],
                     "wins", won[PLAYER_FIRST], won[PLAYER_SECOND], "draws", won[NOBODY]);
}

static GStrv ids_of(sqlite3_stmt *row) {
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    while (sqlite3_step(row) == SQLITE_ROW) {
        g_strv_builder_add(ids, text_at(row, 0));
    }
    sqlite3_reset(row);
    return g_strv_builder_end(ids);
}

GStrv archive_owed(Archive *archive) {
    return ids_of(database_statement(archive->reader, "SELECT id FROM games WHERE owed"));
}

GStrv archive_expired(Archive *archive) {
    sqlite3_stmt *row = database_statement(
        archive->reader,
        "SELECT id FROM games WHERE practice = 1 AND updated_ms < ?1 UNION ALL"
        " SELECT id FROM games WHERE practice = 0 AND updated_ms < ?2 AND opponent = 'link'"
        " AND room = '' AND spared_ms < ?2");
    sqlite3_bind_int64(row, 1, now_ms() - DAY_MS);
    sqlite3_bind_int64(row, 2, now_ms() - (gint64)LINK_DAYS * DAY_MS);
    return ids_of(row);
}
