#include "studio/class/findings.h"

#include "engine/club/standings.h"
#include "engine/game/house_rules.h"
#include "print/screen.h"

static json_t *bound_json(const CountBound *bound, const RuleSet *rules) {
    return bound->value
               ? json_pack("{ss si}", "formula", bound->formula, "value", bound->value(rules))
               : json_null();
}

static const ClassCount *counts_of(const RuleSet *rules) {
    return game_look(rules->kind)->screen->class_counts;
}

static json_t *finding_new(const RuleSet *rules, const char *described) {
    json_t *counts = json_array();
    for (const ClassCount *count = counts_of(rules); count->title; count++) {
        json_array_append_new(counts, json_pack("{ss so so s{}}", "title", count->title, "least",
                                                bound_json(&count->least, rules), "most",
                                                bound_json(&count->most, rules), "tally"));
    }
    const HouseRule *size = game_rules(rules->kind)->settings->count;
    g_autofree char *n = house_rule_text(size, rules);
    return json_pack("{ss ss ss s[iii] si so}", "title", game_kind_title(rules->kind), "rules",
                     described, "n", n, "winners", 0, 0, 0, "cut_short", 0, "counts", counts);
}

static void add_one(json_t *number) {
    json_integer_set(number, json_integer_value(number) + 1);
}

static void count_game(json_t *finding, const Record *record) {
    if (record->ending != ENDING_NO_MOVE) {
        add_one(json_object_get(finding, "cut_short"));
        return;
    }
    add_one(json_array_get(json_object_get(finding, "winners"), record->winner));
    const ClassCount *counts = counts_of(&record->game->rules);
    for (size_t i = 0; counts[i].title; i++) {
        json_t *tally =
            json_object_get(json_array_get(json_object_get(finding, "counts"), i), "tally");
        g_autofree char *value = g_strdup_printf("%d", counts[i].count(record->game));
        json_object_set_new(tally, value,
                            json_integer(json_integer_value(json_object_get(tally, value)) + 1));
    }
}

json_t *findings_of(OpenRoom *open) {
    g_autoptr(json_t) by_board = json_object();
    json_t *findings = json_array();
    for (guint i = open->room->boards->len; i-- > 0;) {
        const BoardResult *result = rooms_result(open, classroom_board_at(open->room, i));
        if (!result_is_final(result)) {
            continue;
        }
        const RuleSet *rules = &result->record->game->rules;
        g_autofree char *described = rules_describe(rules);
        g_autofree char *key = g_strconcat(game_kind_name(rules->kind), " ", described, NULL);
        if (!json_object_get(by_board, key)) {
            json_object_set_new(by_board, key, finding_new(rules, described));
            json_array_append(findings, json_object_get(by_board, key));
        }
        count_game(json_object_get(by_board, key), result->record);
    }
    return findings;
}

json_t *findings_standings(OpenRoom *open) {
    g_autoptr(Club) club = club_new();
    for (guint i = 0; i < open->room->boards->len; i++) {
        const BoardResult *result = rooms_result(open, classroom_board_at(open->room, i));
        if (result && !record_is_unplayed(result->record)) {
            club_add(club, result->record);
        }
    }
    g_autoptr(GArray) standings = club_standings(club);
    json_t *rows = json_array();
    for (guint i = 0; i < standings->len; i++) {
        const Standing *row = standing_at(standings, i);
        json_array_append_new(rows, json_pack("{si ss sf si si si}", "place", row->place, "name",
                                              row->name, "points", row->half_points / 2.0, "won",
                                              row->won, "drawn", row->drawn, "lost", row->lost));
    }
    return rows;
}
