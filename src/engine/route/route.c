/* Tries ever greater changes to the picture, until the referee reads it as the game that is meant.
 */
#include "engine/route/router.h"

#include "engine/game/house_rules.h"
#include "engine/layout/layout.h"
#include "engine/live/live_form.h"
#include "engine/record/entries.h"
#include "engine/record/forms.h"
#include "engine/record/writer.h"

#include <string.h>

/* In units. A line that would pass any nearer to another is legal, but could not be followed. */
static const double LEAST_GAP = 0.15;
/* How far older lines part: from each other while a new one makes its own room, and in general. */
static const double NUDGING_RANGE = 1;
static const double EASING_RANGE = 5;

/* A picture with more points than this is cheaper to lay out afresh. */
enum { MOST_POINTS = 60000, EASINGS = 3 };

/* The computer stops after so many different moves, or so many that it had thought of before. */
enum { MOST_THOUGHTS = 8, MOST_REPEATS = 4 };

static gboolean is_same_game(const void *one, const void *other) {
    const Game *first = one;
    const Game *second = other;
    const size_t darts = 2 * (size_t)first->map->edge_count;
    return planar_digest(first->map) == planar_digest(second->map) &&
           first->move_count == second->move_count &&
           (first->move_count == 0 ||
            (memcmp(first->moves, second->moves, sizeof(Move) * (size_t)first->move_count) == 0 &&
             memcmp(first->map->darts, second->map->darts, sizeof(PlanarDart) * darts) == 0));
}

/* The live game's record, as it would be with another position. It borrows everything. */
static Record record_with(const LiveGame *live, const Game *game) {
    Record record = *live_record(live);
    record.game = (Game *)game;
    return record;
}

static bool play_last_move(LiveGame *live, const Game *game, const Drawing *drawing) {
    const Record record = record_with(live, game);
    g_autoptr(json_t) json =
        game_rules(record.kind)
            ->json->write_move(&record, drawing, &game->moves[game->move_count - 1]);
    g_auto(Entry) entry = {0};
    if (!entry_from_json(json, &game->rules, &entry, NULL) ||
        !live_apply(live, &entry, NULL, NULL)) {
        return false;
    }
    if (!is_same_game(live_game(live), game)) {
        live_undo(live, 1, NULL);
        return false;
    }
    return true;
}

static bool has_same_distances(const RuleSet *first, const RuleSet *second) {
    return first->reach == second->reach && first->clearance == second->clearance &&
           first->min_length == second->min_length;
}

/* Replays the whole game from a record with these lines, and takes its place. */
static bool play_again(LiveGame *live, const Game *game, const Drawing *drawing, RoomMade room) {
    const Record record = record_with(live, game);
    g_autofree char *json = record_to_json(&record, drawing);
    g_autoptr(Transcript) transcript = json ? transcript_from_text(record.file, json, NULL) : NULL;
    g_autoptr(LiveGame) again = transcript ? live_open(transcript, NULL) : NULL;
    if (!again || !is_same_game(live_game(again), game) ||
        (room == ROOM_EASED && !has_same_distances(&live_game(again)->rules, &game->rules))) {
        return false;
    }
    const LiveGame old = *live;
    *live = *again;
    *again = old;
    return true;
}

static Drawing *own_drawing(const LiveGame *live) {
    const Drawing *strokes = live_drawing(live);
    int points = 0;
    for (EdgeId edge = 0; edge < strokes->edge_count; edge++) {
        points += strokes->edges[edge].count;
    }
    return points <= MOST_POINTS ? record_own_drawing(live_record(live)) : NULL;
}

static Drawing *eased(const Game *game, const Drawing *drawing, double range) {
    g_autoptr(Drawing) result =
        game_rules(game->rules.kind)->router->draw(&(Commission){game, drawing, range, 0});
    return result && drawing_verify(result, game->map, NULL) ? g_steal_pointer(&result) : NULL;
}

static bool draw_move(LiveGame *live, const Game *after, const Drawing *older, RoomMade room) {
    Commission commission = {after, older, room == ROOM_EASED ? NUDGING_RANGE : 0, 0};
    g_autoptr(Drawing) drawing = game_rules(after->rules.kind)->router->draw(&commission);
    if (!drawing || commission.narrowest < LEAST_GAP) {
        return false;
    }
    return room == ROOM_FOUND ? play_last_move(live, after, drawing)
                              : play_again(live, after, drawing, room);
}

static RoomMade draw_with_room(LiveGame *live, const Game *after, const Drawing *own) {
    g_autoptr(Drawing) older = own ? drawing_copy(own) : NULL;
    for (int easing = 0; older && !draw_move(live, after, older, ROOM_EASED); easing++) {
        g_autoptr(Drawing) cramped = older;
        older = easing < EASINGS ? eased(live_game(live), cramped, EASING_RANGE) : NULL;
    }
    return older ? ROOM_EASED : ROOM_REDRAWN;
}

