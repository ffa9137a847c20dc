/* One Sprouts move as it is written, such as 4a(7@2)5[2,3]R. It may have several readings. */
#pragma once

#include "base/problem.h"
#include "engine/planar/vertex_set.h"

typedef enum { CORNER_UNMARKED, CORNER_A, CORNER_B } CornerMark;
typedef enum { SIDE_UNMARKED, SIDE_LEFT, SIDE_RIGHT } SideMark;

typedef struct {
    VertexId spot;
    CornerMark corner;
    bool flagged; /* has a "!" beside it */
} WrittenEnd;

/* Spots are as written, less one, and need not exist. */
typedef struct {
    WrittenEnd from, to;
    VertexId made;
    bool has_at, has_list;
    VertexId at;
    VertexSet list;
    VertexId list_lowest, list_highest; /* kept apart, since they may not fit the set */
    SideMark side;
} WrittenMove;

/* The text begins with what can only be meant as a move: a spot and then an opening bracket. */
bool written_move_starts(const char *text);

/* Reads a move at `*cursor` and moves past it; on failure the cursor is at the fault. The text has
 * been through words_plain. */
bool written_move_parse(const char **cursor, WrittenMove *move, Problem *problem);

/* The caller frees the text. */
char *written_move_text(const WrittenMove *move);

/* How many of our own marks it has. */
int written_move_marks(const WrittenMove *move);

/* Adds every spot that the move names, once they are known to exist. */
void written_move_add_spots(const WrittenMove *move, VertexSet *spots);
