#include "games/lacuna/solver/rating.h"

/* An estimate looks more widely at the move to be made than at those that follow. */
enum { FIRST_MOVES = 12, FIRST_ALIKE = 2, FIRST_CUTS = 5000 };

typedef struct {
    DrawSearch *search;
    const Game *game;
    const AppraisalQuestion *question;
    int depth;
    Prospect prospect;
    Outline *outlines;
    GArray *rated; /* of RatedMove */
} RatingPass;

static double for_first_player(Player mover, double value) {
    return mover == PLAYER_FIRST ? value : 1 - value;
}

/* In the first region of the right shape. */
static LacunaMove real_move(const RatingPass *pass, const Foray *foray) {
    ShapeStore *shapes = pass->search->shapes;
    FaceId region = LACUNA_OUTSIDE + 1;
    ShapeTurn turn;
    while (shape_of(shapes, &pass->outlines[region], &turn) !=
           pass->prospect.heaps[foray->heap].shape) {
        region++;
    }
    VertexSet anchors = {0};
    for (int i = 0; i < shapes->kinds.values[foray->kind]; i++) {
        vertex_set_add(&anchors,
                       shape_anchor(&pass->outlines[region], turn, foray->split->cuts[i]));
    }
    LacunaMove move = {0};
    for (VertexId anchor = vertex_set_next(&anchors, 0); anchor != NO_VERTEX;
         anchor = vertex_set_next(&anchors, anchor + 1)) {
        move.anchors[move.strand_count++] = anchor;
    }
    lacuna_aim_at(pass->game, region, &move);
    return move;
}

/* Each move's glance gives way to its value. Those that cannot be wanted get only a ceiling. */
static void search_moves(const RatingPass *pass, GArray *moves) {
    const MovesToRate wanted = pass->question->moves;
    double best = NO_FLOOR;
    for (guint i = 0; i < moves->len && !draw_search_failed(pass->search); i++) {
        Foray *move = &g_array_index(moves, Foray, i);
        const double floor = wanted == RATE_EVERY_MOVE   ? NO_FLOOR
                             : wanted == RATE_EVERY_BEST ? best - 2 * VALUE_TOLERANCE
                                                         : best;
        const double value =
            floor < 1 ? draw_search_move(pass->search, &pass->prospect, move, pass->depth, floor)
                      : 0;
        const bool ties = value <= best + VALUE_TOLERANCE && value >= best - VALUE_TOLERANCE;
        move->glance.value = !ties ? value : wanted == RATE_ONE_BEST ? NO_FLOOR : best;
        best = MAX(best, move->glance.value);
    }
}

/* Returns the mover's value with this kind of token. */
static double rate_kind(const RatingPass *pass, int kind) {
    const MovesToRate wanted = pass->question->moves;
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Foray));
    draw_search_moves(pass->search, &pass->prospect, kind, pass->depth,
                      (Breadth){FIRST_CUTS, FIRST_ALIKE}, moves);
    forays_sort(moves);
    if (pass->depth != TO_THE_END) {
        g_array_set_size(moves, MIN(moves->len, FIRST_MOVES));
    }
    search_moves(pass, moves);
    if (draw_search_failed(pass->search)) {
        return 0;
    }
    forays_sort(moves);
    const double best = g_array_index(moves, Foray, 0).glance.value;
    for (guint i = 0; i < moves->len; i++) {
        const Foray *move = &g_array_index(moves, Foray, i);
        if (wanted == RATE_EVERY_MOVE || move->glance.value == best) {
            const RatedMove rated = {
                real_move(pass, move),
                for_first_player(pass->prospect.outlook.mover, move->glance.value)};
            g_array_append_val(pass->rated, rated);
        }
    }
    return best;
}

static double rate_kinds(const RatingPass *pass) {
    const Pouch *pouch = &pass->prospect.outlook.pouch;
    const int *hand = pass->question->hand.tokens;
    if (pouch->total == 0) {
        return draw_search_position(pass->search, &pass->prospect, pass->depth);
    }
    double best[MAX_KINDS] = {0};
    double best_in_hand = 0;
    for (int kind = 0; kind < pouch->kinds; kind++) {
        const int value = pass->search->shapes->kinds.values[kind];
        if (pouch->count[kind] > 0 && (hand[0] == 0 || value == hand[0] || value == hand[1])) {
            best[kind] = rate_kind(pass, kind);
            best_in_hand = MAX(best_in_hand, best[kind]);
        }
    }
    return hand[0] == 0 ? pouch_mean(pouch, best) : best_in_hand;
}

static double rate_played(const RatingPass *pass) {
    g_autoptr(Game) game = game_copy(pass->game);
    lacuna_play(game, pass->question->played, NULL);
    TokenBag bag = *pass->question->bag;
    int *spent = &bag.count[pass->question->played->strand_count];
    *spent = MAX(0, *spent - 1);
    Prospect after;
    prospect_of(pass->search->shapes, game, &bag, &after);
    const int depth = pass->depth == TO_THE_END ? TO_THE_END : pass->depth - 1;
    return for_first_player(after.outlook.mover, draw_search_position(pass->search, &after, depth));
}

Appraisal rate_position(DrawSearch *search, const Game *game, const AppraisalQuestion *question,
                        int depth) {
    g_autofree Outline *outlines = outlines_of(game);
    RatingPass pass = {.search = search,
                       .game = game,
                       .question = question,
                       .depth = depth,
                       .outlines = outlines,
                       .rated = g_array_new(FALSE, FALSE, sizeof(RatedMove))};
    prospect_of(search->shapes, game, question->bag, &pass.prospect);
    const double value = for_first_player(pass.prospect.outlook.mover, rate_kinds(&pass));
    const double played_value = question->played ? rate_played(&pass) : 0;
    if (draw_search_failed(search)) {
        return (Appraisal){.moves = g_array_set_size(pass.rated, 0)};
    }
    return (Appraisal){depth == TO_THE_END ? VALUE_EXACT : VALUE_ESTIMATED, value, played_value,
                       pass.rated};
}
