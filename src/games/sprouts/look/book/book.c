/* Sprouts in the rulebook: its annotated game, and what the solver says of small games. */
#include "base/words.h"
#include "games/sprouts/endings.h"
#include "games/sprouts/notation.h"
#include "games/sprouts/solver/solver.h"
#include "print/rulebook/edition.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_CAREFUL_SPOTS = 8, /* a larger game is played only once */
    ANALYSIS_WORK = 60000,
    MOST_SOLVED_SPOTS = 4,
    SOLVER_WORK = 2000000,
};

/* One or two mistakes to point out, a short list to read, and none of the rarer marks. */
static int sprouts_merit(ExampleGame *example, void *solver) {
    example->verdicts = solver_analyse(solver, example->record->game, &(AnalysisQuestion){0});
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

static ExampleGame choose_example(const RuleSet *rules, Paper paper) {
    g_autoptr(Solver) solver = solver_new((SolverBudget){.work = ANALYSIS_WORK});
    const int tries = rules->spots <= MOST_CAREFUL_SPOTS ? 30 : 1;
    return example_audition(rules, paper, tries, SKILL_RANDOM, sprouts_merit, solver);
}

static void say_verdict(Prose *remark, const ExampleTurn *turn) {
    const MoveVerdict *verdict = &g_array_index(turn->example->verdicts, MoveVerdict, turn->index);
    if (verdict->threw_win) {
        g_autofree char *better = sprouts_move_text(turn->before, &verdict->better);
        prose_add(remark, " A\u00a0mistake: ", PROSE_BOLD);
        prose_add(remark, better, PROSE_CODE);
        say(remark, " would have kept the win.");
    } else if (verdict->winner_after != NOBODY && !game_is_over(turn->after)) {
        say(remark, " %s can %sforce a win.", example_player(turn->example, verdict->winner_after),
            turn->index > 0 ? "still " : "");
    }
}

static void remark_on_sprouts(Prose *remark, const ExampleTurn *turn) {
    const SproutsMove move = sprouts_move_made(turn->after, turn->index);
    if (move.from.vertex == move.to.vertex) {
        say(remark, "A loop on spot %d.", move.from.vertex + 1);
    } else {
        say(remark, "Joins %d to %d%s.", move.from.vertex + 1, move.to.vertex + 1,
            sprouts_move_closes(turn->before, &move) ? ", closing a region" : "");
    }
    say(remark, " Lives\u00a0left:\u00a0%d.", sprouts_lives(turn->after));
    say_verdict(remark, turn);
}

static void sum_up_sprouts(Prose *words, const ExampleGame *example) {
    const Game *game = example->record->game;
    const int survivors = sprouts_census(game).survivor_count;
    g_autofree char *count = words_of_number(survivors);
    if (survivors == 1) {
        say(words, "Only one spot survives, and it has only one life, so the game is over. ");
    } else {
        say(words,
            "There are %s survivors, but no region touches two of them, so the game is over. ",
            count);
    }
    say(words, "%s drew the last line, so %s wins.",
        example_player(example, player_of_turn(game->move_count - 1)),
        example_player(example, game_leader(game)));
}

static Game *small_start(RuleSet rules, const char *spots, Problem *problem) {
    guint64 count = 0;
    if (!g_ascii_string_to_unsigned(spots, 10, 1, MOST_SOLVED_SPOTS, &count, NULL)) {
        problem_set(problem, PROBLEM_LIMIT, "the book solves games of 1 to %d spots, not \"%s\"",
                    MOST_SOLVED_SPOTS, spots);
        return NULL;
    }
    rules.spots = (int)count;
    return sprouts_new(&rules);
}

VALUE(get_winner) {
    static const char *const WINNERS[] = {"unknown", "first", "second"};
    g_autoptr(Game) game =
        small_start(*composer_rules(composer, GAME_SPROUTS), arguments[0], problem);
    g_autoptr(Solver) solver = solver_new((SolverBudget){.work = SOLVER_WORK});
    return game ? g_strdup(WINNERS[solver_winner(solver, game)]) : NULL;
}

VALUE(get_game_trees) {
    g_autoptr(Game) game = small_start(rules_default(GAME_SPROUTS), arguments[0], problem);
    g_autoptr(Solver) solver = solver_new((SolverBudget){.work = SOLVER_WORK});
    const int trees = game ? solver_count_game_trees(solver, game) : 0;
    if (trees < 0) {
        problem_set(problem, PROBLEM_LIMIT, "there are too many positions to count");
    }
    return trees > 0 ? value_of_number(trees) : NULL;
}

static const ValueType VALUES[] = {
    {"winner", 1, get_winner},
    {"game_trees", 1, get_game_trees},
    {0},
};

const BookPart SPROUTS_BOOK = {
    {.values = VALUES}, choose_example, remark_on_sprouts, sum_up_sprouts};
