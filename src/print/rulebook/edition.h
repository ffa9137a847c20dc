/* What one printing of the rulebook is made from, and what each game brings to it. */
#pragma once

#include "engine/play/play.h"
#include "print/exhibit/exhibit.h"

/* A game that the computer played by the book's rules. */
typedef struct {
    Record *record;
    Drawing *drawing;
    bool cut_short;   /* it was too long to print, and this is only its opening */
    GArray *verdicts; /* the game's own notes on each move, or NULL */
} ExampleGame;

/* The composer's context. A game that the book does not cover has no record. */
typedef struct {
    ExampleGame examples[GAME_KIND_COUNT];
    int game_count;
    Paper paper;
    bool fitting; /* inside a `::: one-page` */
} Edition;

/* What the book calls a player: a colour, or in black ink a kind of line. */
const char *edition_player_name(Paper paper, Player player);

/* How much a game has to teach. It may fill in the verdicts. */
typedef int (*ExampleMerit)(ExampleGame *example, void *context);

/* Plays so many games between players of that skill and keeps the best, with no drawing yet. The
 * same rules give the same game. */
ExampleGame example_audition(const RuleSet *rules, Paper paper, int tries, Skill skill,
                             ExampleMerit merit_of, void *context);
void example_game_clear(ExampleGame *example);

typedef struct {
    const ExampleGame *example;
    int index;
    const Game *before, *after;
    Player mover;
} ExampleTurn;

/* A game's chapters are the files rules/book/NAME-*.md that book.md and reference.md ask for. */
struct BookPart {
    Vocabulary vocabulary; /* may be empty; no other game may use its names */
    ExampleGame (*example)(const RuleSet *rules, Paper paper);
    void (*remark)(Prose *remark, const ExampleTurn *turn);
    void (*sum_up)(Prose *words, const ExampleGame *example);
};

/* Adds plain words to a remark. */
G_GNUC_PRINTF(2, 3) void say(Prose *remark, const char *format, ...);

static inline const char *example_player(const ExampleGame *example, Player player) {
    return record_player_name(example->record, player);
}

/* The example move by move, with remarks worked out from it. */
void commentary_flow(Flow *flow, const ExampleGame *example);

/* The games that the book covers, with their rules or without, as "A, B and C". The caller frees
 * it. */
char *edition_games(const Edition *edition, bool with_rules, const char *conjunction);

/* `page` is the size of the paper. */
bool cover_draw(Scene *page, const Edition *edition, bool for_press, Problem *problem);

bool compose_vitals(Composer *composer, const Directive *directive, Problem *problem);

extern const Vocabulary RULEBOOK_VOCABULARY;