static bool finish(LiveGame *live, const Game *game, RoomMade made, RoomMade *room,
                   Problem *problem) {
    if (room) {
        *room = made;
    }
    if (made != ROOM_REDRAWN) {
        return true;
    }
    g_autoptr(Drawing) fresh = layout_game(game, problem);
    return fresh && (play_again(live, game, fresh, made) ||
                     problem_set(problem, PROBLEM_LIMIT, "this game has too many lines to draw"));
}

static bool check_drawn(const LiveGame *live, Problem *problem) {
    return (live_drawing(live) && record_has_history(live_record(live))) ||
           problem_set(problem, PROBLEM_SYNTAX, "this game was not drawn move by move");
}

/* The position after a move, or NULL when it may not be played. */
static Game *position_after(const LiveGame *live, const void *move, Problem *problem) {
    g_autoptr(LiveGame) written = live_resume(live_game(live));
    return check_drawn(live, problem) && live_check(live, &(Entry){.kind = ENTRY_MOVE}, problem) &&
                   live_play(written, move, problem)
               ? live_take_game(g_steal_pointer(&written))
               : NULL;
}

bool route_play(LiveGame *live, const void *move, RoomMade *room, Problem *problem) {
    g_autoptr(Game) after = position_after(live, move, problem);
    if (!after) {
        return false;
    }
    g_autoptr(Drawing) own = own_drawing(live);
    const bool fits = own && draw_move(live, after, own, ROOM_FOUND);
    return finish(live, after, fits ? ROOM_FOUND : draw_with_room(live, after, own), room, problem);
}

bool route_play_computer(LiveGame *live, Hand hand, Skill skill, Random *random, RoomMade *room,
                         Problem *problem) {
    if (!check_drawn(live, problem)) {
        return false;
    }
    g_autoptr(Drawing) own = own_drawing(live);
    g_autoptr(GPtrArray) tried = g_ptr_array_new_with_free_func((GDestroyNotify)game_free);
    for (int repeats = 0; tried->len < MOST_THOUGHTS && repeats < MOST_REPEATS;) {
        g_autofree void *move = play_choose(live_game(live), hand, skill, random);
        g_autoptr(Game) after = position_after(live, move, problem);
        if (!after) {
            return false;
        }
        if (g_ptr_array_find_with_equal_func(tried, after, is_same_game, NULL)) {
            repeats++;
        } else if (own && draw_move(live, after, own, ROOM_FOUND)) {
            return finish(live, after, ROOM_FOUND, room, problem);
        } else {
            g_ptr_array_add(tried, g_steal_pointer(&after));
        }
    }
    return finish(live, tried->pdata[0], draw_with_room(live, tried->pdata[0], own), room, problem);
}

bool route_make_room(LiveGame *live, RoomMade *room, Problem *problem) {
    if (!check_drawn(live, problem)) {
        return false;
    }
    g_autoptr(Game) game = game_copy(live_game(live));
    g_autoptr(Drawing) own = own_drawing(live);
    bool is_eased = false;
    for (int attempt = 0; own && !is_eased && attempt < EASINGS; attempt++) {
        g_autoptr(Drawing) drawing = eased(game, own, EASING_RANGE / (1 + attempt / 2.0));
        is_eased = drawing && play_again(live, game, drawing, ROOM_EASED);
    }
    return finish(live, game, is_eased ? ROOM_EASED : ROOM_REDRAWN, room, problem);
}

bool route_afresh(LiveGame *live, const void *move, RoomMade *room, Problem *problem) {
    if (!check_drawn(live, problem)) {
        return false;
    }
    g_autoptr(Game) game = move ? position_after(live, move, problem) : game_copy(live_game(live));
    return game && finish(live, game, ROOM_REDRAWN, room, problem);
}

bool route_check_size(const RuleSet *rules, Problem *problem) {
    const GameRules *game = game_rules(rules->kind);
    const HouseRule *count = game->settings->count;
    if ((count->field == HOUSE_SPOTS ? rules->spots : rules->anchors) > game->router->most_count) {
        return problem_set(problem, PROBLEM_LIMIT, "a game on a screen has at most %d %s",
                           game->router->most_count, count->things);
    }
    return !game->settings->bag || rules->tokens.any ||
           token_bag_total(&rules->tokens) <= game->router->most_tokens ||
           problem_set(problem, PROBLEM_LIMIT, "a game on a screen has at most %d tokens",
                       game->router->most_tokens);
}
