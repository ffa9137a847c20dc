/* What a composer keeps of the games that it has shown, for this folder alone. */
#pragma once

#include "print/exhibit/exhibit.h"

/* A replayed record, and its lines once a figure has needed them. */
typedef struct {
    Record *record;
    Drawing *drawing;
} Exhibit;

/* The record that a directive gives between fences, or by `record=` or `file=`. The composer keeps
 * it. */
Exhibit *exhibit_find(Composer *composer, const Directive *directive, Problem *problem);

/* The same, replayed as far as the directive asks and held to its claims. That becomes the
 * composer's position. */
Exhibit *exhibit_replay(Composer *composer, const Directive *directive, Problem *problem);

/* That position as the directive's keys ask; `usual_mm` is its size when they give none. */
Scene *exhibit_draw(Composer *composer, const Directive *directive, Exhibit *exhibit, int usual_mm,
                    Teaching *teaching, Problem *problem);

/* Lets later directives say `record=name`. */
void exhibit_name(Composer *composer, const char *name, Exhibit *exhibit);

/* Adds the vertices in a list such as "1 2" or "A, D". */
bool vertices_named(const Game *game, const char *list, VertexSet *vertices, Problem *problem);

/* The FaceId of each region that touches them all; none when there are no vertices. */
GArray *regions_touching(const Game *game, const VertexSet *vertices);

/* The record has a game, and is legal or else refused just as the directive says. */
bool claims_check_legality(Composer *composer, const Directive *directive, const Record *record,
                           Problem *problem);

/* The directive's other claims hold for the composer's position, which is from this record. */
bool claims_check_position(Composer *composer, const Directive *directive, const Record *record,
                           Problem *problem);

/* Where the composer keeps the labels of the `::: labelled` that it is inside; NULL outside one. */
typedef struct Labelling Labelling;
Labelling **gallery_labelling(const Composer *composer);

#define CLAIM_KEYS "illegal", "score", "over", "winner", "notation", "exactly", "check"

extern const DirectiveType FIGURE_DIRECTIVES[];
extern const DirectiveType LABELLED_DIRECTIVES[];
