#include "studio/action.h"

#include "base/words.h"
#include "engine/record/entries.h"
#include "studio/draws.h"

/* So that what is stored is short, and is exactly what was judged. */
static void snap_to_grid(json_t *value) {
    const double farthest = 100.0 * BOARD_UNITS;
    for (size_t i = 0; i < json_array_size(value); i++) {
        json_t *element = json_array_get(value, i);
        const double units = CLAMP(json_number_value(element), -farthest, farthest);
        if (json_is_number(element)) {
            json_array_set_new(value, i, json_units(coord_from_units(units)));
        } else {
            snap_to_grid(element);
        }
    }
    for (void *each = json_object_iter(value); each; each = json_object_iter_next(value, each)) {
        snap_to_grid(json_object_iter_value(each));
    }
}

static bool check_no_draw(json_t *object, Problem *problem) {
    return !json_member(&(JsonStep){.value = object}, "drew").value ||
           problem_set(problem, PROBLEM_SYNTAX,
                       "the studio draws the tokens, so a move cannot say what it drew");
}

static bool read_drawn(const OpenGame *game, json_t *move, Problem *problem) {
    if (!check_no_draw(move, problem)) {
        return false;
    }
    snap_to_grid(move);
    const Hand hand = draws_hand(&game->kept, game->live);
    if (hand.tokens[0]) {
        json_object_set_new(move, "drew", hand_json(hand));
    }
    return true;
}

/* The two actions that no record has. */
static bool read_own_word(const json_t *move, Action *action, Problem *problem) {
    const json_t *redo = json_object_get(move, "redo");
    const double count = json_is_true(redo) ? 1 : json_number_value(redo);
    action->kind = redo ? DO_REDO : DO_ROOM;
    action->count = (int)CLAMP(count, 0, WORDS_HUGE);
    return (json_object_size(move) == 1 && (redo ? count >= 1 && count == floor(count)
                                                 : json_is_true(json_object_get(move, "room")))) ||
           problem_set(problem, PROBLEM_SYNTAX,
                       redo ? "write {\"redo\": 1}, or a larger number" : "write {\"room\": true}");
}

static bool read_entry(const OpenGame *game, json_t *move, Entry *entry, Problem *problem) {
    const RuleSet *rules = &live_game(game->live)->rules;
    if (json_is_string(move)) {
        return entry_from_text(json_string_value(move), rules, entry, problem);
    }
    if (!json_is_object(move)) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "move must be a drawn move, or text in notation");
    }
    return entry_from_json(move, rules, entry, problem);
}

bool action_read(const OpenGame *game, json_t *body, Action *action, Problem *problem) {
    static const ActionKind KINDS[] = {
        [ENTRY_UNDO] = DO_UNDO, [ENTRY_RESIGN] = DO_RESIGN, [ENTRY_END] = DO_END};
    json_t *move = json_object_get(body, "move");
    *action = (Action){.kind = json_is_string(move) ? DO_TYPED : DO_DRAWN, .move = move};
    if (json_object_get(move, "redo") || json_object_get(move, "room")) {
        return read_own_word(move, action, problem);
    }
    g_auto(Entry) entry = {0};
    const int turn = game->kept.script.standing + 1;
    if (!read_entry(game, move, &entry, problem)) {
        return false;
    }
    if (entry.player != NOBODY) {
        return problem_set(problem, PROBLEM_SYNTAX, "a move here names no player and no winner");
    }
    if (entry.kind != ENTRY_MOVE) {
        *action = (Action){KINDS[entry.kind], move, entry.undo_count};
        return true;
    }
    if (entry.is_numbered && entry.turn != turn) {
        return problem_set(problem, PROBLEM_WRONG_NUMBER, "this is turn %d, but it is numbered %d",
                           turn, entry.turn);
    }
    if (turn > MOST_GAME_MOVES) {
        return problem_set(problem, PROBLEM_LIMIT,
                           "a game on a screen has at most %d moves, so end this one",
                           MOST_GAME_MOVES);
    }
    return check_no_draw(body, problem) &&
           (action->kind == DO_TYPED || read_drawn(game, move, problem));
}

