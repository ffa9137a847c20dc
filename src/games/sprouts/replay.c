#include "engine/record/replay.h"

#include "games/sprouts/drawn.h"
#include "games/sprouts/resolve.h"

static bool begin_notation(Replay *replay) {
    replay->record->game = sprouts_new(&replay->transcript->rules);
    return true;
}

static const Entry *standing_entry(const Replay *replay, int index) {
    return replay->standing->pdata[index];
}

static void mark_refusal(Record *record, const WrittenMove *move) {
    const VertexId named[] = {move->from.spot, move->to.spot, move->has_at ? move->at : NO_VERTEX};
    const bool blames_lives =
        record->error.code == PROBLEM_NO_LIVES && move->from.spot != move->to.spot;
    for (VertexId spot = 0; spot < record->game->map->vertex_count; spot++) {
        const bool is_named = spot == named[0] || spot == named[1] || spot == named[2];
        const bool is_listed =
            record->error.code == PROBLEM_BAD_ENCLOSURE && vertex_set_has(&move->list, spot);
        if ((is_named && (!blames_lives || sprouts_spot_lives(record->game, spot) == 0)) ||
            is_listed) {
            vertex_set_add(&record->refusal.vertices, spot);
        }
    }
    record->refusal.text = written_move_text(move);
}

static void warn_of_guess(const Replay *replay, int index, const char *reason) {
    const Entry *entry = standing_entry(replay, index);
    g_autofree char *text = written_move_text(entry->move);
    Problem *warning = problem_list_add(replay->record->warnings);
    problem_set(warning, PROBLEM_GUESSED_READING, "%s %s", text, reason);
    warning->move = index + 1;
    transcript_place(replay->transcript, entry->place, warning);
}

static void warn_of_guesses(const Replay *replay, const WrittenMove *moves, int guessed_move) {
    int flagged = 0;
    const int count = replay->record->game->move_count;
    while (flagged < count && !moves[flagged].from.flagged && !moves[flagged].to.flagged) {
        flagged++;
    }
    if (flagged < count) {
        warn_of_guess(replay, flagged,
                      "has a !, which does not say exactly which corner is meant, so it is read as "
                      "if it had none; write a or b there to be exact");
    }
    if (guessed_move >= 0 && guessed_move != flagged) {
        warn_of_guess(replay, guessed_move,
                      "can be drawn in ways that play differently, so one was chosen; a fuller "
                      "list, an @ or the marks a, b, L and R would settle it");
    }
}

static void keep_written(Record *record, const WrittenMove *moves) {
    record->written = g_new0(char *, record->game->move_count + 1);
    for (int index = 0; index < record->game->move_count; index++) {
        record->written[index] = written_move_text(&moves[index]);
    }
}

static bool settle_notation(Replay *replay, bool is_final) {
    Record *record = replay->record;
    const int count = (int)replay->standing->len;
    g_autofree WrittenMove *moves = g_new0(WrittenMove, count + 1);
    for (int index = 0; index < count; index++) {
        moves[index] = *(const WrittenMove *)standing_entry(replay, index)->move;
    }
    if (!is_final && sprouts_extend(record->game, moves, count)) {
        return true;
    }
    /* Moves that were taken back share one allowance; those that stand have their own. */
    int own_positions = RESOLVE_POSITIONS;
    const ResolveRequest request = {&replay->transcript->rules,
                                    moves,
                                    count,
                                    is_final ? replay_named_winner(replay) : NOBODY,
                                    !is_final,
                                    is_final ? &own_positions : &replay->positions_left};
    Resolution resolution;
    const bool legal = sprouts_resolve(&request, &resolution, &record->error);
    game_free(record->game);
    record->game = resolution.game;
    if (is_final || !legal) {
        keep_written(record, moves);
        warn_of_guesses(replay, moves, legal ? resolution.guessed_move : -1);
    }
    if (legal) {
        return true;
    }
    const int at_fault = MIN(record->game->move_count, count - 1);
    mark_refusal(record, &moves[at_fault]);
    return replay_fail(replay, standing_entry(replay, at_fault)->place);
}

static bool begin_drawn(Replay *replay) {
    const Transcript *transcript = replay->transcript;
    const Point *spots = &g_array_index(transcript->start_spots, Point, 0);
    int at_fault = 0;
    if (!sprouts_check_start(&transcript->rules, spots, &at_fault, &replay->record->error)) {
        g_autofree char *path = g_strdup_printf("spots[%d]", at_fault);
        Place place = transcript->start_place;
        place.path = path;
        return replay_fail(replay, place);
    }
    replay->record->game = sprouts_new(&transcript->rules);
    replay->tracing = sprouts_tracing_new(&transcript->rules, spots);
    return true;
}

static bool play_drawn(Replay *replay, const Entry *entry) {
    Record *record = replay->record;
    return sprouts_draw(record->game, replay->tracing, entry->move, &record->refusal,
                        &record->error) ||
           replay_fail(replay, entry->place);
}

static bool check_winner(Replay *replay, Player claimed, Place place) {
    static const char *const NAMES[] = {
        [PLAYER_FIRST] = "the first player (I)", [PLAYER_SECOND] = "the second player (II)"};
    Record *record = replay->record;
    if (claimed == NOBODY || claimed == record->winner) {
        return true;
    }
    problem_set(&record->error, PROBLEM_WRONG_RESULT, "the record says that %s won, but %s did",
                NAMES[claimed], NAMES[record->winner]);
    if (record->ending == ENDING_NO_MOVE) {
        problem_append(&record->error, ": no move is left, and whoever draws the last line %s",
                       record->game->rules.misere ? "loses" : "wins");
    }
    return transcript_place(replay->transcript, place, &record->error);
}

static bool check_claim(Replay *replay) {
    const Claim *header = &replay->transcript->claim;
    return (!replay->claim || check_winner(replay, replay->claim->player, replay->claim->place)) &&
           check_winner(replay, header->winner, header->place);
}

const ReplayForm SPROUTS_REPLAYS[2] = {{begin_notation, NULL, settle_notation, check_claim},
                                       {begin_drawn, play_drawn, NULL, check_claim}};
