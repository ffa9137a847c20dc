#include "studio/setup.h"

#include "base/words.h"
#include "engine/game/house_rules.h"

enum { MOST_IN_A_RING = 8 };

static const double RING_UNITS = 28, SUNFLOWER_UNITS = 38, GOLDEN_TURN = 0.381966;

static const char *const SIDE_KEYS[] = {[PLAYER_FIRST] = "first", [PLAYER_SECOND] = "second"};

static bool is_house_rule(const char *key) {
    for (int i = 0; house_rule_at(i); i++) {
        if (g_str_equal(key, house_rule_at(i)->key)) {
            return true;
        }
    }
    return false;
}

/* Copies the keys that belong to the record, and checks that the rest are known. */
static bool copy_headers(json_t *body, json_t *head, Problem *problem) {
    static const char *const TEXTS[] = {"game", "rules", "first", "second", NULL};
    static const char *const OWN[] = {"opponent", "level", "side", "practice", "rematch", NULL};
    for (void *each = json_object_iter(body); each; each = json_object_iter_next(body, each)) {
        const char *key = json_object_iter_key(each);
        json_t *value = json_object_iter_value(each);
        const bool is_text = g_strv_contains(TEXTS, key);
        if (json_is_null(value) || g_strv_contains(OWN, key)) {
            continue;
        }
        if (is_text ? !json_is_string(value) : !is_house_rule(key)) {
            return problem_set(problem, PROBLEM_SYNTAX,
                               is_text ? "%s must be text" : "a new game has no setting \"%.60s\"",
                               key);
        }
        json_object_set(head, key, value);
    }
    return true;
}

/* Leaves `*index` as it is when the key is absent. */
static bool read_choice(const json_t *body, const char *key, const char *const *names, int *index,
                        Problem *problem) {
    const json_t *value = json_object_get(body, key);
    for (int i = 0; names[i]; i++) {
        if (g_strcmp0(json_string_value(value), names[i]) == 0) {
            *index = i;
            return true;
        }
    }
    g_autofree char *choices = words_join(names, "or");
    return !value || json_is_null(value) ||
           problem_set(problem, PROBLEM_SYNTAX, "%s must be %s", key, choices);
}

static bool read_company(const json_t *body, KeptGame *kept, Problem *problem) {
    int company = COMPANY_HERE;
    int level = OPPONENT_MIDDLING;
    const json_t *side = json_object_get(body, "side");
    const double number = side && !json_is_null(side) ? json_number_value(side) : 1;
    if (!read_choice(body, "opponent", COMPANY_NAMES, &company, problem) ||
        !read_choice(body, "level", OPPONENT_NAMES, &level, problem)) {
        return false;
    }
    kept->company = (Company)company;
    kept->level = (Opponent)level;
    kept->side = number == 1 ? PLAYER_FIRST : PLAYER_SECOND;
    kept->is_practice = json_is_true(json_object_get(body, "practice"));
    return number == 1 || number == 2 ||
           problem_set(problem, PROBLEM_SYNTAX, "side must be 1 or 2");
}

/* With room to draw round them: a ring, or for many the seeds of a sunflower. */
static json_t *scatter(int count) {
    json_t *points = json_array();
    for (int i = 0; i < count; i++) {
        const bool is_ring = count <= MOST_IN_A_RING;
        const double ring = count == 1 ? 0 : count == 2 ? RING_UNITS * 3 / 4 : RING_UNITS;
        const double radius = is_ring ? ring : SUNFLOWER_UNITS * sqrt((i + 0.5) / count);
        const double turn = is_ring ? (i - (count % 2 ? 0 : 0.5)) / count : i * GOLDEN_TURN;
        const double middle = BOARD_UNITS / 2.0;
        json_array_append_new(points,
                              json_pack("[ii]", (int)lround(middle + radius * sin(2 * G_PI * turn)),
                                        (int)lround(middle - radius * cos(2 * G_PI * turn))));
    }
    return points;
}

/* A record may keep another game's setting as a note, but in a request it is a mistake. */
static bool check_house_rules(const json_t *head, GameKind kind, Problem *problem) {
    for (int i = 0; house_rule_at(i); i++) {
        const HouseRule *rule = house_rule_at(i);
        if (rule->game != kind && json_object_get(head, rule->key)) {
            return problem_set(problem, PROBLEM_SYNTAX, "%s is a setting of %s, not of %s",
                               rule->key, game_kind_title(rule->game), game_kind_title(kind));
        }
    }
    return true;
}

/* A record places its starting points, but a request may only count them, or leave that to the
 * rules. Whatever else is wrong, the record's reader will say. */
static bool place_start(json_t *head, Problem *problem) {
    const char *game = json_string_value(json_object_get(head, "game"));
    const char *rules_name = json_string_value(json_object_get(head, "rules"));
    GameKind kind = 0;
    if (!game || !game_kind_parse(game, &kind, NULL)) {
        return true;
    }
    if (!check_house_rules(head, kind, problem)) {
        return false;
    }
    const HouseRule *rule = game_rules(kind)->settings->count;
    const json_t *given = json_object_get(head, rule->key);
    if (rule->field != HOUSE_SPOTS || (given && !json_is_number(given))) {
        return true;
    }
    RuleSet rules = rules_default(kind);
    if (rules_name && !rules_built_in(rules_name, &rules, problem)) {
        return false;
    }
    const double count = given ? json_number_value(given) : MAX(rules.spots, rule->least);
    if (count != floor(count)) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "%s must be a whole number, or a list of points", rule->key);
    }
    return house_rule_check(rule, (int)CLAMP(count, 0, WORDS_HUGE), problem) &&
           json_object_set_new(head, rule->key, scatter((int)count)) == 0;
}

static void begin_script(KeptGame *kept, json_t *head) {
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *date = g_date_time_format(now, "%F");
    json_object_set_new(head, "date", json_string(date));
    script_read(&kept->script, head);
    kept->setup = g_strdup(kept->script.head);
}

bool setup_read(json_t *body, KeptGame *kept, Problem *problem) {
    g_autoptr(json_t) head = json_pack("{si}", "leadlight", 1);
    if (!copy_headers(body, head, problem) || !read_company(body, kept, problem) ||
        !place_start(head, problem)) {
        return false;
    }
    const char *computer = SIDE_KEYS[kept_computer(kept)];
    if (computer && json_string_length(json_object_get(head, computer)) == 0) {
        json_object_set_new(head, computer, json_string("Computer"));
    }
    begin_script(kept, head);
    return true;
}

static void set_name(json_t *head, Player player, const char *name) {
    json_object_del(head, SIDE_KEYS[player]);
    json_object_set_new(head, SIDE_KEYS[player], json_string(name));
}

void setup_rematch(const KeptGame *earlier, const Record *record, KeptGame *kept) {
    *kept = (KeptGame){.series = earlier->series,
                       .is_swapped = !earlier->is_swapped,
                       .company = earlier->company,
                       .level = earlier->level,
                       .is_practice = earlier->is_practice};
    g_autoptr(json_t) head = json_loads(earlier->setup, 0, NULL);
    set_name(head, PLAYER_FIRST, record->headers.second);
    set_name(head, PLAYER_SECOND, record->headers.first);
    begin_script(kept, head);
}

void setup_name(Script *script, Player player, const char *name) {
    g_autoptr(json_t) head = json_loads(script->head, 0, NULL);
    set_name(head, player, name);
    g_free(script->head);
    script->head = compact_json(head);
}
