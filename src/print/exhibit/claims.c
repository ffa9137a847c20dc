/* What a template says of a record, held against what the engine says. */
#include "base/random.h"
#include "base/words.h"
#include "engine/record/reader.h"
#include "print/exhibit/gallery.h"

static bool read_code(const char *name, ProblemCode *code, Problem *problem) {
    const char *names[PROBLEM_WRONG_RESULT + 1] = {0};
    for (ProblemCode known = PROBLEM_SYNTAX; known <= PROBLEM_WRONG_RESULT; known++) {
        names[known - PROBLEM_SYNTAX] = problem_code_name(known);
        if (g_ascii_strcasecmp(name, problem_code_name(known)) == 0) {
            *code = known;
            return true;
        }
    }
    problem_set(problem, PROBLEM_SYNTAX, "there is no error code called \"%s\"", name);
    words_suggest(problem, name, names);
    return false;
}

bool claims_check_legality(Composer *composer, const Directive *directive, const Record *record,
                           Problem *problem) {
    g_autofree char *name = NULL;
    ProblemCode claimed = PROBLEM_NONE;
    if (!composer_text(composer, directive, "illegal", &name, problem) ||
        (name && !read_code(name, &claimed, problem))) {
        return directive_blame(directive, "illegal", problem);
    }
    if (record->error.code == claimed && record->game) {
        return true;
    }
    if (!name || !record->game) {
        problem_copy(problem, &record->error);
        return false;
    }
    if (record_is_legal(record)) {
        problem_set(problem, PROBLEM_TEMPLATE,
                    "this is shown as illegal (%s), but every move in it is legal", name);
    } else {
        problem_set(problem, PROBLEM_TEMPLATE, "this is shown as %s, but it is refused as %s: %s",
                    name, problem_code_name(record->error.code), record->error.message);
    }
    return directive_blame(directive, "illegal", problem);
}

static bool check_fact(Composer *composer, const Directive *directive, const char *key,
                       const char *truth, Problem *problem) {
    g_autofree char *claim = NULL;
    if (!composer_text(composer, directive, key, &claim, problem) || !claim) {
        return !directive_has(directive, key);
    }
    g_autofree char *plain = g_strstrip(words_plain(claim));
    if (g_ascii_strcasecmp(plain, truth) == 0) {
        return true;
    }
    problem_set(problem, PROBLEM_TEMPLATE, "this says %s=%s, but the replayed game gives %s=%s",
                key, claim, key, truth);
    return directive_blame(directive, key, problem);
}

/* Which vertices each region touches, whatever the regions' order: the same for mirror images. */
static uint64_t region_digest(const PlanarMap *map) {
    uint64_t digest = hash_mix((uint64_t)map->edge_count);
    for (FaceId face = 0; face < map->face_count; face++) {
        const VertexSet touched = planar_face_vertices(map, face);
        uint64_t hash = 0;
        for (size_t i = 0; i < G_N_ELEMENTS(touched.bits); i++) {
            hash = hash_join(hash, touched.bits[i]);
        }
        digest += hash;
    }
    return digest;
}

static bool check_notation(Composer *composer, const Directive *directive, const char *key,
                           uint64_t (*digest)(const PlanarMap *map), Problem *problem) {
    g_autofree char *moves = NULL;
    if (!composer_text(composer, directive, key, &moves, problem) || !moves) {
        return !directive_has(directive, key);
    }
    const Game *shown = composer_position(composer, GAME_KIND_COUNT, NULL);
    const RuleChoice rules = {.has_rules = true, .rules = shown->rules};
    g_autofree char *text = g_strdup_printf("Game: %s\n%s\n", game_kind_title(shown->rules.kind),
                                            g_strdelimit(moves, ";", '\n'));
    g_autoptr(Record) written = record_from_text("notation", text, &rules);
    if (!record_is_legal(written)) {
        problem_set(problem, PROBLEM_TEMPLATE, "this notation is refused: %s",
                    written->error.message);
    } else if (digest(written->game->map) != digest(shown->map)) {
        problem_set(problem, PROBLEM_TEMPLATE, "this notation gives a different position");
    } else {
        return true;
    }
    return directive_blame(directive, key, problem);
}

static bool check_condition(Composer *composer, const Directive *directive, Problem *problem) {
    Span condition;
    bool holds = true;
    if (directive_span(directive, "check", &condition) &&
        !expression_holds(composer, condition, &holds, problem)) {
        return false;
    }
    if (!holds) {
        g_autofree char *text = span_text(condition);
        problem_set(problem, PROBLEM_TEMPLATE, "in the replayed game it is not true that %s", text);
    }
    return holds || directive_blame(directive, "check", problem);
}

bool claims_check_position(Composer *composer, const Directive *directive, const Record *record,
                           Problem *problem) {
    static const char *const WINNERS[] = {"draw", "first", "second"};
    const Game *game = composer_position(composer, GAME_KIND_COUNT, NULL);
    const bool has_ended =
        game->move_count == record->game->move_count && record->ending != ENDING_NONE;
    g_autofree char *score = game_kind_is_scored(game->rules.kind)
                                 ? g_strdup_printf("%d-%d", game_score(game, PLAYER_FIRST),
                                                   game_score(game, PLAYER_SECOND))
                                 : g_strdup("none");
    return check_fact(composer, directive, "score", score, problem) &&
           check_fact(composer, directive, "over", game_is_over(game) ? "yes" : "no", problem) &&
           check_fact(composer, directive, "winner",
                      has_ended ? WINNERS[record->winner] : "undecided", problem) &&
           check_notation(composer, directive, "notation", region_digest, problem) &&
           check_notation(composer, directive, "exactly", planar_digest, problem) &&
           check_condition(composer, directive, problem);
}
