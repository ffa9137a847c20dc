/* The games that the command line names, one after another, each with a name of its own. */
#pragma once

#include "cli/options.h"
#include "engine/record/reader.h"

/* A game, or else the problem with a file. Owns everything it points to. */
typedef struct {
    Transcript *transcript;
    Problem problem;
    char *name;       /* for files; no other game of the stream has it, whatever the letter case */
    int number;       /* in the stream, from 1 */
    bool alone;       /* the stream has no other game */
    bool shares_file; /* its file holds other games */
    double share;     /* of all the input, read so far; negative when unknown */
} StreamedGame;

void streamed_game_free(StreamedGame *game);

typedef struct GameStream GameStream;

/* Reads the operands, or the built-in examples when there are none. Names cost memory, so games
 * only get them when `named`. */
GameStream *game_stream_new(const Options *options, bool named);
void game_stream_free(GameStream *stream);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameStream, game_stream_free)

/* NULL at the end. */
StreamedGame *game_stream_next(GameStream *stream);
