#include "studio/class/rooms.h"

#include "studio/studio.h"

static void result_free(void *data) {
    BoardResult *result = data;
    record_free(result->record);
    g_free(result);
}

static void open_room_free(void *data) {
    OpenRoom *open = data;
    g_clear_handle_id(&open->timer, g_source_remove);
    g_hash_table_unref(open->results);
    classroom_free(open->room);
    g_free(open);
}

/* An edition starts from the time, so that none is used again after a restart. */
OpenRoom *rooms_add(GHashTable *rooms, Studio *studio, Classroom *room) {
    OpenRoom *open = g_new(OpenRoom, 1);
    *open =
        (OpenRoom){.studio = studio,
                   .room = room,
                   .results = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, result_free),
                   .edition = g_get_real_time()};
    g_hash_table_insert(rooms, g_strdup(room->id.text), open);
    return open;
}

GHashTable *rooms_load(Studio *studio) {
    GHashTable *rooms = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, open_room_free);
    sqlite3_stmt *row = database_statement(archive_reader(studio->archive),
                                           "SELECT id, expires_ms, body FROM rooms");
    while (sqlite3_step(row) == SQLITE_ROW) {
        Classroom *room = classroom_from_text((const char *)sqlite3_column_text(row, 0),
                                              sqlite3_column_int64(row, 1),
                                              (const char *)sqlite3_column_text(row, 2));
        if (room) {
            rooms_add(rooms, studio, room);
        }
    }
    sqlite3_reset(row);
    return rooms;
}

OpenRoom *rooms_find(const Studio *studio, const char *id) {
    return g_hash_table_lookup(studio->rooms, id);
}

OpenRoom *rooms_named(Exchange *exchange) {
    OpenRoom *open = rooms_find(exchange->studio, exchange->step);
    if (!open) {
        exchange_refuse(exchange, MHD_HTTP_NOT_FOUND, "not-found",
                        "there is no such class here; it may have been deleted");
    }
    return open;
}

KeyHash rooms_seat_key(const Studio *studio, const KeptGame *kept, Player side) {
    const OpenRoom *open = rooms_find(studio, kept->room.text);
    const RoomBoard *board = open ? classroom_board(open->room, kept->id.text) : NULL;
    const RoomPupil *pupil = board && board->is_open
                                 ? classroom_pupil(open->room, board->pupils[side - PLAYER_FIRST])
                                 : NULL;
    return pupil ? pupil->key : key_hash(NULL);
}

const BoardResult *rooms_note_result(OpenRoom *open, const KeptGame *kept, const LiveGame *live) {
    Record bare = *live_record(live);
    bare.strokes = NULL;
    BoardResult *result = g_new(BoardResult, 1);
    *result = (BoardResult){kept->ply, record_copy(&bare)};
    g_hash_table_insert(open->results, g_strdup(kept->id.text), result);
    return result;
}

/* It is read from the archive, since the shelf's game may hold a move that is not yet durable. */
const BoardResult *rooms_result(OpenRoom *open, const RoomBoard *board) {
    const BoardResult *known = g_hash_table_lookup(open->results, board->game.text);
    if (known) {
        return known;
    }
    g_auto(KeptGame) kept = {0};
    g_autofree char *text = archive_read(open->studio->archive, board->game.text, &kept, NULL)
                                ? script_text(&kept.script)
                                : NULL;
    g_autoptr(LiveGame) live = text ? script_replay(text, NULL) : NULL;
    return live ? rooms_note_result(open, &kept, live) : NULL;
}
