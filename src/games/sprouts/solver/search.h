/* Depth-first proof-number search (Nagai) over couples of a game and a Nim heap (Lemoine and
 * Viennot; Čížek, Balko and Schmid).
 *
 * In normal play a sum is never searched whole. All its lands but the largest are replaced by their
 * nimbers, which add up to one heap. In misère play the heap is always empty. */
#pragma once

#include "games/sprouts/solver/graph.h"

/* For the player to move. */
typedef enum { OUTCOME_UNKNOWN, OUTCOME_WIN, OUTCOME_LOSS } Outcome;

/* A graph serves one kind of play only. */
Outcome search_outcome(Graph *graph, Node *game, bool misere);

/* The outcome for a player who must choose one of the games. For a win, `choice` is the index of
 * the one that was the easiest to prove. Games may be replaced by simpler ones that play the same.
 */
Outcome search_choice(Graph *graph, Node **games, int count, bool misere, int *choice);

/* In normal play; NIMBER_UNKNOWN when the search was stopped. */
int search_nimber(Graph *graph, Node *game);
