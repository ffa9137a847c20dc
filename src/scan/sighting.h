/* One game as a photo shows it, and the part of a game's look that finds such games. */
#pragma once

#include "engine/game/game.h"
#include "print/look.h"
#include "scan/photo.h"
#include "scan/warp.h"

/* Something that the photo leaves unsure. */
typedef struct {
    char *message; /* as a Problem's; it names the place in words, and says what to do */
    bool has_place;
    Vec board, photo; /* in the record's units, and in pixels */
} ScanDoubt;

/* A line that was followed; or a dot, which has one point. */
typedef struct {
    GArray *points; /* of Vec, in the photo's pixels */
    Player owner;   /* NOBODY when the sheet does not say */
} SeenMark;

/* Owns what it points to. */
typedef struct {
    GameKind kind;
    Warp warp;      /* from the record's units to the photo */
    char *json;     /* a drawn record; NULL when the doubts leave no legal game */
    GArray *doubts; /* of ScanDoubt, the gravest first; at least one when there is no record */
    GArray *marks;  /* of SeenMark, to show over the photo even when there is no record */
    bool is_blank;  /* nothing is drawn on the board */
} Sighting;

Sighting *sighting_new(GameKind kind, const Warp *warp);
void sighting_free(Sighting *sighting);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sighting, sighting_free)

/* Places are in the record's units. `place` is NULL for a doubt about the whole game. */
void sighting_doubt(Sighting *sighting, const Vec *place, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void sighting_mark(Sighting *sighting, const Vec *points, int count, Player owner);

struct PhotoReader {
    /* Adds a Sighting for each board of its game, in reading order, and none if it sees none. Games
     * are asked in the order of games.h, until one adds any. */
    void (*read)(const Photo *photo, const ScanOptions *options, GPtrArray *sightings);
};
