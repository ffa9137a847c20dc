#include "engine/record/replay.h"

#include "games/lacuna/drawn.h"
#include "games/lacuna/notation.h"

static LacunaMove move_of(const Transcript *transcript, const Entry *entry) {
    return transcript->is_drawn ? drawn_node_move(entry->move) : *(const LacunaMove *)entry->move;
}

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

static bool begin_notation(Replay *replay) {
    const Transcript *transcript = replay->transcript;
    replay->record->game = lacuna_new(&transcript->rules);
    RuleSet quick;
    const Entry *first = transcript->rules_assumed && rules_built_in("quick", &quick, NULL)
                             ? first_move_of_a_quick_game(transcript, &quick)
                             : NULL;
    if (first) {
        Problem *warning = problem_list_add(replay->record->warnings);
        problem_set(warning, PROBLEM_GUESSED_RULES,
                    "with no Rules line this is read as a standard game, but it looks like a quick "
                    "one; add \"Rules: quick\" or \"Rules: standard\"");
        transcript_place(transcript, first->place, warning);
    }
    return true;
}

static bool begin_drawn(Replay *replay) {
    replay->record->game = lacuna_new(&replay->transcript->rules);
    replay->tracing = lacuna_tracing_new(&replay->transcript->rules);
    return true;
}

static void mark_refusal(const Replay *replay, const LacunaMove *move) {
    Record *record = replay->record;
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

static void give_to_owner(const Replay *replay, const Entry *entry) {
    Game *game = replay->record->game;
    if (replay->transcript->is_sheet) {
        game->moves[game->move_count - 1].player = entry->player;
    }
}

static bool play_notation(Replay *replay, const Entry *entry) {
    Record *record = replay->record;
    LacunaMove move = move_of(replay->transcript, entry);
    if (replay->transcript->is_sheet) {
        aim_outward(record->game, &move);
    }
    if (!lacuna_play(record->game, &move, &record->error)) {
        mark_refusal(replay, &move);
        return replay_fail(replay, entry->place);
    }
    give_to_owner(replay, entry);
    return true;
}

static bool play_drawn(Replay *replay, const Entry *entry) {
    Record *record = replay->record;
    int strand = -1;
    if (lacuna_draw(record->game, replay->tracing, entry->move, &record->refusal, &strand,
                    &record->error)) {
        give_to_owner(replay, entry);
        return true;
    }
    const LacunaMove move = move_of(replay->transcript, entry);
    mark_refusal(replay, &move);
    g_autofree char *path = g_strdup_printf("%s.strands[%d]", entry->place.path, strand);
    Place place = entry->place;
    place.path = strand >= 0 ? path : place.path;
    return replay_fail(replay, place);
}

/* Players take turns, so on a true sheet the first has as many nodes as the second, or one more. */
static void check_node_counts(const Replay *replay) {
    const Game *game = replay->record->game;
    int firsts = 0;
    for (int index = 0; index < game->move_count; index++) {
        firsts += game->moves[index].player == PLAYER_FIRST;
    }
    if (firsts != (game->move_count + 1) / 2) {
        const Entry *last = replay->standing->pdata[game->move_count - 1];
        Problem *warning = problem_list_add(replay->record->warnings);
        problem_set(warning, PROBLEM_WRONG_NUMBER,
                    "P1 has %d of the nodes and P2 has %d, which taking turns cannot give; check "
                    "for a missing node or a wrong owner",
                    firsts, game->move_count - firsts);
        transcript_place(replay->transcript, last->place, warning);
    }
}

static bool check_claim(Replay *replay) {
    Record *record = replay->record;
    const Claim *claim = &replay->transcript->claim;
    const int first = lacuna_score(record->game, PLAYER_FIRST);
    const int second = lacuna_score(record->game, PLAYER_SECOND);
    check_node_counts(replay);
    if (!claim->given || (claim->score[0] == first && claim->score[1] == second)) {
        return true;
    }
    const bool is_swapped = claim->score[0] == second && claim->score[1] == first;
    problem_set(&record->error, PROBLEM_WRONG_RESULT,
                "the record says %d-%d, but the board shows %d-%d%s", claim->score[0],
                claim->score[1], first, second,
                is_swapped ? "; the first player's score comes first" : "");
    return transcript_place(replay->transcript, claim->place, &record->error);
}

const ReplayForm LACUNA_REPLAYS[2] = {{begin_notation, play_notation, NULL, check_claim},
                                      {begin_drawn, play_drawn, NULL, check_claim}};
