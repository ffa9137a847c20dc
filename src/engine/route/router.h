/* A game's part in drawing a move among older lines: GameRules.router. */
#pragma once

#include "engine/route/draft.h"
#include "engine/route/route.h"

struct Router {
    /* The drawing of commission->game, for the referee to judge; or NULL. */
    Drawing *(*draw)(Commission *commission);
    /* As route_read, for an entry that is a move. */
    void *(*read)(const Game *game, const Entry *typed, Hand hand, Refusal *refusal,
                  Problem *problem);
    /* Adds to the array as route_choices says. The ends exist, and there is at least one. */
    void (*list)(const Game *game, const VertexSet *ends, int most, GArray *choices);
    /* The largest board and bag for a screen. */
    int most_count, most_tokens;
};

/* Two corners that a line may join. */
typedef struct {
    Corner from, to;
    int marks[2];    /* the game's own */
    char words[200]; /* "From spot 1 to spot 2" */
} OpenLine;

typedef struct {
    const char *noun, *nouns;
    char *(*text)(const Game *game, const OpenLine *line, const VertexSet *left);
} LineWording;

/* Adds each OpenLine with each way of sharing the other pieces between its sides. */
void choices_add_lines(const Game *game, const GArray *lines, const LineWording *wording, int most,
                       GArray *choices);

/* "spot 3", "spots 3 and 5", or the first few and "others". The caller frees it. */
char *choices_name_vertices(const LineWording *wording, const VertexSet *vertices);
