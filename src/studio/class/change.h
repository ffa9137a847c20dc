/* Changing a room. One request at a time works on a draft, which takes the room's place only once
 * it is on the disk; so nobody is shown what a crash could lose. */
#pragma once

#include "studio/class/rooms.h"
#include "studio/shelf.h"

typedef struct RoomChange RoomChange;
struct RoomChange {
    Exchange *exchange;
    OpenRoom *open;
    Classroom *draft;
    KeyHash sender; /* the answer is the room as they may see it */
    Secret new_key; /* goes with the answer, unless it is empty */
    unsigned status;
    GPtrArray *new_games; /* of OpenGame, held and unsaved: they are saved with the room */
    /* Optional: brings one of the room's games into line with the saved room, and says whether it
     * changed. It is called for the boards that `touched` lists by index. */
    bool (*touch)(OpenGame *game, const Classroom *room, const RoomBoard *board);
    GArray *touched;
};

/* For the room in the request's path. NULL when the request has been refused; or when the room is
 * held, and the request's handler will be run again later. Free it, or save it. */
RoomChange *change_begin(Exchange *exchange);

/* For a room that does not exist yet. */
RoomChange *change_begin_new(Exchange *exchange);

/* Makes the sender someone new, and gives the hash of their key. */
KeyHash change_issue_key(RoomChange *change);

void change_free(RoomChange *change);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RoomChange, change_free)

/* Each takes ownership, and answers once the disk has it all. */
void change_save(RoomChange *change);
void change_delete(RoomChange *change);

/* Deletes the rooms whose time is up, and forgets what can be read again. */
void rooms_sweep(Studio *studio);
