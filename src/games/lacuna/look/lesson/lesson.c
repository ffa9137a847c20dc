/* Lacuna in lessons: boards to score, and boards on which to find the best move for a token. */
#include "engine/live/live.h"
#include "engine/play/play.h"
#include "games/lacuna/anchors.h"
#include "games/lacuna/look/token.h"
#include "games/lacuna/notation.h"
#include "print/lesson/reading.h"

enum { MOST_ANSWERS = 6, MOST_CHOICES = 1000 };

static Game *propose_lacuna(const Brief *brief, Workshop *workshop) {
    Random *random = &workshop->random;
    RuleSet rules = workshop->rules[GAME_LACUNA];
    rules.anchors = bounds_pick(brief->bounds[MEASURE_ANCHORS], random);
    const int moves = bounds_pick(brief->bounds[MEASURE_MOVES], random);
    g_autoptr(Game) start = game_new(&rules);
    return play_at_random(start, moves, random);
}

static Demand board_demand(const Task *task) {
    return demand_of(task->measures[MEASURE_REGIONS], 6, 3);
}

static const TaskKind LACUNA_BOARDS = {
    .game = GAME_LACUNA,
    .propose = propose_lacuna,
    .usual = {[MEASURE_ANCHORS] = {8, 8}, [MEASURE_MOVES] = {4, 4}},
    .wording = "Count on a board with {regions region}",
    .demand = board_demand,
    .slide = "::: board dashes=yes shade={{revealed}}\nHow many Lacunae has each player?\n"
             "::: reveal\nSolid: **{{first_score}}**\\\nDashed: **{{second_score}}**\n:::"};

/* Tries every move for one token. */
typedef struct {
    Game *game;
    Player mover;
    FaceId region;
    VertexId anchors[MAX_ANCHORS]; /* the region's */
    int anchor_count;
    LacunaMove move;
    int choices, best_lead;
    GArray *best; /* of LacunaMove */
} TokenTrial;

static int lead_of(const Game *game, Player player) {
    return lacuna_score(game, player) - lacuna_score(game, player_other(player));
}

static void try_move(TokenTrial *trial) {
    lacuna_place(trial->game, &trial->move, trial->region, trial->mover);
    const int lead = lead_of(trial->game, trial->mover);
    game_undo(trial->game);
    trial->choices++;
    if (lead > trial->best_lead) {
        trial->best_lead = lead;
        g_array_set_size(trial->best, 0);
    }
    if (lead == trial->best_lead) {
        LacunaMove aimed = trial->move;
        lacuna_aim_at(trial->game, trial->region, &aimed);
        g_array_append_val(trial->best, aimed);
    }
}

static void try_anchors(TokenTrial *trial, int chosen, int next) {
    if (chosen == trial->move.strand_count) {
        try_move(trial);
        return;
    }
    for (int i = next; i < trial->anchor_count && trial->choices <= MOST_CHOICES; i++) {
        trial->move.anchors[chosen] = trial->anchors[i];
        try_anchors(trial, chosen + 1, i + 1);
    }
}

static bool add_answer(Task *task, const LacunaMove *move) {
    Game *after = live_game_after(task->game, move);
    if (!after) {
        return false;
    }
    const Answer answer = {.after = after,
                           .notation = lacuna_move_text(move, false),
                           .words = anchor_list_text(move->anchors, move->strand_count),
                           .also = g_strdup("")};
    g_array_append_val(task->answers, answer);
    return true;
}

static bool find_best_moves(Task *task, const Brief *brief, Workshop *workshop) {
    g_autoptr(GArray) best = g_array_new(FALSE, FALSE, sizeof(LacunaMove));
    const int token = bounds_pick(brief->bounds[MEASURE_TOKEN], &workshop->random);
    TokenTrial trial = {.game = task->game,
                        .mover = game_to_move(task->game),
                        .move = {.strand_count = token},
                        .best_lead = G_MININT,
                        .best = best};
    for (trial.region = LACUNA_OUTSIDE + 1; trial.region < task->game->map->face_count;
         trial.region++) {
        trial.anchor_count = lacuna_region_anchors(task->game, trial.region, trial.anchors);
        try_anchors(&trial, 0, 0);
    }
    if (best->len == 0 || best->len > MOST_ANSWERS || trial.choices > MOST_CHOICES) {
        return false;
    }
    task->measures[MEASURE_TOKEN] = token;
    task->measures[MEASURE_CHOICES] = trial.choices;
    task->measures[MEASURE_PICTURES] = (int)best->len;
    task->measures[MEASURE_WINS] = (int)best->len;
    task->measures[MEASURE_SHARE] = (int)lround(100.0 * best->len / trial.choices);
    task->measures[MEASURE_GAIN] = trial.best_lead - lead_of(task->game, trial.mover);
    bool playable = task_fits(task, brief, MEASURE_CHOICES, MEASURE_PICTURES);
    for (guint i = 0; playable && i < best->len; i++) {
        playable = add_answer(task, &g_array_index(best, LacunaMove, i));
    }
    return playable;
}

