/* Moves in writing, such as 1b(4)3d[2]. Each has one reading. */
#pragma once

#include "engine/record/notation_parts.h"
#include "games/brussels/brussels.h"

/* Crosses are as written, less one, and need not exist. */
typedef struct {
    CrossArm from, to;
    VertexId made;
    VertexList list;
} WrittenLine;

/* Checks the crosses' numbers, and gives the exact move. */
bool brussels_read(const Game *game, const WrittenLine *written, BrusselsMove *move,
                   Problem *problem);

/* For a move that makes the cross `made`. The caller frees it. */
char *brussels_move_text(const BrusselsMove *move, VertexId made);

/* Free with g_strfreev. */
GStrv brussels_game_texts(const Game *game);
