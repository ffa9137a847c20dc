/* What the notations of games with numbered vertices share. Each reader moves the cursor past what
 * it reads, spaces included, in a text that has been through words_plain. */
#pragma once

#include "base/problem.h"
#include "engine/planar/vertex_set.h"

/* Takes the sign, in either case, if it comes next and does not begin a word. */
bool notation_take(const char **cursor, char sign);

/* A number from 1. That vertex need not exist. */
bool notation_read_vertex(const char **cursor, VertexId *vertex);

typedef struct {
    VertexSet set;
    VertexId lowest, highest; /* kept apart, since they may not fit the set; 0 is among them */
} VertexList;

typedef enum { LIST_SOUND, LIST_OPEN, LIST_OPEN_RANGE, LIST_TOO_LONG } ListFault;

/* What follows the [ of a list such as [2,5-7]. Only LIST_TOO_LONG sets the problem: the others are
 * for the game to word. */
ListFault notation_read_list(const char **cursor, VertexList *list, Problem *problem);

/* Without its brackets. */
void notation_append_list(GString *text, const VertexSet *list);