/* More strands are harder to picture, and so are more choices to try. */
static Demand puzzle_demand(const Task *task) {
    return demand_of(10 * task->measures[MEASURE_TOKEN] + task->measures[MEASURE_CHOICES], 31, 12);
}

static const TaskKind LACUNA_PUZZLES = {
    .game = GAME_LACUNA,
    .propose = propose_lacuna,
    .solve = find_best_moves,
    .usual = {[MEASURE_ANCHORS] = {8, 8},
              [MEASURE_MOVES] = {4, 4},
              [MEASURE_TOKEN] = {3, 3},
              [MEASURE_WINS] = {1, 2}},
    .wording = "Find the best of {choices way} to draw {token strand}",
    .demand = puzzle_demand,
    .slide = "::: solution dashes=yes shade=yes\nThe token is {{token}}. Find the best move for "
             "{{choose(mover = \"first\", \"Solid\", \"Dashed\")}}.\n"
             "::: reveal\nStrands to **{{move}}**.\n:::"};

static char *score_after(const Composer *composer, Player player) {
    return value_of_number(lacuna_score(reading_of(composer)->answer->after, player));
}

GIVEN(get_token, &LACUNA_PUZZLES, value_of_number(task->measures[MEASURE_TOKEN]))
ANSWER(get_gain, &LACUNA_PUZZLES, value_of_number(task->measures[MEASURE_GAIN]))
ANSWER(get_first_after, &LACUNA_PUZZLES, score_after(composer, PLAYER_FIRST))
ANSWER(get_second_after, &LACUNA_PUZZLES, score_after(composer, PLAYER_SECOND))

static bool compose_tokens(Composer *composer, const Directive *directive, Problem *problem) {
    const Flow *flow = composer_flow(composer);
    const TokenBag *bag = &composer_rules(composer, GAME_LACUNA)->tokens;
    return reading_is_inside(composer, directive, problem) &&
           (bag->any ||
            compose_panel(composer, token_panel(bag, flow_width_mm(flow), flow_paper(flow).mono),
                          "Tokens to cut out"));
}

static const char *const BOARD_KEYS[] = {EXERCISE_KEYS, "anchors", "lacunae", NULL};
static const char *const PUZZLE_KEYS[] = {EXERCISE_KEYS, "anchors", "lacunae", CHOICE_KEYS,
                                          "token",       "gain",    NULL};

static const DirectiveType DIRECTIVES[] = {
    {"lacuna-boards", ARGUMENT_NEEDED, false, BOARD_KEYS, compose_exercise, &LACUNA_BOARDS},
    {"lacuna-puzzles", ARGUMENT_NEEDED, false, PUZZLE_KEYS, compose_exercise, &LACUNA_PUZZLES},
    {"tokens", ARGUMENT_NONE, false, NULL, compose_tokens, NULL},
    {0},
};

static const ValueType VALUES[] = {
    {"token", 0, get_token},
    {"gain", 0, get_gain},
    {"first_after", 0, get_first_after},
    {"second_after", 0, get_second_after},
    {0},
};

const LessonPart LACUNA_LESSONS = {
    .vocabulary = {DIRECTIVES, VALUES, NULL},
    .measures = {[MEASURE_ANCHORS] = {"anchors", .limits = {MIN_ANCHORS, 26}},
                 [MEASURE_SCORE] = {"lacunae", .limits = {0, 40}},
                 [MEASURE_TOKEN] = {"token", .limits = {MIN_TOKEN_VALUE, 4}},
                 [MEASURE_GAIN] = {"gain", .limits = {0, 10}}},
    .rule_set = "quick",
};
