#include "engine/record/standings.h"

#include <string.h>

static void clear_standing(void *standing) {
    g_free(((Standing *)standing)->name);
    g_free(((Standing *)standing)->folded_name);
}

GArray *standings_new(void) {
    GArray *standings = g_array_new(FALSE, TRUE, sizeof(Standing));
    g_array_set_clear_func(standings, clear_standing);
    return standings;
}

static guint place_of(GArray *standings, const char *name) {
    g_autofree char *folded = g_utf8_casefold(name, -1);
    for (guint place = 0; place < standings->len; place++) {
        if (strcmp(g_array_index(standings, Standing, place).folded_name, folded) == 0) {
            return place;
        }
    }
    const Standing newcomer = {.name = g_strdup(name), .folded_name = g_steal_pointer(&folded)};
    g_array_append_val(standings, newcomer);
    return standings->len - 1;
}

/* By points, then the difference in score, then wins, then name. */
static int compare_standings(const void *first, const void *second) {
    const Standing *a = first;
    const Standing *b = second;
    const int behind[] = {standing_half_points(b) - standing_half_points(a),
                          (b->score_for - b->score_against) - (a->score_for - a->score_against),
                          b->won - a->won};
    for (size_t i = 0; i < G_N_ELEMENTS(behind); i++) {
        if (behind[i] != 0) {
            return behind[i];
        }
    }
    return strcmp(a->folded_name, b->folded_name);
}

static void count_for(GArray *standings, const Record *record, Player player) {
    const guint place = place_of(standings, record_player_name(record, player));
    Standing *standing = &g_array_index(standings, Standing, place);
    standing->played++;
    if (record->ending == ENDING_NONE) {
        return;
    }
    standing->won += record->winner == player;
    standing->drawn += record->winner == NOBODY;
    standing->lost += record->winner == player_other(player);
    standing->score_for += game_score(record->game, player);
    standing->score_against += game_score(record->game, player_other(player));
}

void standings_add(GArray *standings, const Record *record) {
    if (record_is_whole(record)) {
        count_for(standings, record, PLAYER_FIRST);
        count_for(standings, record, PLAYER_SECOND);
        g_array_sort(standings, compare_standings);
    }
}
