#include "engine/record/writer.h"

#include "engine/geometry/line_index.h"
#include "engine/record/header_keys.h"
#include "engine/record/json_record.h"
#include "engine/record/json_text.h"
#include "games/lacuna/anchors.h"
#include "games/lacuna/lacuna.h"

#include <string.h>

/* JSON has each key once, and some keys of its own, so a note's key may need a number after it. */
static char *free_key(const char *wanted, GHashTable *taken) {
    char *key = g_utf8_strdown(wanted, -1);
    g_autofree char *stem = g_strdup(key);
    for (int number = (int)g_hash_table_size(taken);
         g_hash_table_contains(taken, key) || header_near_miss(key, DRAWN_KEYS); number++) {
        g_free(key);
        key = g_strdup_printf("%s (%d)", stem, number);
    }
    g_hash_table_add(taken, key);
    return key;
}

static void append_headers(GString *json, const Record *record) {
    const Headers *headers = &record->headers;
    g_autofree char *result = record_result_header(record);
    const char *const named[][2] = {{"first", headers->first},
                                    {"second", headers->second},
                                    {"date", headers->date},
                                    {"event", headers->event},
                                    {"result", result}};
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++) {
        if (named[i][1]) {
            json_text_string(json, named[i][0], named[i][1]);
        }
    }
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(taken, g_strdup("resign"));
    g_hash_table_add(taken, g_strdup("end"));
    for (guint i = 0; i < headers->notes->len; i++) {
        const Note *note = &g_array_index(headers->notes, Note, i);
        json_text_string(json, free_key(note->key, taken), note->value);
    }
}

static void append_points(GString *json, const Polyline *line, int first, int end) {
    for (int i = first; i < end; i++) {
        json_text_point(json, NULL, line->points[i]);
    }
}

static void append_lacuna_board(GString *json, const Record *record,
                                const Drawing *drawing G_GNUC_UNUSED) {
    const RuleSet *rules = &record->game->rules;
    if (!record_has_history(record)) {
        json_text_bool(json, "history", false);
    }
    if (!rules_are_house(rules)) {
        return;
    }
    json_text_int(json, "anchors", rules->anchors);
    json_text_raw(json, "tokens", rules->tokens.any ? "\"any\"" : "{");
    for (int value = MIN_TOKEN_VALUE; value <= MAX_ANCHORS; value++) {
        if (rules->tokens.count[value] > 0) {
            g_autofree char *key = g_strdup_printf("%d", value);
            json_text_int(json, key, rules->tokens.count[value]);
        }
    }
    g_string_append(json, rules->tokens.any ? "" : "}");
}

static void append_node(GString *json, const Record *record, const Drawing *drawing,
                        const Move *move) {
    json_text_point(json, "node", drawing->vertices[move->vertex]);
    if (!record_has_history(record)) {
        json_text_int(json, "player", move->player == PLAYER_FIRST ? 1 : 2);
    }
    if (move->drew[0] != 0) {
        json_text_raw(json, "drew", "[");
        for (int i = 0; i < 2 && move->drew[i] != 0; i++) {
            json_text_int(json, NULL, move->drew[i]);
        }
        g_string_append_c(json, ']');
    }
    json_text_raw(json, "strands", "[");
    for (EdgeId edge = move->first_edge; edge < move->first_edge + move->edge_count; edge++) {
        const AnchorName name = anchor_name(planar_target(record->game->map, edge_dart(edge)));
        json_text_raw(json, NULL, "{");
        json_text_string(json, "to", name.text);
        json_text_raw(json, "path", "[");
        append_points(json, &drawing->edges[edge], 1, drawing->edges[edge].count - 1);
        g_string_append(json, "]}");
    }
    g_string_append_c(json, ']');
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

static void append_sprouts_board(GString *json, const Record *record, const Drawing *drawing) {
    RuleSet rules = record->game->rules;
    json_text_raw(json, "spots", "[");
    for (VertexId spot = 0; spot < rules.spots; spot++) {
        json_text_point(json, NULL, drawing->vertices[spot]);
        for (VertexId other = 0; other < spot; other++) {
            lower_below(&rules.clearance,
                        point_distance_units(drawing->vertices[spot], drawing->vertices[other]));
        }
    }
    g_string_append_c(json, ']');
    for (int index = 0; index < record->game->move_count; index++) {
        lower_for_move(&rules, drawing, &record->game->moves[index]);
    }
    json_text_units(json, "reach", rules.reach);
    json_text_units(json, "clearance", rules.clearance);
    json_text_units(json, "min_length", rules.min_length);
}

static void append_stroke(GString *json, const Record *record G_GNUC_UNUSED, const Drawing *drawing,
                          const Move *move) {
    const Polyline *halves = &drawing->edges[move->first_edge];
    json_text_raw(json, "stroke", "[");
    append_points(json, &halves[0], 0, halves[0].count);
    append_points(json, &halves[1], 1, halves[1].count);
    g_string_append_c(json, ']');
    json_text_point(json, "spot", drawing->vertices[move->vertex]);
}

static const struct {
    void (*append_board)(GString *json, const Record *record, const Drawing *drawing);
    void (*append_move)(GString *json, const Record *record, const Drawing *drawing,
                        const Move *move);
} GAMES[GAME_KIND_COUNT] = {[GAME_LACUNA] = {append_lacuna_board, append_node},
                            [GAME_SPROUTS] = {append_sprouts_board, append_stroke}};

/* A sheet's nodes are put in turns as far as they go, for programs that know only of turns. Any
 * other game is in turns already. */
static void append_moves(GString *json, const Record *record, const Drawing *drawing) {
    const Game *game = record->game;
    int next[] = {[PLAYER_FIRST] = 0, [PLAYER_SECOND] = 0};
    for (int turn = 0; turn < 2 * game->move_count; turn++) {
        int *index = &next[player_of_turn(turn)];
        while (*index < game->move_count && game->moves[*index].player != player_of_turn(turn)) {
            ++*index;
        }
        if (*index < game->move_count) {
            json_text_raw(json, NULL, "{");
            GAMES[record->kind].append_move(json, record, drawing, &game->moves[(*index)++]);
            g_string_append_c(json, '}');
        }
    }
}

static bool reads_back(const Record *record, const char *json) {
    g_autoptr(Record) again = record_from_text(record->file, json, NULL);
    return record_is_legal(again) &&
           (!record_has_history(record) ||
            planar_digest(again->game->map) == planar_digest(record->game->map));
}

char *record_to_json(const Record *record, const Drawing *drawing) {
    GString *json = g_string_new("{");
    json_text_int(json, "leadlight", DRAWN_FORMAT_VERSION);
    json_text_string(json, "game", game_kind_name(record->kind));
    json_text_string(json, "rules", record->game->rules.base);
    append_headers(json, record);
    GAMES[record->kind].append_board(json, record, drawing);
    json_text_raw(json, "moves", "[");
    append_moves(json, record, drawing);
    g_string_append_c(json, ']');
    /* Beside the moves, so that a program that only draws them finds nothing else in the list. In
     * Sprouts the result says who resigned, whoever was to move. */
    if (record->ending == ENDING_RESIGNED && record->kind == GAME_LACUNA) {
        json_text_bool(json, "resign", true);
    } else if (record->ending == ENDING_STOPPED && record_has_history(record)) {
        json_text_bool(json, "end", true);
    }
    g_string_append(json, "}\n");
    return g_string_free(json, !reads_back(record, json->str));
}
