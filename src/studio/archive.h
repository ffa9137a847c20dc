/* The games on the disk. Reads are answered at once, and see only what is durable. */
#pragma once

#include "studio/kept_game.h"
#include "studio/scribe.h"

enum { MOST_LISTED_GAMES = 1000, MOST_KEPT_GAMES = 250000, LINK_DAYS = 30 };

typedef struct Archive Archive;

/* One studio at a time may keep its games in a folder. */
Archive *archive_open(const char *folder, Problem *problem);

/* Runs the event loop until every write is done. */
void archive_free(Archive *archive);

/* Leaves word of where this studio listens; and reads it, or NULL if none has the folder now. */
void archive_sign(const Archive *archive, const char *address);
char *archive_holder(const char *folder);

/* For other tables than the games'. */
sqlite3 *archive_reader(Archive *archive);
DatabaseScribe *archive_scribe(Archive *archive);

/* Whether it holds as many games as it may. */
bool archive_is_full(Archive *archive);

/* False with no problem when there is no such game. */
bool archive_read(Archive *archive, const char *id, KeptGame *kept, Problem *problem);

/* `record` is the replay of its script. */
void archive_write(Archive *archive, const KeptGame *kept, const Record *record, WriteDone done,
                   void *context);
void archive_delete(Archive *archive, const char *id, WriteDone done, void *context);

/* Summaries, newest first: of those in a JSON array of ids, or with NULL of all. */
json_t *archive_list(Archive *archive, const json_t *ids);

/* The finished games of its series: `games`, `draws`, and `wins` for its first and second player.
 */
json_t *archive_tally(Archive *archive, const KeptGame *kept, const Record *record);

/* The games in which it is the computer's turn. Free with g_strfreev. */
GStrv archive_owed(Archive *archive);

/* The guided lessons untouched for a day, and the games by link for LINK_DAYS. Likewise. */
GStrv archive_expired(Archive *archive);
