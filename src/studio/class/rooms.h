/* Every room, in memory as it is on the disk. A room is only ever replaced, by class/change.h. */
#pragma once

#include "engine/record/record.h"
#include "studio/archive.h"
#include "studio/class/classroom.h"
#include "studio/exchange.h"

enum { MOST_ROOMS = 1000 };

typedef struct {
    Studio *studio;
    Classroom *room;
    bool is_held;        /* by a change on its way to the disk */
    GQueue waiting;      /* of Exchange, for that */
    GHashTable *results; /* from a game's id to BoardResult, for those lately wanted */
    /* For class/news.h. */
    gint64 edition;
    guint timer;
    bool has_news_for_pupils;
} OpenRoom;

/* A game as it is on the disk, without its drawing. */
typedef struct {
    int ply;
    Record *record;
} BoardResult;

/* From an id to its OpenRoom. A room that cannot be read is left out. */
GHashTable *rooms_load(Studio *studio);

/* Takes ownership of the room. */
OpenRoom *rooms_add(GHashTable *rooms, Studio *studio, Classroom *room);

/* NULL when there is none. */
OpenRoom *rooms_find(const Studio *studio, const char *id);

/* The room in the request's path. Otherwise it refuses the request, and gives NULL. */
OpenRoom *rooms_named(Exchange *exchange);

/* The key that may move on this side of a room's game: none once the board is closed. */
KeyHash rooms_seat_key(const Studio *studio, const KeptGame *kept, Player side);

/* NULL when the game cannot be read. It lasts until the event loop next runs. */
const BoardResult *rooms_result(OpenRoom *open, const RoomBoard *board);
const BoardResult *rooms_note_result(OpenRoom *open, const KeptGame *kept, const LiveGame *live);

static inline bool result_is_final(const BoardResult *result) {
    return result && result->record->ending != ENDING_NONE;
}
