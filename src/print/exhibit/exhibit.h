/* Templates that show games: `::: figure` and `::: record`, the claims made of them, and the values
 * that describe the rules and the latest position. */
#pragma once

#include "press/template/composer.h"
#include "print/figure/position.h"
#include "print/look.h"

/* What a game brings to every template. */
struct ExhibitPart {
    Vocabulary vocabulary; /* may be empty; no other game may use its names */
    /* NO_VERTEX for an unknown name. NULL when vertices are numbered from 1. */
    VertexId (*vertex_named)(const Game *game, const char *name);
};

/* As template_parse, with the vocabulary of figures and that of each game. `of_game`, unless it is
 * NULL, gives what a game adds for this kind of document alone. */
Template *exhibit_template_parse(Source *source, const char *home,
                                 const Vocabulary *const *vocabularies,
                                 const Vocabulary *(*of_game)(GameKind kind), Problem *problem);

/* As composer_new, for such a template. `rules` may be NULL for the usual ones. It keeps the
 * figures that it has laid out, so use one for all the copies of a document. */
Composer *exhibit_composer_new(const Template *template, const RuleChoice *rules, void *context);

const RuleSet *composer_rules(const Composer *composer, GameKind kind);

/* Makes a copy of `game` the position that {{regions}} and the like describe. Each figure does
 * this. */
void composer_set_position(Composer *composer, const Game *game);

/* That position, if it is of this game; GAME_KIND_COUNT for any. Otherwise NULL, with a problem. */
const Game *composer_position(const Composer *composer, GameKind kind, Problem *problem);

/* Takes ownership of a game, makes it the position, and lets figures say `record=name`. */
void composer_add_game(Composer *composer, const char *name, Game *game);

/* Defines a value that is a number worked out from the position, `game`. */
#define POSITION_NUMBER(name, kind, number)                                                        \
    VALUE(name) {                                                                                  \
        const Game *game = composer_position(composer, kind, problem);                             \
        return game ? value_of_number(number) : NULL;                                              \
    }

/* As position_figure, but with bolder lines and numbers when the drawing has room for them. */
Scene *teaching_figure(const Game *game, const Drawing *drawing, PositionStyle style);

/* How such a figure may be drawn, and then how it was. */
typedef struct {
    double most_mm;     /* it grows up to this side, if its labels have no room otherwise */
    bool trimmed;       /* the empty bands above and below a wide drawing are cut off */
    double enlargement; /* of its marks; chosen if 0, and so the same for any figure after */
    Vec origin;         /* as in PositionReport */
    double mm_per_unit, bead_mm;
} Teaching;

Scene *teaching_draw(const Game *game, const Drawing *drawing, PositionStyle style,
                     Teaching *teaching);

/* Changes a style as the directive's keys ask, and fits its size to the paper and the column. */
bool composer_style(Composer *composer, const Directive *directive, int least_mm,
                    PositionStyle *style, Problem *problem);
