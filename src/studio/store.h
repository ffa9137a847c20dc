/* The games on the disk. Reads are answered at once, and see only what is durable. */
#pragma once

#include "studio/kept_game.h"
#include "studio/scribe.h"

enum { MOST_LISTED_GAMES = 1000 };

typedef struct Store Store;

/* One studio at a time may keep its games in a folder. */
Store *store_open(const char *folder, Problem *problem);

/* Runs the event loop until every write is done. */
void store_free(Store *store);

/* Leaves word of where this studio listens; and reads it, or NULL if none has the folder now. */
void store_sign(const Store *store, const char *address);
char *store_holder(const char *folder);

/* False with no problem when there is no such game. */
bool store_read(Store *store, const char *id, KeptGame *kept, Problem *problem);

/* `record` is the replay of its script. */
void store_write(Store *store, const KeptGame *kept, const Record *record, WriteDone done,
                 void *context);
void store_delete(Store *store, const char *id, WriteDone done, void *context);

/* Summaries, newest first: of those in a JSON array of ids, or with NULL of all. */
json_t *store_list(Store *store, const json_t *ids);

/* The finished games of its series: `games`, `draws`, and `wins` for its first and second player.
 */
json_t *store_tally(Store *store, const KeptGame *kept);

/* The games in which it is the computer's turn. Free with g_strfreev. */
GStrv store_owed(Store *store);
