#include "engine/live/live_form.h"

#include "games/sprouts/drawn.h"
#include "games/sprouts/notation.h"
#include "games/sprouts/resolve.h"

/* The search for a reading starts from the first move, so exact ones are written out for it. */
static bool add_written(LiveGame *live, const Entry *entry) {
    g_auto(GStrv) exact =
        live->loose->len < live->places->len ? sprouts_game_texts(live->record->game) : NULL;
    for (int index = 0; exact && exact[index]; index++) {
        const char *cursor = exact[index];
        WrittenMove move;
        written_move_parse(&cursor, &move, NULL);
        g_array_append_val(live->loose, move);
    }
    g_array_append_vals(live->loose, entry->move, 1);
    return true;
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

static void warn_of_guess(const LiveGame *live, int index, const char *reason) {
    g_autofree char *text = written_move_text(&g_array_index(live->loose, WrittenMove, index));
    Problem *warning = problem_list_add(live->record->warnings);
    problem_set(warning, PROBLEM_GUESSED_READING, "%s %s", text, reason);
    warning->move = index + 1;
    live_place(live, live_move_place(live, index), warning);
}

static void warn_of_guesses(const LiveGame *live, const WrittenMove *moves, int guessed_move) {
    int flagged = 0;
    const int count = live->record->game->move_count;
    while (flagged < count && !moves[flagged].from.flagged && !moves[flagged].to.flagged) {
        flagged++;
    }
    if (flagged < count) {
        warn_of_guess(live, flagged,
                      "has a !, which does not say exactly which corner is meant, so it is read as "
                      "if it had none; write a or b there to be exact");
    }
    if (guessed_move >= 0 && guessed_move != flagged) {
        warn_of_guess(live, guessed_move,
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

static bool settle_notation(LiveGame *live, bool is_final) {
    Record *record = live->record;
    const int count = (int)live->loose->len;
    const WrittenMove *moves = &g_array_index(live->loose, WrittenMove, 0);
    if (!is_final && sprouts_extend(record->game, moves, count)) {
        return true;
    }
    /* Moves that were taken back share one allowance; those that stand have their own. */
    int own_positions = RESOLVE_POSITIONS;
    const ResolveRequest request = {&record->game->rules,
                                    moves,
                                    count,
                                    is_final ? live_named_winner(live) : NOBODY,
                                    !is_final,
                                    is_final ? &own_positions : &live->search_left};
    Resolution resolution;
    const bool legal = sprouts_resolve(&request, &resolution, &record->error);
    game_free(record->game);
    record->game = resolution.game;
    if (is_final || !legal) {
        keep_written(record, moves);
        warn_of_guesses(live, moves, legal ? resolution.guessed_move : -1);
    }
    if (legal) {
        return true;
    }
    const int at_fault = MIN(record->game->move_count, count - 1);
    mark_refusal(record, &moves[at_fault]);
    return live_fail(live, live_move_place(live, at_fault));
}

static bool begin_drawn(LiveGame *live, const Transcript *transcript) {
    const Point *spots = &g_array_index(transcript->start_spots, Point, 0);
    const StrokeStarts starts = {
        "spot", "spots", spots, transcript->rules.spots, transcript->rules.clearance, 0};
    int at_fault = 0;
    if (!stroke_check_starts(&starts, &at_fault, &live->record->error)) {
        g_autofree char *path = g_strdup_printf("spots[%d]", at_fault);
        Place place = transcript->start_place;
        place.path = path;
        return live_fail(live, place);
    }
    live->tracing = sprouts_tracing_new(&transcript->rules, spots);
    return true;
}

static bool play_drawn(LiveGame *live, const Entry *entry) {
    Record *record = live->record;
    return sprouts_draw(record->game, live->tracing, entry->move, &record->refusal,
                        &record->error) ||
           live_fail(live, entry->place);
}

const LiveForms SPROUTS_FORMS = {
    .notation = {.play = add_written,
                 .settle = settle_notation,
                 .loose_bytes = sizeof(WrittenMove),
                 .search_budget = RESOLVE_POSITIONS,
                 .check_claim = live_check_last_line},
    .drawn = {.begin = begin_drawn, .play = play_drawn, .check_claim = live_check_last_line}};
