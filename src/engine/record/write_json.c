#include "engine/record/writer.h"

#include "engine/geometry/line_index.h"
#include "engine/record/reading.h"
#include "engine/record/unordered.h"

static bool is_taken(const json_t *game, const char *key, GameKind kind) {
    g_autofree char *meant = json_key_meant(key, kind);
    return meant || json_object_get(game, key) || g_str_equal(key, ENTRY_WORDS[ENTRY_RESIGN]) ||
           g_str_equal(key, ENTRY_WORDS[ENTRY_END]);
}

/* JSON has each key once, and some keys of its own, so a note's key may need a number after it. */
static void set_notes(json_t *game, const GArray *notes, GameKind kind) {
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        g_autofree char *stem = g_utf8_strdown(note->key, -1);
        g_autoptr(GString) key = g_string_new(stem);
        for (guint number = i + 2; is_taken(game, key->str, kind); number++) {
            g_string_printf(key, "%s (%u)", stem, number);
        }
        json_object_set_new(game, key->str, json_string(note->value));
    }
}

static json_t *bag_json(const TokenBag *bag) {
    json_t *counts = bag->any ? json_string("any") : json_object();
    for (int value = MIN_TOKEN_VALUE; value <= MAX_ANCHORS; value++) {
        if (bag->count[value] > 0) {
            g_autofree char *key = g_strdup_printf("%d", value);
            json_object_set_new(counts, key, json_integer(bag->count[value]));
        }
    }
    return counts;
}

/* Halves a setting, keeping to the grid, until it is under what the drawing allows. */
static void lower_below(Coord *setting, double allowed_units) {
    while (*setting > 0 && coord_units(*setting) >= allowed_units) {
        *setting = *setting / COORDS_PER_GRID_STEP / 2 * COORDS_PER_GRID_STEP;
    }
}

static void lower_for_move(RuleSet *rules, const Drawing *drawing, const Move *move) {
    const Polyline *halves = &drawing->edges[move->first_edge];
    const Point ends[2] = {halves[0].points[0], polyline_last(&halves[1])};
    lower_below(&rules->min_length,
                polyline_length_units(&halves[0]) + polyline_length_units(&halves[1]));
    for (int half = 0; half < 2; half++) {
        lower_below(&rules->reach,
                    point_distance_units(ends[half], drawing->vertices[move->vertex]));
        g_autoptr(LineIndex) index = line_index_new(&halves[half]);
        for (VertexId spot = 0; spot < move->vertex; spot++) {
            const Point centre = drawing->vertices[spot];
            while (rules->clearance > 0 && !point_equal(centre, ends[0]) &&
                   !point_equal(centre, ends[1]) &&
                   line_index_find_near(index, centre, rules->clearance) >= 0) {
                lower_below(&rules->clearance, coord_units(rules->clearance));
            }
        }
    }
}

static RuleSet lowered_rules(const Record *record, const Drawing *drawing) {
    RuleSet rules = record->game->rules;
    for (VertexId spot = 0; spot < rules.spots; spot++) {
        for (VertexId other = 0; other < spot; other++) {
            lower_below(&rules.clearance,
                        point_distance_units(drawing->vertices[spot], drawing->vertices[other]));
        }
    }
    for (int index = 0; index < record->game->move_count; index++) {
        lower_for_move(&rules, drawing, &record->game->moves[index]);
    }
    return rules;
}

static json_t *starts_json(const Drawing *drawing, int count) {
    json_t *points = json_points(drawing->vertices, 0, count);
    for (VertexId vertex = 0; vertex < count; vertex++) {
        if (drawing_turn(drawing, vertex) != 0) {
            json_array_append_new(json_array_get(points, (size_t)vertex),
                                  json_integer(drawing_turn(drawing, vertex)));
        }
    }
    return points;
}

