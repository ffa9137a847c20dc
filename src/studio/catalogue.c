#include "studio/catalogue.h"

#include "base/assets.h"
#include "engine/game/house_rules.h"
#include "engine/layout/layout.h"
#include "engine/record/reader.h"
#include "studio/studio.h"
#include "studio/view.h"

static json_t *texts_of(GameKind kind) {
    g_autofree char *path = g_strdup_printf("rules/screen/%s.json", game_kind_name(kind));
    return json_loads(asset_text(path), 0, NULL);
}

static json_t *rule_set_entry(const RuleSet *rules) {
    g_autofree char *title = g_strdup(rules->misere ? "misère" : rules->name);
    title[0] = g_ascii_toupper(title[0]);
    return json_pack("{s:s, s:s, s:s, s:i}", "name", rules->name, "title", title, "summary",
                     rules->summary, "count", MAX(rules->spots, rules->anchors));
}

/* The usual one comes first. */
static json_t *rule_sets_of(GameKind kind) {
    g_auto(GStrv) names = rules_built_in_names();
    json_t *sets = json_array();
    for (char **name = names; *name; name++) {
        RuleSet rules;
        if (rules_built_in(*name, &rules, NULL) && rules.kind == kind) {
            bool usual = g_str_equal(*name, game_rules(kind)->settings->default_name);
            json_array_insert_new(sets, usual ? 0 : json_array_size(sets), rule_set_entry(&rules));
        }
    }
    return sets;
}

static json_t *entry_of(GameKind kind) {
    const GameSettings *settings = game_rules(kind)->settings;
    json_t *entry = texts_of(kind);
    json_object_del(entry, "sample");
    json_object_update_new(
        entry, json_pack("{s:s, s:s, s:b, s:b, s:o, s:{s:s, s:s, s:s}}", "name",
                         game_kind_name(kind), "title", game_kind_title(kind), "scored",
                         game_kind_is_scored(kind), "has_bag", settings->bag != NULL, "rule_sets",
                         rule_sets_of(kind), "count", "key", settings->count->key, "header",
                         settings->count->header, "things", settings->count->things));
    return entry;
}

void catalogue_get(Exchange *exchange) {
    json_t *games = json_array();
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        json_array_append_new(games, entry_of(kind));
    }
    exchange_answer_json(exchange, MHD_HTTP_OK, games);
}

static json_t *sample_view(GameKind kind, const Theme *theme) {
    g_autoptr(json_t) texts = texts_of(kind);
    g_autoptr(Record) record =
        record_from_text("sample", json_string_value(json_object_get(texts, "sample")), NULL);
    record->strokes = layout_game(record->game, NULL);
    return view_of(record, record->game->move_count, theme);
}

void catalogue_get_sample(Exchange *exchange) {
    g_auto(Problem) problem = {0};
    GameKind kind;
    if (!game_kind_parse(exchange->step, &kind, &problem)) {
        exchange_refuse_problem(exchange, MHD_HTTP_NOT_FOUND, &problem);
        return;
    }
    json_t *samples = exchange->studio->samples;
    if (!json_object_get(samples, game_kind_name(kind))) {
        json_object_set_new(samples, game_kind_name(kind),
                            sample_view(kind, &exchange->studio->theme));
    }
    exchange_answer_json(exchange, MHD_HTTP_OK,
                         json_incref(json_object_get(samples, game_kind_name(kind))));
}
