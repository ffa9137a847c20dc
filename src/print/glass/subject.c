/* What each game's panes, strands and joints are, and what to call them. */
#include "base/words.h"
#include "games/lacuna/anchors.h"
#include "games/lacuna/lacuna.h"
#include "games/sprouts/sprouts.h"
#include "print/glass/choice.h"

/* Adds ", move 7" or the like, unless the order of the moves is unknown. Takes `title`. */
static char *with_move(const Window *window, char *title, const char *lead_in, int move) {
    if (move < 0 || !record_has_history(window->record)) {
        return title;
    }
    g_autofree char *start = title;
    return g_strdup_printf("%s, %s %d", start, lead_in, move + 1);
}

static const char *mover_name(const Window *window, int move) {
    return record_player_name(window->record, window->game->moves[move].player);
}

static void lacuna_glass(Window *window, FaceId outside) {
    int count = window->game->map->face_count;
    g_autofree const GlassSet **sets = g_new0(const GlassSet *, (gsize)count);
    for (FaceId face = 0; face < count; face++) {
        if (face != outside) {
            Player owner = lacuna_region_owner(window->game, face);
            sets[face] =
                owner == NOBODY ? &window->theme->unowned : &window_look(window, owner)->glass;
            window->panes[face].owner = owner;
            window->panes[face].pattern = window_owner_pattern(owner);
        }
    }
    choose_glass(window, sets, outside);
}

static char *lacuna_pane_title(const Window *window, FaceId face) {
    Player owner = window->panes[face].owner;
    char *title = owner == NOBODY
                      ? g_strdup("Nobody’s region")
                      : g_strdup_printf("%s’s Lacuna", record_player_name(window->record, owner));
    return with_move(window, title, "closed by move", game_region_move(window->game, face));
}

static char *lacuna_strand_title(const Window *window, EdgeId edge) {
    int move = game_edge_move(window->game, edge);
    AnchorName anchor = anchor_name(planar_target(window->game->map, edge_dart(edge)));
    char *title = g_strdup_printf("%s’s strand to %s", mover_name(window, move), anchor.text);
    return with_move(window, title, "move", move);
}

static char *lacuna_joint_title(const Window *window, VertexId vertex) {
    int move = game_vertex_move(window->game, vertex);
    if (move < 0) {
        return g_strdup_printf("Anchor %s", anchor_name(vertex).text);
    }
    return with_move(window, g_strdup_printf("%s’s node", mover_name(window, move)), "move", move);
}

static char *lacuna_tally(const Window *window, Player player) {
    int score = lacuna_score(window->game, player);
    return g_strdup_printf("%d %s", score, words_plural(score, "Lacuna", "Lacunae"));
}

static void sprouts_glass(Window *window, FaceId outside) {
    const GlassSet *set = &window->theme->regions;
    int count = window->game->map->face_count;
    g_autofree const GlassSet **sets = g_new0(const GlassSet *, (gsize)count);
    for (FaceId face = 0; face < count; face++) {
        sets[face] = set;
    }
    choose_glass(window, sets, outside);
    for (FaceId face = 0; face < count; face++) {
        window->panes[face].pattern = (Pattern)(window->panes[face].glass - set->glasses);
    }
}

static char *sprouts_pane_title(const Window *window, FaceId face) {
    int move = game_region_move(window->game, face);
    if (move < 0) {
        return g_strdup("The only region");
    }
    return with_move(window, g_strdup_printf("Region closed by %s", mover_name(window, move)),
                     "move", move);
}

static char *sprouts_strand_title(const Window *window, EdgeId edge) {
    const Came *came = window_came(window, edge);
    int move = game_edge_move(window->game, edge);
    char *title = g_strdup_printf("%s’s line from spot %d to spot %d", mover_name(window, move),
                                  came->ends[0] + 1, came->ends[1] + 1);
    return with_move(window, title, "move", move);
}

static char *sprouts_joint_title(const Window *window, VertexId spot) {
    int move = game_vertex_move(window->game, spot);
    int lives = sprouts_spot_lives(window->game, spot);
    char *title = g_strdup_printf("Spot %d, with %d %s left", spot + 1, lives,
                                  words_plural(lives, "life", "lives"));
    return with_move(window, title, "made by move", move);
}

static char *sprouts_tally(const Window *window, Player player) {
    int lines = (window->game->move_count + (player == PLAYER_FIRST)) / 2;
    return g_strdup_printf("%d %s", lines, words_plural(lines, "line", "lines"));
}

const Subject *subject_of(GameKind kind) {
    static const Subject SUBJECTS[GAME_KIND_COUNT] = {
        [GAME_LACUNA] = {true, lacuna_glass, lacuna_pane_title, lacuna_strand_title,
                         lacuna_joint_title, lacuna_tally},
        [GAME_SPROUTS] = {false, sprouts_glass, sprouts_pane_title, sprouts_strand_title,
                          sprouts_joint_title, sprouts_tally},
    };
    return &SUBJECTS[kind];
}
