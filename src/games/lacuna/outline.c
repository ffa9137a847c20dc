#include "games/lacuna/outline.h"

#include <string.h>

static void trace_outline(const Game *game, DartId start, Outline *outline) {
    DartId dart = start;
    do {
        if (planar_origin(game->map, dart) < game->rules.anchors) {
            outline->anchors[outline->count] = planar_origin(game->map, dart);
            outline->sides[outline->count++] = (uint8_t)lacuna_edge_owner(game, dart_edge(dart));
        }
        dart = planar_next(game->map, dart);
    } while (dart != start);
}

Outline *outlines_of(const Game *game) {
    Outline *regions = g_new0(Outline, game->map->face_count);
    for (DartId dart = 0; dart < 2 * game->map->edge_count; dart++) {
        const FaceId face = planar_face(game->map, dart);
        if (face != LACUNA_OUTSIDE && regions[face].count == 0) {
            trace_outline(game, dart, &regions[face]);
        }
    }
    return regions;
}

static int first_side_of(const Outline *outline, Player player) {
    const uint8_t *side = memchr(outline->sides, (int)player, (size_t)outline->count);
    return side ? (int)(side - outline->sides) : -1;
}

int outline_worth(const Outline *outline, Player player) {
    return (first_side_of(outline, player) >= 0) -
           (first_side_of(outline, player_other(player)) >= 0);
}

void outline_part(const Outline *outline, int from, int to, Player player, Outline *part) {
    part->count = 0;
    for (int side = from; side != to; side = side + 1 == outline->count ? 0 : side + 1) {
        part->sides[part->count++] = outline->sides[side];
    }
    part->sides[part->count++] = (uint8_t)player;
}

/* Writes the lengths of the runs of sides that are free of the opponent, longest first. */
static int clear_runs(const Outline *outline, Player opponent, int start, int *runs) {
    int count = 0;
    int length = 0;
    for (int i = start + 1; i <= start + outline->count; i++) {
        if (outline->sides[i < outline->count ? i : i - outline->count] != opponent) {
            length++;
        } else if (length > 0) {
            int place = count++;
            for (; place > 0 && runs[place - 1] < length; place--) {
                runs[place] = runs[place - 1];
            }
            runs[place] = length;
            length = 0;
        }
    }
    return count;
}

/* A run of clear sides gives one Lacuna fewer than the strands spent on it. */
void outline_raise_gains(const Outline *outline, Player player, const int *values, int value_count,
                         int *gains) {
    const int blocked = first_side_of(outline, player_other(player));
    int runs[MAX_ANCHORS];
    const int run_count =
        blocked < 0 ? 0 : clear_runs(outline, player_other(player), blocked, runs);
    const int worth = outline_worth(outline, player);
    for (int i = 0; i < value_count && values[i] <= outline->count; i++) {
        int lacunae = blocked < 0 ? values[i] : 0;
        for (int used = 0, sides = 0; used < run_count; used++) {
            sides += runs[used];
            lacunae = MAX(lacunae, MIN(sides, values[i] - used - 1));
        }
        gains[i] = MAX(gains[i], lacunae - worth);
    }
}

double cuts_count(int value, int anchors) {
    double moves = 1;
    for (int i = 0; i < value; i++) {
        moves = moves * (anchors - i) / (i + 1);
    }
    return moves;
}

bool cuts_next(int *cuts, int value, int anchors) {
    int moved = value - 1;
    while (moved >= 0 && cuts[moved] == anchors - value + moved) {
        moved--;
    }
    if (moved < 0) {
        return false;
    }
    cuts[moved]++;
    for (int i = moved + 1; i < value; i++) {
        cuts[i] = cuts[i - 1] + 1;
    }
    return true;
}
