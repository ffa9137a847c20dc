/* Choosing the annotated games. */
#include "engine/layout/layout.h"
#include "engine/play/play.h"
#include "games/sprouts/notation.h"
#include "games/sprouts/solver/solver.h"
#include "print/rulebook/edition.h"

#include <stdlib.h>
#include <string.h>

enum {
    EXAMPLE_SEED = 1967,
    ANALYSIS_WORK = 60000,
    /* Games longer than these are played once, and without looking ahead. */
    MOST_CAREFUL_TURNS = 40,
    MOST_CAREFUL_SPOTS = 8,
    /* No page could show a longer game than this, so only its opening is kept. */
    LONGEST_KEPT = 90,
    OPENING_KEPT = 12,
};

const char *edition_player_name(Paper paper, Player player) {
    static const char *const NAMES[2][2] = {{"Red", "Blue"}, {"Solid", "Dash"}};
    return NAMES[paper.mono][player == PLAYER_SECOND];
}

/* A close finish with a winner, and a move that shows the use of "/n". */
static int lacuna_merit(const ExampleGame *example) {
    const Game *game = example->record->game;
    const int lead = abs(lacuna_score(game, PLAYER_FIRST) - lacuna_score(game, PLAYER_SECOND));
    bool has_slash = false;
    for (int i = 0; i < game->move_count; i++) {
        has_slash |= lacuna_move_made(game, i).region_number > 0;
    }
    return (lead == 0 ? -6 : -lead) + 3 * has_slash;
}

/* One or two mistakes to point out, a short list to read, and none of the rarer marks. */
static int sprouts_merit(const ExampleGame *example) {
    g_auto(GStrv) texts = record_move_texts(example->record);
    g_autofree char *moves = g_strjoinv(" ", texts);
    int mistakes = 0;
    for (guint i = 0; i < example->verdicts->len; i++) {
        mistakes += g_array_index(example->verdicts, MoveVerdict, i).threw_win;
    }
    return -abs(2 * mistakes - 3) + 3 * (strchr(moves, '[') != NULL) +
           (strchr(moves, '@') != NULL) - 2 * (strpbrk(moves, ",-") != NULL) -
           5 * (strpbrk(moves, "abLR") != NULL);
}

typedef struct {
    int tries;
    Skill skill;   /* of both players */
    bool analysed; /* the solver judges each move */
    int (*merit)(const ExampleGame *example);
} Audition;

static Audition lacuna_audition(const RuleSet *rules) {
    const int turns = rules->tokens.any ? rules->anchors : token_bag_total(&rules->tokens);
    const bool careful = turns <= MOST_CAREFUL_TURNS && rules->anchors <= MOST_CAREFUL_TURNS;
    return (Audition){careful ? 3 : 1, careful ? SKILL_STRONG : SKILL_RANDOM, false, lacuna_merit};
}

static Audition sprouts_audition(const RuleSet *rules) {
    return (Audition){rules->spots <= MOST_CAREFUL_SPOTS ? 30 : 1, SKILL_RANDOM, true,
                      sprouts_merit};
}

static Audition (*const AUDITIONS[GAME_KIND_COUNT])(const RuleSet *rules) = {
    [GAME_LACUNA] = lacuna_audition, [GAME_SPROUTS] = sprouts_audition};

static ExampleGame best_game(const RuleSet *rules, Paper paper) {
    const Audition audition = AUDITIONS[rules->kind](rules);
    g_autoptr(Solver) solver = solver_new((SolverBudget){.work = ANALYSIS_WORK});
    ExampleGame best = {0};
    int best_merit = 0;
    for (int i = 0; i < audition.tries; i++) {
        Random random = random_new(EXAMPLE_SEED, (uint64_t)i);
        Game *game = play_game(rules, audition.skill, audition.skill, &random);
        const bool too_long = game->move_count > LONGEST_KEPT;
        while (too_long && game->move_count > OPENING_KEPT) {
            game_undo(game);
        }
        ExampleGame tried = {.cut_short = too_long,
                             .verdicts = audition.analysed ? solver_analyse(solver, game) : NULL,
                             .record =
                                 record_of_game(game, edition_player_name(paper, PLAYER_FIRST),
                                                edition_player_name(paper, PLAYER_SECOND))};
        const int merit = audition.merit(&tried);
        if (i == 0 || merit > best_merit) {
            example_game_clear(&best);
            best = tried;
            best_merit = merit;
        } else {
            example_game_clear(&tried);
        }
    }
    return best;
}

bool example_game_make(ExampleGame *example, const RuleSet *rules, Paper paper, Problem *problem) {
    *example = best_game(rules, paper);
    example->drawing = layout_game(example->record->game, problem);
    return example->drawing != NULL;
}

void example_game_clear(ExampleGame *example) {
    g_clear_pointer(&example->record, record_free);
    g_clear_pointer(&example->drawing, drawing_free);
    g_clear_pointer(&example->verdicts, g_array_unref);
}
