/* An analysis in sentences. Every estimated figure has "about" before it. */
#include "engine/play/analysis.h"

#include "base/words.h"

#include <math.h>

typedef bool MoveTest(const MoveReview *review);

static bool is_unjudged(const MoveReview *review) {
    return review->footing == FOOTING_NONE;
}

static const char *about(Footing footing) {
    return footing == FOOTING_PROOF ? "" : "about ";
}

/* Only a certainty is 0 or 100. */
static int percent(Chances chances) {
    const int rounded = (int)lround(100 * chances.value);
    const bool is_sure =
        chances.footing == FOOTING_PROOF && fabs(100 * chances.value - rounded) < 1e-7;
    return is_sure ? rounded : CLAMP(rounded, 1, 99);
}

static int points(double swing) {
    return (int)lround(100 * fabs(swing));
}

static Player favourite(double value) {
    return value > 0.5 ? PLAYER_FIRST : PLAYER_SECOND;
}

/* Appends " Move 3" or " Moves 1 to 4 and 7", and returns how many moves pass the test. */
static int append_moves(GString *text, const Analysis *analysis, MoveTest *test) {
    g_autoptr(GPtrArray) runs = g_ptr_array_new_with_free_func(g_free);
    int count = 0;
    for (int first = 0; first < analysis->move_count; first++) {
        int end = first;
        while (end < analysis->move_count && test(&analysis->moves[end])) {
            end++;
        }
        if (end - first > 2) {
            g_ptr_array_add(runs, g_strdup_printf("%d to %d", first + 1, end));
            count += end - first;
            first = end;
        } else if (end > first) {
            g_ptr_array_add(runs, g_strdup_printf("%d", first + 1));
            count++;
        }
    }
    g_ptr_array_add(runs, NULL);
    if (count > 0) {
        g_autofree char *list = words_join((const char *const *)runs->pdata, "and");
        g_string_append_printf(text, " %s %s", words_plural(count, "Move", "Moves"), list);
    }
    return count;
}

static void append_wins(GString *text, const Analysis *analysis, char *const *names) {
    int known = 0;
    while (known <= analysis->move_count && analysis->positions[known].footing == FOOTING_NONE) {
        known++;
    }
    if (known > analysis->move_count) {
        g_string_append(text, "Every position is too hard to judge, so no move is marked.");
        return;
    }
    const char *winner = names[favourite(analysis->positions[known].value)];
    if (known == 0) {
        g_string_append_printf(text, "From the start, %s could force a win.", winner);
    } else {
        g_string_append_printf(text, "After move %d, %s could force a win.", known, winner);
    }
    const int thrown = append_moves(text, analysis, review_is_costly);
    g_string_append(text, thrown > 0 ? " threw a win away." : "");
    const int unjudged = append_moves(text, analysis, is_unjudged);
    if (unjudged > 0) {
        g_string_append_printf(text, " %s too hard to judge.", words_plural(unjudged, "is", "are"));
    }
    if (thrown == 0 && unjudged < analysis->move_count) {
        g_string_append_printf(text, " No %smove threw a win away.", unjudged > 0 ? "other " : "");
    }
}

static void append_totals(GString *text, const Analysis *analysis, char *const *names) {
    double luck = 0;
    double costs[3] = {0};
    Footing footing = FOOTING_PROOF;
    for (int i = 0; i < analysis->move_count; i++) {
        luck += analysis->moves[i].luck;
        costs[player_of_turn(i)] += analysis->moves[i].cost;
        footing = MIN(footing, analysis->moves[i].footing);
    }
    g_string_append_printf(
        text, " In all, the tokens were worth %s%d percentage %s to %s.", about(footing),
        points(luck), words_plural(points(luck), "point", "points"), names[favourite(0.5 + luck)]);
    g_string_append_printf(text, " %s’s moves gave away %s%d, and %s’s %s%d.", names[PLAYER_FIRST],
                           about(footing), points(costs[PLAYER_FIRST]), names[PLAYER_SECOND],
                           about(footing), points(costs[PLAYER_SECOND]));
}

