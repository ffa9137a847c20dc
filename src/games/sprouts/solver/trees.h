/* Games as bare trees of options, after Lemoine and Viennot's work on misère Sprouts.
 *
 * Both calls keep their results in the nodes' `form`, so a graph serves only one of them. */
#pragma once

#include "games/sprouts/solver/graph.h"

/* How many different trees there are among a game and all that follow it; -1 when stopped. */
int trees_count(Graph *graph, Node *game);

/* A simpler game that can stand for this one in any misère sum. Misère play has no nimbers, but
 * each small land can give way to its reduced tree, which a great many lands share. NULL when the
 * search must stop. */
Node *trees_misere_form(Graph *graph, Node *game);
