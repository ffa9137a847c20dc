/* The worker's side of an errand. */
#include "engine/record/entries.h"
#include "engine/record/forms.h"
#include "engine/record/writer.h"
#include "engine/route/route.h"
#include "studio/errand.h"
#include "studio/state.h"
#include "studio/view.h"

enum { MOST_WAYS = 48, MOST_ARM_PAIRS = 16, MOST_RESULT_BYTES = 8 << 20 };

typedef struct {
    const json_t *order;
    bool is_afresh;
    LiveGame *live;
    Refusal refusal;
    Problem problem;
} Desk;

static json_t *whole_record(Desk *desk) {
    const Record *record = live_record(desk->live);
    g_autoptr(Drawing) straight = record_own_drawing(record);
    g_autofree char *text = record_to_json(record, straight ? straight : record->strokes);
    if (!text) {
        problem_set(&desk->problem, PROBLEM_TOO_CLOSE, "these lines are too crowded to be moved");
    }
    return text ? json_pack("{so}", "record", json_loads(text, 0, NULL)) : NULL;
}

static bool play_move(Desk *desk, RoomMade *room) {
    const Game *game = live_game(desk->live);
    const char *typed = json_string_value(json_object_get(desk->order, "typed"));
    Hand hand = {{0}};
    json_unpack(json_object_get(desk->order, "hand"), "[ii]", &hand.tokens[0], &hand.tokens[1]);
    if (typed) {
        g_auto(Entry) entry = {0};
        g_autofree void *exact =
            entry_from_text(typed, &game->rules, &entry, &desk->problem)
                ? route_read(game, &entry, hand, &desk->refusal, &desk->problem)
                : NULL;
        return exact && (desk->is_afresh ? route_afresh : route_play)(desk->live, exact, room,
                                                                      &desk->problem);
    }
    const Opponent level = (Opponent)json_integer_value(json_object_get(desk->order, "level"));
    Random random =
        random_new((uint64_t)json_integer_value(json_object_get(desk->order, "seed")),
                   (uint64_t)json_integer_value(json_object_get(desk->order, "attempt")));
    hand = hand.tokens[0] ? hand : play_draw(game, &random);
    if (desk->is_afresh) {
        g_autofree void *chosen = play_choose(game, hand, play_skill(game, level), &random);
        return route_afresh(desk->live, chosen, room, &desk->problem);
    }
    return route_play_computer(desk->live, hand, play_skill(game, level), &random, room,
                               &desk->problem);
}

static json_t *draw_move(Desk *desk) {
    RoomMade room = ROOM_FOUND;
    if (!play_move(desk, &room)) {
        return NULL;
    }
    const Record *record = live_record(desk->live);
    const Move *last = &record->game->moves[record->game->move_count - 1];
    g_autoptr(json_t) move =
        game_rules(record->kind)->json->write_move(record, record->strokes, last);
    if (json_object_get(desk->order, "trial")) {
        json_object_del(move, "drew"); /* which a client may not send back */
        const Theme theme = view_theme();
        return state_of_trial(desk->live, move, room != ROOM_FOUND, &theme);
    }
    return room == ROOM_FOUND ? json_pack("{sO}", "move", move) : whole_record(desk);
}

/* `arms` may be NULL. */
static bool names_arms(const char *text, const json_t *arms) {
    g_auto(GStrv) words = g_regex_split_simple("\\W", text, 0, 0);
    for (size_t i = 0; i < json_array_size(arms); i++) {
        const char *arm = json_string_value(json_array_get(arms, i));
        if (!arm || !g_strv_contains((const char *const *)words, arm)) {
            return false;
        }
    }
    return true;
}

static json_t *list_ways(const Desk *desk, const json_t *ends) {
    VertexSet set = {0};
    for (size_t i = 0; i < json_array_size(ends); i++) {
        vertex_set_add(&set, (VertexId)json_number_value(json_array_get(ends, i)));
    }
    const json_t *arms = json_object_get(desk->order, "arms");
    const int most = json_array_size(arms) ? MOST_WAYS * MOST_ARM_PAIRS : MOST_WAYS;
    g_autoptr(GArray) choices = route_choices(live_game(desk->live), &set, most);
    json_t *ways = json_array();
    for (guint i = 0; i < choices->len && json_array_size(ways) < MOST_WAYS; i++) {
        const MoveChoice *choice = &g_array_index(choices, MoveChoice, i);
        if (names_arms(choice->text, arms)) {
            json_array_append_new(ways, json_pack("{ss ss si}", "text", choice->text, "words",
                                                  choice->words, "region", choice->region));
        }
    }
    return json_pack("{so}", "ways", ways);
}

static json_t *carry_out(Desk *desk) {
    RoomMade room = ROOM_FOUND;
    if (json_object_get(desk->order, "room")) {
        const bool is_made = desk->is_afresh ? route_afresh(desk->live, NULL, &room, &desk->problem)
                                             : route_make_room(desk->live, &room, &desk->problem);
        return is_made ? whole_record(desk) : NULL;
    }
    const json_t *ends = json_object_get(desk->order, "ends");
    return ends ? list_ways(desk, ends) : draw_move(desk);
}

static void run_errand(GBytes *input, JobLine *line) {
    g_autoptr(json_t) order =
        json_loadb(g_bytes_get_data(input, NULL), g_bytes_get_size(input), 0, NULL);
    Desk desk = {.order = order, .is_afresh = json_is_true(json_object_get(order, "afresh"))};
    desk.live = script_replay(json_string_value(json_object_get(order, "record")), &desk.problem);
    g_autoptr(json_t) result = desk.live ? carry_out(&desk) : NULL;
    result = result ? result : state_of_refusal(&desk.refusal, &desk.problem);
    g_autofree char *text = compact_json(result);
    job_send(line, 'R', text, strlen(text));
    live_free(desk.live);
    refusal_clear(&desk.refusal);
    problem_clear(&desk.problem);
}

const JobKind DRAWING_JOB = {"drawing", LANE_LINES, 20, 512, MOST_RESULT_BYTES, run_errand};
const JobKind TURN_JOB = {"turn", LANE_MOVES, 30, 768, MOST_RESULT_BYTES, run_errand};
const JobKind HINT_JOB = {"hint", LANE_SEARCHES, 30, 768, MOST_RESULT_BYTES, run_errand};
