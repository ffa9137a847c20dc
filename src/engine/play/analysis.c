#include "engine/play/solving.h"

static const double LEAST_PROVED_COST = 0.05;
static const double LEAST_ESTIMATED_COST = 0.1;

static void explain_nothing(Analysis *analysis, const char *why) {
    analysis->kind = ANALYSIS_IN_WORDS;
    analysis->headline = "No analysis.";
    analysis->note = g_strdup(why);
}

Analysis *analysis_new(const Record *record, const AnalysisQuestion *question) {
    const int moves = record->game->move_count;
    const GameSolver *solver = game_rules(record->kind)->solver;
    Analysis *analysis = g_new(Analysis, 1);
    *analysis = (Analysis){.move_count = moves,
                           .positions = g_new0(Chances, (gsize)moves + 1),
                           .moves = g_new0(MoveReview, (gsize)moves + 1),
                           .headline = "With best play."};
    if (!solver) {
        explain_nothing(analysis, "This game has no solver.");
    } else if (!record_has_history(record)) {
        explain_nothing(analysis, "A move can be judged only in the position where it was played, "
                                  "and a finished sheet does not give the order of play.");
    } else if (moves == 0) {
        explain_nothing(analysis, "The record has no moves to judge.");
    } else {
        solver->analyse(record, question, analysis);
    }
    return analysis;
}

void analysis_free(Analysis *analysis) {
    if (!analysis) {
        return;
    }
    for (int i = 0; i < analysis->move_count; i++) {
        g_free(analysis->moves[i].better);
        g_free(analysis->moves[i].better_text);
    }
    g_free(analysis->moves);
    g_free(analysis->positions);
    g_free(analysis->note);
    g_free(analysis);
}

bool review_is_costly(const MoveReview *review) {
    return review->cost >=
           (review->footing == FOOTING_PROOF ? LEAST_PROVED_COST : LEAST_ESTIMATED_COST);
}

void analysis_report_progress(const AnalysisQuestion *question, int done, int total) {
    if (question->progress) {
        question->progress(question->context, done, total);
    }
}