static void append_chances(GString *text, const Analysis *analysis, const Game *game,
                           char *const *names) {
    const Chances start = analysis->positions[0];
    const Chances last = analysis->positions[analysis->move_count];
    g_string_append(text, "A drawn game counts as half a win.");
    if (start.footing == FOOTING_PROOF) {
        g_string_append_printf(text, " %s’s chances began at %d%%.", names[PLAYER_FIRST],
                               percent(start));
    }
    if (!game_is_over(game)) {
        g_string_append_printf(text,
                               " With tokens still to play, %s’s chances were left at %s%d%%.",
                               names[PLAYER_FIRST], about(last.footing), percent(last));
    }
    append_totals(text, analysis, names);
    const int costly = append_moves(text, analysis, review_is_costly);
    g_string_append(text, costly == 0 ? " No move was costly."
                                      : words_plural(costly, " was costly.", " were costly."));
    int proved = analysis->move_count + 1;
    while (proved > 0 && analysis->positions[proved - 1].footing == FOOTING_PROOF) {
        proved--;
    }
    if (proved > analysis->move_count) {
        g_string_append(text, " The figures are rough estimates.");
    } else if (proved > 0) {
        g_string_append_printf(
            text, " Up to move %d the figures are rough estimates; after it they are exact.",
            proved);
    } else {
        g_string_append(text, " Every figure is exact.");
    }
}

char *analysis_summary(const Analysis *analysis, const Game *game, char *const *names) {
    GString *text = g_string_new(NULL);
    if (analysis->kind == ANALYSIS_OF_WINS) {
        append_wins(text, analysis, names);
    } else if (analysis->kind == ANALYSIS_OF_CHANCES) {
        append_chances(text, analysis, game, names);
    }
    if (analysis->note) {
        g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", analysis->note);
    }
    return g_string_free(text, FALSE);
}

/* How the game stands after a move. */
static char *standing(const Analysis *analysis, const Game *game, char *const *names, int index) {
    const Chances after = analysis->positions[index + 1];
    if (after.footing == FOOTING_NONE) {
        return g_strdup("Too hard to judge");
    }
    const char *name = names[favourite(after.value)];
    if (index + 1 == game->move_count && game_is_over(game)) {
        return game_leader(game) == NOBODY ? g_strdup("Drawn") : g_strconcat(name, " wins", NULL);
    }
    return analysis->kind == ANALYSIS_OF_WINS
               ? g_strconcat(name, " can force a win", NULL)
               : g_strdup_printf("Chances %s%d%% v %d%%", about(after.footing), percent(after),
                                 100 - percent(after));
}

char *analysis_caption(const Analysis *analysis, const Game *game, char *const *names, int index,
                       bool brief) {
    const MoveReview *review = &analysis->moves[index];
    if (!review_is_costly(review)) {
        return standing(analysis, game, names, index);
    }
    g_autofree char *loss =
        analysis->kind == ANALYSIS_OF_WINS
            ? g_strdup("Threw away a win")
            : g_strdup_printf("Cost %s%d%%", about(review->footing), points(review->cost));
    return g_strconcat(loss, brief || !review->better ? NULL : ": better ", review->better_text,
                       NULL);
}

char *analysis_remark(const Analysis *analysis, const Game *game, char *const *names, int index) {
    const MoveReview *review = &analysis->moves[index];
    GString *text = g_string_new(NULL);
    if (points(review->luck) > 0) {
        g_string_append_printf(text, "The tokens were worth %s%d%% to %s. ", about(review->footing),
                               points(review->luck), names[favourite(0.5 + review->luck)]);
    }
    if (analysis->kind == ANALYSIS_OF_WINS && review_is_costly(review)) {
        g_string_append(text, "The move threw away a win.");
    } else if (points(review->cost) > 0) {
        g_string_append_printf(text, "The move cost %s %s%d%%.", names[player_of_turn(index)],
                               about(review->footing), points(review->cost));
    } else {
        g_autofree char *after = standing(analysis, game, names, index);
        g_string_append_printf(text, "%s.", after);
    }
    if (review->better) {
        g_string_append_printf(text, " Better was %s.", review->better_text);
    }
    return g_string_free(text, FALSE);
}