static bool apply_json(LiveGame *live, json_t *move, Refusal *refusal, Problem *problem) {
    g_auto(Entry) entry = {0};
    return entry_from_json(move, &live_game(live)->rules, &entry, problem) &&
           live_apply(live, &entry, refusal, problem);
}

bool action_draw(LiveGame *live, json_t *move, Refusal *refusal, Problem *problem) {
    if (!apply_json(live, move, refusal, problem)) {
        return false;
    }
    const Drawing *drawing = live_drawing(live);
    int points = 0;
    for (EdgeId edge = 0; edge < drawing->edge_count; edge++) {
        points += drawing->edges[edge].count;
    }
    if (points > MOST_GAME_POINTS) {
        live_undo(live, 1, NULL);
        return problem_set(
            problem, PROBLEM_LIMIT,
            "a game's lines hold at most %d points, so draw a plainer one or type the move",
            MOST_GAME_POINTS);
    }
    return true;
}

/* Against the computer, undo and redo both go on to the player's own turn. */
static bool undo(OpenGame *game, int count, Problem *problem) {
    Script *script = &game->kept.script;
    if (count <= script->standing &&
        player_of_turn(script->standing - count) == kept_computer(&game->kept)) {
        if (++count > script->standing) {
            return problem_set(problem, PROBLEM_NOTHING_TO_UNDO,
                               "the computer's first move cannot be taken back");
        }
    }
    if (!live_undo(game->live, count, problem)) {
        return false;
    }
    script->standing -= count;
    g_clear_pointer(&script->ending, g_free);
    return true;
}

static bool redo(OpenGame *game, int count, Problem *problem) {
    Script *script = &game->kept.script;
    const int spare = (int)script->moves->len - script->standing;
    if (count > spare) {
        return problem_set(problem, PROBLEM_NOTHING_TO_UNDO,
                           spare ? "there are not that many moves to play again"
                                 : "there is no move to play again");
    }
    count +=
        count < spare && player_of_turn(script->standing + count) == kept_computer(&game->kept);
    for (int done = 0; done < count; done++) {
        g_autoptr(json_t) move = json_loads(script->moves->pdata[script->standing + done], 0, NULL);
        if (!apply_json(game->live, move, NULL, problem)) {
            live_undo(game->live, done, NULL); /* refused, and harmless, when that is none */
            return false;
        }
    }
    script->standing += count;
    return true;
}

static bool finish(OpenGame *game, json_t *ending, Problem *problem) {
    g_autoptr(json_t) entry = ending;
    if (!apply_json(game->live, entry, NULL, problem)) {
        return false;
    }
    game->kept.script.ending = compact_json(entry);
    return true;
}

bool action_apply(OpenGame *game, const Action *action, Player actor, Refusal *refusal,
                  Problem *problem) {
    switch (action->kind) {
    case DO_UNDO:
        return undo(game, action->count, problem);
    case DO_REDO:
        return redo(game, action->count, problem);
    case DO_RESIGN:
        return finish(
            game,
            json_pack("{so}", "resign",
                      actor == live_to_move(game->live) ? json_true() : json_integer(actor)),
            problem);
    case DO_END:
        return finish(game, json_pack("{sb}", "end", true), problem);
    default:
        if (!action_draw(game->live, action->move, refusal, problem)) {
            return false;
        }
        script_add(&game->kept.script, action->move);
        return true;
    }
}

bool action_adopt(OpenGame *game, const json_t *result, Problem *problem) {
    json_t *move = json_object_get(result, "move");
    if (move) {
        if (!apply_json(game->live, move, NULL, problem)) {
            return false;
        }
        script_add(&game->kept.script, move);
        return true;
    }
    g_auto(KeptGame) redrawn = {0};
    g_autoptr(json_t) record = json_copy(json_object_get(result, "record"));
    script_read(&redrawn.script, record);
    g_autofree char *text = script_text(&redrawn.script);
    LiveGame *live = script_replay(text, problem);
    if (!live) {
        return false;
    }
    const Script old = game->kept.script;
    game->kept.script = redrawn.script;
    redrawn.script = old;
    live_free(game->live);
    game->live = live;
    return true;
}
