/* Reads one game in the drawn form. */
#include "engine/record/reading.h"

#include "base/words.h"
#include "engine/record/claim.h"
#include "engine/record/header_values.h"

#include <string.h>

/* Those that are not headers. */
static const char *const OWN_KEYS[] = {"leadlight",  "moves",   "reach", "clearance",
                                       "min_length", "history", NULL};

char *json_key_meant(const char *name, GameKind kind) {
    const char *meant = header_near_miss(name, HEADER_GAME, kind);
    for (const char *const *key = OWN_KEYS; *key && !meant; key++) {
        meant = header_is_slip(name, *key) ? *key : NULL;
    }
    return meant ? g_ascii_strdown(meant, -1) : NULL;
}

static void refuse_unparsed(const char *text, Place start, const json_error_t *error,
                            Transcript *transcript) {
    const char *line = text;
    for (int i = 1; i < error->line && strchr(line, '\n'); i++) {
        line = strchr(line, '\n') + 1;
    }
    const int indent = error->line <= 1 ? start.column - 1 : 0;
    const bool overflows = json_error_code(error) == json_error_numeric_overflow;
    g_autofree char *excerpt = indent == 0 ? g_strndup(line, strcspn(line, "\n")) : NULL;
    const Place place = {start.line + MAX(error->line, 1) - 1, indent + MAX(error->column, 1),
                         excerpt, NULL};
    transcript_refuse(transcript, place, overflows ? PROBLEM_LIMIT : PROBLEM_SYNTAX,
                      "this is not valid JSON: %s", error->text);
}

/* Whole numbers are kept exactly, if they have no more than 64 bits. */
static json_t *load(const char *text, Place start, json_error_t *error, Transcript *transcript) {
    json_t *root = json_loads(text, JSON_REJECT_DUPLICATES, error);
    if (!root && json_error_code(error) == json_error_numeric_overflow &&
        (root = json_loads(text, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, error))) {
        transcript_warn(transcript, start, PROBLEM_IGNORED_TEXT,
                        "a number here is too long to keep exactly; put it in quotes");
    }
    return root;
}

static json_t *parse(const char *text, Place start, Transcript *transcript) {
    json_error_t error;
    json_t *root = load(text, start, &error, transcript);
    if (!root) {
        /* A word processor may have curled the quotes. */
        g_autofree char *plain = words_plain(text);
        root = strcmp(plain, text) != 0 ? load(plain, start, &(json_error_t){0}, transcript) : NULL;
    }
    if (!root) {
        refuse_unparsed(text, start, &error, transcript);
    }
    return root;
}

static bool check_version(const JsonStep *root) {
    const JsonStep step = json_member(root, "leadlight");
    int version = DRAWN_FORMAT_VERSION;
    if (step.value && !json_read_count(&step, 1, &version)) {
        return false;
    }
    return version <= DRAWN_FORMAT_VERSION ||
           json_refuse(
               &step, PROBLEM_SYNTAX,
               "this record is in format version %d, and this Leadlight reads up to version "
               "%d; install a newer one",
               version, DRAWN_FORMAT_VERSION);
}

