/* Each turn in two steps: what the tokens drawn were worth, and then what the move made of them. */
#include "games/lacuna/analysis.h"

#include "games/lacuna/notation.h"
#include "games/lacuna/solver/solver.h"

/* For each position, which is enough to try for a proof with eleven turns left; a long game shares
 * out the second figure. */
enum { USUAL_WORK = 200000, WHOLE_GAME_WORK = 5000000 };

static Chances chances_of(const Appraisal *appraisal) {
    static const Footing FOOTINGS[] = {[VALUE_UNKNOWN] = FOOTING_NONE,
                                       [VALUE_ESTIMATED] = FOOTING_ESTIMATE,
                                       [VALUE_EXACT] = FOOTING_PROOF};
    return (Chances){FOOTINGS[appraisal->certainty], appraisal->value};
}

/* Where the draw was not written down, only the token spent is known to have been in it. */
static Hand known_hand(const Move *move) {
    return (Hand){{move->edge_count, move_token_put_back(move)}};
}

static bool hides_a_draw(const Game *before, const Move *move) {
    const TokenBag bag = lacuna_tokens_that_fit(before);
    return move->drew[0] == 0 && bag.count[move->edge_count] < token_bag_total(&bag);
}

static MoveReview review_of(const Appraisal *appraisal, const Move *move) {
    const RatedMove *best = appraisal_best(appraisal, move->player, known_hand(move));
    if (!best) {
        return (MoveReview){0};
    }
    const double sign = move->player == PLAYER_FIRST ? 1 : -1;
    MoveReview review = {.footing = chances_of(appraisal).footing,
                         .luck = best->value - appraisal->value,
                         .cost = MAX(0, sign * (best->value - appraisal->played_value))};
    if (review_is_costly(&review)) {
        review.better = g_memdup2(&best->move, sizeof best->move);
        review.better_text = lacuna_move_text(&best->move, false);
    }
    return review;
}

/* Works from the end, where what is proved serves the earlier turns. False if any is unknown. */
static bool review_turns(const Game *game, const AnalysisQuestion *question, Analysis *analysis) {
    const int64_t work = MIN(USUAL_WORK, WHOLE_GAME_WORK / game->move_count);
    g_autoptr(Appraiser) appraiser = appraiser_new((SolverBudget){.work = work * question->effort});
    g_autoptr(Game) position = game_copy(game);
    g_auto(Appraisal) last = appraise(appraiser, game, &(AppraisalQuestion){.may_estimate = true});
    analysis->positions[game->move_count] = chances_of(&last);
    bool is_known = last.certainty != VALUE_UNKNOWN;
    for (int index = game->move_count - 1; index >= 0 && is_known; index--) {
        const LacunaMove played = lacuna_move_made(position, index);
        game_undo(position);
        g_auto(Appraisal) appraisal = appraise(
            appraiser, position, &(AppraisalQuestion){.played = &played, .may_estimate = true});
        analysis->positions[index] = chances_of(&appraisal);
        analysis->moves[index] = review_of(&appraisal, &game->moves[index]);
        is_known = appraisal.certainty != VALUE_UNKNOWN;
        if (!analysis->note && hides_a_draw(position, &game->moves[index])) {
            analysis->note = g_strdup(
                "Where the record does not give the tokens drawn, a move is compared only with "
                "others for the token that it spent, so a poor choice of token counts as luck.");
        }
        analysis_report_progress(question, game->move_count - index, game->move_count);
    }
    return is_known;
}

void lacuna_analyse(const Record *record, const AnalysisQuestion *question, Analysis *analysis) {
    const bool has_bag = !record->game->rules.tokens.any;
    analysis->kind = ANALYSIS_OF_CHANCES;
    if (!has_bag || !review_turns(record->game, question, analysis)) {
        analysis->kind = ANALYSIS_IN_WORDS;
        analysis->headline = "No analysis.";
        g_free(analysis->note);
        analysis->note =
            g_strdup(has_bag ? "This game’s board or bag is more than the solver can take."
                             : "With no bag there is no draw and no last turn, so there are no "
                               "chances to work out. If a bag was used, list it after “Tokens:”.");
    }
}