static void set_board(json_t *game, const Record *record, const Drawing *drawing, bool may_lower) {
    const RuleSet *rules = &record->game->rules;
    const GameSettings *settings = game_rules(record->kind)->settings;
    if (!record_has_history(record)) {
        json_object_set_new(game, "history", json_false());
    }
    if (record->starts_unknown) {
        json_object_set_new(game, "starts", json_string(UNORDERED_VALUE));
    }
    if (settings->count->field == HOUSE_SPOTS) {
        json_object_set_new(game, settings->count->key, starts_json(drawing, rules->spots));
    } else if (rules_are_house(rules)) {
        json_object_set_new(game, settings->count->key, json_integer(rules->anchors));
    }
    if (settings->bag && rules_are_house(rules)) {
        json_object_set_new(game, settings->bag->key, bag_json(&rules->tokens));
    }
    if (settings->has_strokes) {
        const RuleSet written = may_lower ? lowered_rules(record, drawing) : *rules;
        json_object_set_new(game, "reach", json_units(written.reach));
        json_object_set_new(game, "clearance", json_units(written.clearance));
        json_object_set_new(game, "min_length", json_units(written.min_length));
    }
}

/* A sheet's nodes are put in turns as far as they go, for programs that know only of turns. Any
 * other game is in turns already. */
static json_t *moves_json(const Record *record, const Drawing *drawing) {
    const JsonForm *form = game_rules(record->kind)->json;
    json_t *moves = json_array();
    const Game *game = record->game;
    int next[] = {[PLAYER_FIRST] = 0, [PLAYER_SECOND] = 0};
    for (int turn = 0; turn < 2 * game->move_count; turn++) {
        int *index = &next[record->form == FORM_SHEET ? player_of_turn(turn) : PLAYER_FIRST];
        while (*index < game->move_count && record->form == FORM_SHEET &&
               game->moves[*index].player != player_of_turn(turn)) {
            ++*index;
        }
        if (*index < game->move_count) {
            json_array_append_new(moves,
                                  form->write_move(record, drawing, &game->moves[(*index)++]));
        }
    }
    return moves;
}

static bool reads_back(const Record *record, const char *json) {
    g_autoptr(Record) again = record_from_text(record->file, json, NULL);
    return record_is_legal(again) &&
           (record->form == FORM_SHEET ||
            planar_digest(again->game->map) == planar_digest(record->game->map));
}

static char *write_drawn(const Record *record, const Drawing *drawing, bool may_lower) {
    const Headers *headers = &record->headers;
    g_autofree char *result = record_result_header(record);
    json_t *game =
        json_pack("{si ss ss ss* ss* ss* ss* ss*}", "leadlight", DRAWN_FORMAT_VERSION, "game",
                  game_kind_name(record->kind), "rules", record->game->rules.base, "first",
                  headers->first, "second", headers->second, "date", headers->date, "event",
                  headers->event, "result", result);
    if (record->ending == ENDING_REPORTED) {
        json_object_set_new(game, "reported", json_true());
    }
    set_notes(game, headers->notes, record->kind);
    set_board(game, record, drawing, may_lower);
    json_object_set_new(game, "moves", moves_json(record, drawing));
    /* Beside the moves, so that a program that only draws them finds nothing else in the list. But
     * there a number has always been a note. */
    if (record_named_resigner(record) != NOBODY) {
        json_array_append_new(
            json_object_get(game, "moves"),
            json_pack("{si}", record_ending_word(record), record_named_resigner(record)));
    } else if (record_ending_word(record)) {
        json_object_set_new(game, record_ending_word(record), json_true());
    }
    g_autofree char *line = json_take_line(game);
    return reads_back(record, line) ? g_steal_pointer(&line) : NULL;
}

/* A game that was drawn keeps the distances that it was played with, if these lines allow. */
char *record_to_json(const Record *record, const Drawing *drawing) {
    char *json = record->form != FORM_NOTATION ? write_drawn(record, drawing, false) : NULL;
    return json ? json : write_drawn(record, drawing, true);
}
