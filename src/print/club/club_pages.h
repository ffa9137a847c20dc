/* What is printed and exported for a club. The caller frees each result. */
#pragma once

#include "print/club/occasion.h"
#include "print/glass/glass.h"

/* The table, the crosstable, whatever was not counted, and the games. */
Pages *standings_pages(const Club *club, const Occasion *occasion);
char *standings_csv(const Club *club);
char *standings_json(const Club *club, const Occasion *occasion);

/* By opponent while that fits the page, and otherwise by round. */
void flow_crosstable(Flow *flow, const Club *club, const GArray *standings);

/* A page with the member's best window, or a rose window if they have no game with moves. */
Scene *certificate_page(const Club *club, const GArray *standings, guint index,
                        const Occasion *occasion, const GlassOptions *glass);

/* A round that is about to be played. */
typedef struct {
    int number;
    GameKind kind;
    GArray *pairs;     /* of Pair, between members */
    GPtrArray *absent; /* of their names */
} Draw;

/* Who plays whom, with room to write the results. */
Pages *draw_pages(const Club *club, const Draw *draw, const Occasion *occasion);

/* A table of results with only the bye filled in, which reads as a record. */
char *draw_csv(const Club *club, const Draw *draw, const Occasion *occasion);
char *draw_json(const Club *club, const Draw *draw, const Occasion *occasion);
