/* The games of a request, one after another, each with a name of its own. */
#pragma once

#include "engine/record/reader.h"
#include "make/recipe.h"

/* A game on its way through a batch, or else the problem with a file. Owns what it points to. */
struct BatchGame {
    const Request *request; /* borrowed */
    Transcript *transcript; /* until it is replayed */
    Record *record;         /* from then on */
    char *name;       /* for its files in a folder, else NULL; no other game's, whatever the case */
    int number;       /* in the batch, from 1 */
    bool alone;       /* the batch has no other game */
    bool shares_file; /* its file holds other games */
    double share;     /* of all the input, read so far; negative when unknown */
    GArray *warnings; /* add to these, and they are shown in their turn */
    void *result;     /* the batch's own */
    Problem problem;
};

void batch_game_free(BatchGame *game);

typedef struct GameStream GameStream;

/* Reads the records, or the built-in examples when there are none. Names cost memory, so games only
 * get them when `named`. */
GameStream *game_stream_new(const Request *request, bool named);
void game_stream_free(GameStream *stream);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameStream, game_stream_free)

/* NULL at the end. */
BatchGame *game_stream_next(GameStream *stream);
