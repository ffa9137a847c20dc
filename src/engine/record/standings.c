#include "engine/record/standings.h"

#include "base/words.h"

#include <stdlib.h>
#include <string.h>

static void clear_standing(void *standing) {
    g_free(((Standing *)standing)->name);
    g_free(((Standing *)standing)->folded_name);
    g_free(((Standing *)standing)->likeness);
}

GArray *standings_new(void) {
    GArray *standings = g_array_new(FALSE, TRUE, sizeof(Standing));
    g_array_set_clear_func(standings, clear_standing);
    return standings;
}

char *standings_name_key(const char *name) {
    g_autofree char *plain = words_plain(name);
    g_autofree char *folded = g_utf8_casefold(g_strstrip(g_strdelimit(plain, "\t", ' ')), -1);
    g_autoptr(GString) key = g_string_new(g_strdelimit(folded, "`", '\''));
    g_string_replace(key, "´", "'", 0);
    g_string_replace(key, "ʼ", "'", 0);
    g_string_replace(key, "½", "1/2", 0);
    while (g_string_replace(key, "  ", " ", 0) > 0) {
    }
    return g_utf8_normalize(key->str, -1, G_NORMALIZE_NFC);
}

static int compare_words(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

static char *likeness_of_name(const char *key) {
    g_autofree char *ascii = g_str_to_ascii(key, "C");
    /* A script with no Latin spelling is compared as it is. */
    g_autoptr(GString) name = g_string_new(strchr(ascii, '?') ? key : ascii);
    g_string_replace(name, "'", "", 0);
    g_auto(GStrv) words = g_strsplit_set(name->str, " ,.-*", -1);
    qsort((void *)words, g_strv_length(words), sizeof *words, compare_words);
    return g_strjoinv("", words);
}

void standings_query_twins(const GArray *standings, GArray *warnings) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < standings->len; i++) {
        const Standing *player = &g_array_index(standings, Standing, i);
        const char *twin = g_hash_table_lookup(seen, player->likeness);
        if (twin) {
            problem_set(
                problem_list_add(warnings), PROBLEM_SIMILAR_NAMES,
                "“%s” and “%s” are counted as two players; if they are one, spell the name one way",
                twin, player->name);
        }
        g_hash_table_insert(seen, player->likeness, player->name);
    }
}

static guint place_of(GArray *standings, const char *name) {
    g_autofree char *folded = standings_name_key(name);
    for (guint place = 0; place < standings->len; place++) {
        if (strcmp(g_array_index(standings, Standing, place).folded_name, folded) == 0) {
            return place;
        }
    }
    const Standing newcomer = {.name = g_strdup(name),
                               .folded_name = g_strdup(folded),
                               .likeness = likeness_of_name(folded)};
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
    if (record_is_bye(record, player)) {
        return;
    }
    const guint place = place_of(standings, record_player_name(record, player));
    Standing *standing = &g_array_index(standings, Standing, place);
    standing->played++;
    if (record->ending == ENDING_NONE) {
        return;
    }
    standing->won += record->winner == player;
    const bool is_draw = record->winner == NOBODY && record->report.kind != REPORT_DOUBLE_FORFEIT;
    standing->drawn += is_draw;
    standing->lost += record->winner != player && !is_draw;
    standing->score_for += record_score(record, player);
    standing->score_against += record_score(record, player_other(player));
}

void standings_add(GArray *standings, const Record *record) {
    if (record_is_whole(record) && !record_is_unplayed(record)) {
        count_for(standings, record, PLAYER_FIRST);
        count_for(standings, record, PLAYER_SECOND);
        g_array_sort(standings, compare_standings);
    }
}
