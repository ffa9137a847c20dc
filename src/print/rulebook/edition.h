/* What one printing of the rulebook is made from, for this folder alone. */
#pragma once

#include "press/template/composer.h"

/* A game that the computer played by the book's rules. */
typedef struct {
    Record *record;
    Drawing *drawing;
    bool cut_short;   /* it was too long to print, and this is only its opening */
    GArray *verdicts; /* Sprouts: of MoveVerdict */
} ExampleGame;

/* The composer's context. A game that the book does not cover has no record. */
typedef struct {
    ExampleGame examples[GAME_KIND_COUNT];
    Paper paper;
    bool fitting; /* inside a `::: one-page` */
} Edition;

/* What the book calls a player: a colour, or in black ink a kind of line. */
const char *edition_player_name(Paper paper, Player player);

/* Plays a few games and keeps the one with most to teach. The same rules give the same game. */
bool example_game_make(ExampleGame *example, const RuleSet *rules, Paper paper, Problem *problem);
void example_game_clear(ExampleGame *example);

/* The example move by move, with remarks worked out from it. */
void commentary_flow(Flow *flow, const ExampleGame *example);

/* `page` is the size of the paper. */
bool cover_draw(Scene *page, const Edition *edition, Problem *problem);

extern const Vocabulary RULEBOOK_VOCABULARY;
