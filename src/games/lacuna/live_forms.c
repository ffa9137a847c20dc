#include "engine/live/live_form.h"

#include "games/lacuna/drawn.h"
#include "games/lacuna/notation.h"

/* One move could keep to half the rim by chance; a run of them is a game on the smaller board. */
static const Entry *first_move_of_a_quick_game(const Transcript *transcript, const RuleSet *quick) {
    const Entry *first = NULL;
    int moves = 0;
    for (guint i = 0; i < transcript->entries->len; i++) {
        const Entry *entry = &g_array_index(transcript->entries, Entry, i);
        const LacunaMove *move = entry->move;
        for (int strand = 0; move && strand < move->strand_count; strand++) {
            if (move->anchors[strand] >= quick->anchors ||
                quick->tokens.count[move->strand_count] == 0) {
                return NULL;
            }
        }
        moves += (entry->kind == ENTRY_MOVE) - (entry->kind == ENTRY_UNDO);
        first = first ? first : entry;
    }
    return moves >= 2 && moves <= token_bag_total(&quick->tokens) ? first : NULL;
}

static bool begin_notation(LiveGame *live, const Transcript *transcript) {
    RuleSet quick;
    const Entry *first = transcript->rules_assumed && rules_built_in("quick", &quick, NULL)
                             ? first_move_of_a_quick_game(transcript, &quick)
                             : NULL;
    if (first) {
        Problem *warning = problem_list_add(live->record->warnings);
        problem_set(warning, PROBLEM_GUESSED_RULES,
                    "with no Rules line this is read as a standard game, but it looks like a quick "
                    "one; add \"Rules: quick\" or \"Rules: standard\"");
        transcript_place(transcript, first->place, warning);
    }
    return true;
}

static bool begin_drawn(LiveGame *live, const Transcript *transcript) {
    live->tracing = lacuna_tracing_new(&transcript->rules);
    return true;
}

static void mark_refusal(const LiveGame *live, const LacunaMove *move) {
    Record *record = live->record;
    Refusal *refusal = &record->refusal;
    refusal->text = lacuna_move_text(move, true);
    for (int i = 0; i < move->strand_count; i++) {
        if (move->anchors[i] < record->game->rules.anchors) {
            vertex_set_add(&refusal->vertices, move->anchors[i]);
        }
    }
    if (record->error.code == PROBLEM_AMBIGUOUS || record->error.code == PROBLEM_NO_SHARED_REGION) {
        FaceId regions[LACUNA_MAX_SHARED];
        const int count = lacuna_move_regions(record->game, move, regions);
        if (count > 0) {
            refusal->regions = g_array_new(FALSE, FALSE, sizeof(FaceId));
            g_array_append_vals(refusal->regions, regions, (guint)count);
        }
    }
}

/* Nodes on the same two anchors are listed outward, so each goes in the last region. */
static void aim_outward(const Game *game, LacunaMove *move) {
    FaceId regions[LACUNA_MAX_SHARED];
    if (move->region_number == 0 && lacuna_check_strands(game, move, NULL)) {
        move->region_number = lacuna_move_regions(game, move, regions);
    }
}

static void give_to_owner(const LiveGame *live, const Entry *entry) {
    Game *game = live->record->game;
    if (!record_has_history(live->record)) {
        game->moves[game->move_count - 1].player = entry->player;
    }
}

static bool play_notation(LiveGame *live, const Entry *entry) {
    Record *record = live->record;
    LacunaMove move = *(const LacunaMove *)entry->move;
    if (!record_has_history(live->record)) {
        aim_outward(record->game, &move);
    }
    if (!lacuna_play(record->game, &move, &record->error)) {
        mark_refusal(live, &move);
        return live_fail(live, entry->place);
    }
    give_to_owner(live, entry);
    return true;
}

static bool play_drawn(LiveGame *live, const Entry *entry) {
    Record *record = live->record;
    int strand = -1;
    if (lacuna_draw(record->game, live->tracing, entry->move, &record->refusal, &strand,
                    &record->error)) {
        give_to_owner(live, entry);
        return true;
    }
    const LacunaMove move = drawn_node_move(entry->move);
    mark_refusal(live, &move);
    Place place = entry->place;
    g_autofree char *path = place.path && place.path[0]
                                ? g_strdup_printf("%s.strands[%d]", place.path, strand)
                                : g_strdup_printf("strands[%d]", strand);
    place.path = strand >= 0 ? path : place.path;
    return live_fail(live, place);
}

/* Players take turns, so on a true sheet the first has as many nodes as the second, or one more. */
static void check_node_counts(const LiveGame *live) {
    const Game *game = live->record->game;
    int firsts = 0;
    for (int index = 0; index < game->move_count; index++) {
        firsts += game->moves[index].player == PLAYER_FIRST;
    }
    if (firsts != (game->move_count + 1) / 2) {
        Problem *warning = problem_list_add(live->record->warnings);
        problem_set(warning, PROBLEM_WRONG_NUMBER,
                    "P1 has %d of the nodes and P2 has %d, which taking turns cannot give; check "
                    "for a missing node or a wrong owner",
                    firsts, game->move_count - firsts);
        live_place(live, live_move_place(live, game->move_count - 1), warning);
    }
}

static void warn_if_unfinished(const LiveGame *live) {
    if (live->record->ending == ENDING_NONE) {
        Problem *warning = problem_list_add(live->record->warnings);
        problem_set(warning, PROBLEM_IGNORED_TEXT,
                    "play could go on, so this score earns nobody a point; if the game stopped "
                    "here, add \"end\" after the last move");
        live_place(live, live->header.place, warning);
    }
}

static bool check_claim(LiveGame *live) {
    Record *record = live->record;
    const Claim *claim = &live->header;
    check_node_counts(live);
    if (!claim->given) {
        return true;
    }
    const int first = lacuna_score(record->game, PLAYER_FIRST);
    const int second = lacuna_score(record->game, PLAYER_SECOND);
    const int *said = claim->report.score;
    if (claim->report.has_score && (said[0] != first || said[1] != second)) {
        problem_set(
            &record->error, PROBLEM_WRONG_RESULT,
            "the record says %d-%d, but the board shows %d-%d%s", said[0], said[1], first, second,
            said[0] == second && said[1] == first ? "; the first player's score comes first" : "");
    } else if (!claim->report.has_score && claim->winner != record->winner) {
        g_autofree char *result = record_result_text(record);
        problem_set(&record->error, PROBLEM_WRONG_RESULT, "the moves give another result: %s",
                    result);
    } else {
        warn_if_unfinished(live);
        return true;
    }
    return live_place(live, claim->place, &record->error);
}

const LiveForms LACUNA_FORMS = {
    .notation = {.begin = begin_notation, .play = play_notation, .check_claim = check_claim},
    .drawn = {.begin = begin_drawn, .play = play_drawn, .check_claim = check_claim}};
