#include "make/request.h"

#include "base/words.h"
#include <string.h>

static void clear_input(void *input) {
    g_bytes_unref(((RecordInput *)input)->bytes);
}

Request *request_new(GArray *fields) {
    Request *request = g_new(Request, 1);
    *request = (Request){.fields = fields,
                         .given = g_hash_table_new(g_str_hash, g_str_equal),
                         .texts = g_string_chunk_new(256),
                         .records = g_array_new(FALSE, FALSE, sizeof(RecordInput)),
                         .paper_size = paper_of_locale(),
                         .jobs = (int)g_get_num_processors()};
    g_array_set_clear_func(request->records, clear_input);
    /* Every default, since one recipe may use another. */
    g_autoptr(GArray) all = fields_new();
    for (guint i = 0; i < all->len; i++) {
        const Field *field = &g_array_index(all, Field, i);
        if (field->usual) {
            field_read(field, field->usual, request, NULL);
        }
    }
    return request;
}

void request_free(Request *request) {
    Source *sources[] = {request->lesson, request->theme, request->template, request->roster,
                         request->rule_file};
    for (size_t i = 0; i < G_N_ELEMENTS(sources); i++) {
        source_free(sources[i]);
    }
    bitmap_unref(request->letterhead.logo);
    bitmap_unref(request->picture);
    g_strfreev(request->colours);
    g_array_unref(request->records);
    g_string_chunk_free(request->texts);
    g_hash_table_unref(request->given);
    g_array_unref(request->fields);
    g_free(request);
}

/* Notes that the field was given as `*text`, which becomes the request's own copy. */
static const Field *give(Request *request, const char *name, const char **text, Problem *problem) {
    for (guint i = 0; i < request->fields->len; i++) {
        const Field *field = &g_array_index(request->fields, Field, i);
        if (strcmp(name, field->name) == 0 || g_strcmp0(name, field->other_name) == 0) {
            *text = g_string_chunk_insert(request->texts, *text);
            g_hash_table_insert(request->given, (char *)field->name, (char *)*text);
            return field;
        }
    }
    problem_set(problem, PROBLEM_USAGE, "there is no field called \"%s\" here", name);
    return NULL;
}

bool request_set(Request *request, const char *name, const char *text, Problem *problem) {
    const Field *field = give(request, name, &text, problem);
    if (field && field->type == FIELD_RECORDS) {
        request_add_records(
            request,
            (RecordInput){.name = field->name, .bytes = g_bytes_new_static(text, strlen(text))});
        return true;
    }
    return field && field_read(field, text, request, problem);
}

bool request_set_source(Request *request, const char *name, Source *source, Problem *problem) {
    const char *text = source->name;
    const Field *field = give(request, name, &text, problem);
    if (!field || field->type != FIELD_SOURCE) {
        source_free(source);
        return field && problem_set(problem, PROBLEM_USAGE, "⟦%s⟧ takes no file", field->name);
    }
    Source **value = (void *)((char *)request + field->offset);
    source_free(*value);
    *value = source;
    return true;
}

bool request_set_picture(Request *request, const char *name, const char *file, GBytes *bytes,
                         Problem *problem) {
    const Field *field = give(request, name, &file, problem);
    if (!field) {
        return false;
    }
    Bitmap **value = (void *)((char *)request + field->offset);
    bitmap_unref(*value);
    *value = bitmap_decode(file, bytes, (int)field->most, problem);
    return *value != NULL;
}

void request_add_records(Request *request, RecordInput input) {
    input.name = g_string_chunk_insert(request->texts, input.name);
    g_array_append_val(request->records, input);
}

bool request_has(const Request *request, const char *name) {
    return g_hash_table_contains(request->given, name);
}

bool request_check_move(const Record *record, int move, Problem *problem) {
    int played = record->game->move_count;
    if (move > played) {
        return problem_set(problem, PROBLEM_USAGE, "⟦move⟧ %d: the game has only %d %s", move,
                           played, words_plural(played, "move", "moves"));
    }
    if ((move > 0 || (move == 0 && record->starts_unknown)) && move < played &&
        !record_has_history(record)) {
        return problem_set(problem, PROBLEM_USAGE,
                           "⟦move⟧ %d: a game copied from a finished sheet has no order of moves",
                           move);
    }
    return true;
}

bool request_has_rules(const Request *request) {
    bool has = request->rule_file != NULL;
    for (int i = 0; house_rule_at(i); i++) {
        has = has || request_has(request, house_rule_at(i)->key);
    }
    return has;
}

bool request_rules(const Request *request, GameKind kind, RuleSet *rules, Problem *problem) {
    const RuleChoice *choice = &request->rules;
    if (choice->has_rules && choice->rules.kind != kind) {
        return problem_set(problem, PROBLEM_USAGE, "⟦rules⟧ %s is for %s, not %s",
                           (const char *)g_hash_table_lookup(request->given, "rules"),
                           game_kind_title(choice->rules.kind), game_kind_title(kind));
    }
    for (int i = 0; house_rule_at(i); i++) {
        const HouseRule *rule = house_rule_at(i);
        if (rule->game != kind && request_has(request, rule->key)) {
            return problem_set(problem, PROBLEM_USAGE, "⟦%s⟧ is not a rule of %s", rule->key,
                               game_kind_title(kind));
        }
    }
    *rules = rule_choice_resolve(choice, kind);
    return true;
}

bool request_game_rules(const Request *request, RuleSet *rules, Problem *problem) {
    GameKind kind = 0;
    g_auto(Problem) reason = {0};
    return game_kind_parse(request->game_name, &kind, &reason)
               ? request_rules(request, kind, rules, problem)
               : problem_set(problem, PROBLEM_USAGE, "%s", reason.message);
}