static void append_scalar(GString *text, const json_t *value) {
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    if (json_is_integer(value)) {
        g_string_append_printf(text, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    } else if (json_is_number(value)) {
        const double real = json_number_value(value);
        const bool is_whole = real == floor(real) && fabs(real) < 1e15;
        g_ascii_formatd(number, sizeof number, is_whole ? "%.0f" : "%.15g", real);
        if (g_ascii_strtod(number, NULL) != real) {
            g_ascii_dtostr(number, sizeof number, real);
        }
        g_string_append(text, number);
    } else if (json_is_string(value)) {
        g_string_append(text, json_string_value(value));
    } else {
        char *dump = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
        g_string_append(text, dump ? dump : "");
        free(dump);
    }
}

/* Gives the value as notation would write it, so that both forms share one set of rules. */
static HeaderValue header_value(const JsonStep *step, HeaderKey key) {
    g_autoptr(GString) text = g_string_new(NULL);
    const HouseRule *rule = header_house_rule(key);
    if (rule && rule->field == HOUSE_SPOTS && step->value) {
        g_string_printf(text, "%zu", json_is_array(step->value) ? json_array_size(step->value) : 1);
    } else if (rule && rule->field == HOUSE_TOKENS && json_is_object(step->value)) {
        for (void *each = json_object_iter(step->value); each;
             each = json_object_iter_next(step->value, each)) {
            g_string_append_printf(text, " %sx", json_object_iter_key(each));
            append_scalar(text, json_object_iter_value(each));
        }
        g_string_append(text, text->len == 0 ? "2x0" : "");
    } else if (key == HEADER_RESULT && json_array_size(step->value) == 2) {
        append_scalar(text, json_array_get(step->value, 0));
        g_string_append_c(text, '-');
        append_scalar(text, json_array_get(step->value, 1));
    } else if (step->value) {
        append_scalar(text, step->value);
    }
    const char *kept = transcript_keep(step->transcript, g_strstrip(text->str));
    return (HeaderValue){kept[0] ? kept : NULL, json_place(step)};
}

static bool read_note(const JsonStep *step, GameKind kind) {
    g_autofree char *meant = json_key_meant(step->key, kind);
    if (meant) {
        return json_refuse(step, PROBLEM_SYNTAX, "there is no key \"%s\"; did you mean \"%s\"?",
                           step->key, meant);
    }
    const HeaderValue value = header_value(step, HEADER_UNKNOWN);
    return !value.text || note_add(step->transcript, step->key, value);
}

static bool has_no_moves(const JsonStep *root) {
    return json_array_size(json_member(root, "moves").value) == 0;
}

static bool is_note(const JsonStep *step, const char *key, GameKind kind) {
    const HeaderKey header = header_key_find(key);
    const bool is_mark =
        g_str_equal(key, "reported") && json_is_true(step->value) && has_no_moves(step->parent);
    return !g_strv_contains(OWN_KEYS, key) && !json_is_ending(step) && !is_mark &&
           (header == HEADER_UNKNOWN || !header_belongs(header, kind));
}

static bool read_notes(const JsonStep *root, GameKind kind) {
    for (void *each = json_object_iter(root->value); each;
         each = json_object_iter_next(root->value, each)) {
        g_autofree char *key = g_ascii_strdown(json_object_iter_key(each), -1);
        const JsonStep step = json_member(root, json_object_iter_key(each));
        if (is_note(&step, key, kind) && !read_note(&step, kind)) {
            return false;
        }
    }
    return true;
}

static bool read_headers(const JsonStep *root, GameKind kind, const RuleChoice *defaults) {
    HeaderValue values[HEADER_COUNT] = {0};
    for (HeaderKey key = 0; key < HEADER_COUNT; key++) {
        if (header_name(key) && header_belongs(key, kind)) {
            g_autofree char *name = g_ascii_strdown(header_name(key), -1);
            const JsonStep step = json_member(root, name);
            values[key] = header_value(&step, key);
        }
    }
    if (!values[HEADER_GAME].text && !defaults->has_rules) {
        g_autofree char *names = game_kinds_text("");
        return json_refuse(root, PROBLEM_SYNTAX, "a record names its game, with \"game\": %s",
                           names);
    }
    return header_values_apply(values, defaults, root->transcript);
}

static bool read_distance(const JsonStep *root, const char *key, Coord *distance) {
    const JsonStep step = json_member(root, key);
    const double units = json_number_value(step.value);
    if (step.value && (!json_is_number(step.value) || units < 0 || units > BOARD_UNITS)) {
        return json_refuse(&step, json_is_number(step.value) ? PROBLEM_LIMIT : PROBLEM_SYNTAX,
                           "%s must be a number from 0 to %d", key, BOARD_UNITS);
    }
    *distance = step.value ? coord_from_units(units) : *distance;
    return true;
}

/* Takes the third number, if any, off each starting point. */
static void take_turns(json_t *points, Transcript *transcript) {
    transcript->start_turns = g_array_new(FALSE, FALSE, sizeof(int));
    for (size_t i = 0; i < json_array_size(points); i++) {
        json_t *point = json_array_get(points, i);
        const json_t *turn = json_array_get(point, 2);
        const int degrees = (int)lround(fmod(json_number_value(turn), 360));
        g_array_append_val(transcript->start_turns, degrees);
        if (json_is_number(turn)) {
            json_array_remove(point, 2);
        }
    }
}

static bool read_open_board(const JsonStep *root, const HouseRule *count) {
    Transcript *transcript = root->transcript;
    const JsonStep spots = json_member(root, count->key);
    transcript->start_spots = g_array_new(FALSE, FALSE, sizeof(Point));
    transcript->start_place = root->start;
    if (game_rules(count->game)->settings->has_turns) {
        take_turns(spots.value, transcript);
    }
    return json_read_points(&spots, count->most, transcript->start_spots) &&
           read_distance(root, "reach", &transcript->rules.reach) &&
           read_distance(root, "clearance", &transcript->rules.clearance) &&
           read_distance(root, "min_length", &transcript->rules.min_length);
}

static bool read_history(const JsonStep *root) {
    const JsonStep history = json_member(root, "history");
    root->transcript->is_sheet = json_is_false(history.value);
    return !history.value || json_is_boolean(history.value) ||
           json_refuse(&history, PROBLEM_SYNTAX, "history is true or false");
}

static bool read_board(const JsonStep *root) {
    const GameRules *game = game_rules(root->transcript->rules.kind);
    if (game->settings->has_strokes && has_no_moves(root) && json_member(root, "result").value &&
        !json_member(root, game->settings->count->key).value) {
        root->transcript->is_drawn = false; /* a result alone needs no board */
        return true;
    }
    root->transcript->is_unordered = json_is_false(json_member(root, "history").value);
    return (!game->settings->has_strokes || read_open_board(root, game->settings->count)) &&
           (!game->text->append_sheet || read_history(root));
}

void json_transcribe(const char *text, Place start, const RuleChoice *defaults,
                     Transcript *transcript) {
    transcript->is_drawn = true;
    g_autoptr(json_t) object = parse(text, start, transcript);
    const JsonStep root = {.transcript = transcript, .value = object, .start = start};
    if (!object) {
        return;
    }
    const char *name = json_string_value(json_member(&root, "game").value);
    GameKind kind = defaults->rules.kind;
    if (name) {
        game_kind_parse(name, &kind, NULL);
    }
    if (!check_version(&root) || !read_notes(&root, kind) || !read_headers(&root, kind, defaults) ||
        !read_board(&root)) {
        return;
    }
    transcript->rules_known = true;
    json_moves_read(&root);
    notes_weigh(transcript, true);
    const JsonStep result = json_member(&root, "result");
    header_claim_apply(header_value(&result, HEADER_RESULT), transcript);
}
