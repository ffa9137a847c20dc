#include "engine/club/standings.h"

#include <stdlib.h>
#include <string.h>

enum { TIE_BREAKS = TIE_BREAK_WINS + 1 };

typedef struct {
    Standing standing;
    const char *key;
    int merits[TIE_BREAKS]; /* points, and then each tie-break; 0 for one that does not apply */
} Contender;

static void count_fixture(Standing *standing, const Fixture *fixture, int side) {
    standing->played += fixture->state != FIXTURE_UNPLAYED;
    if (!fixture_has_ended(fixture)) {
        return;
    }
    const int half_points = fixture->meeting.half_points[side];
    standing->half_points += half_points;
    standing->won += half_points == 2;
    standing->drawn += half_points == 1;
    standing->lost += half_points == 0;
    standing->byes += fixture_is_bye(fixture);
    const ReportKind kind = fixture->report.kind;
    standing->forfeits += kind == REPORT_FORFEIT || kind == REPORT_DOUBLE_FORFEIT;
    standing->won_by_forfeit += kind == REPORT_FORFEIT && half_points == 2;
    standing->reported += fixture->state == FIXTURE_REPORTED && !fixture_is_bye(fixture);
    standing->lacks_a_score |= kind == REPORT_PLAYED && !fixture->report.has_score;
    if (fixture->report.has_score) {
        standing->score_for += fixture->report.score[side];
        standing->score_against += fixture->report.score[!side];
    }
}

/* What one member made of their games against those who finished level with them. */
typedef struct {
    int half_points;
    GHashTable *met; /* members, plus one; NULL until there is one */
} Rivalry;

static void count_opponent(Contender *all, Rivalry *rivalries, const Fixture *fixture, int side) {
    const int *two = fixture->meeting.players;
    Standing *own = &all[two[side]].standing;
    const Standing *other = fixture_is_bye(fixture) ? own : &all[two[!side]].standing;
    own->opponents_half_points += other->half_points;
    if (other != own && other->half_points == own->half_points) {
        Rivalry *rivalry = &rivalries[own->member];
        rivalry->met = rivalry->met ? rivalry->met : g_hash_table_new(NULL, NULL);
        g_hash_table_add(rivalry->met, GINT_TO_POINTER(other->member + 1));
        rivalry->half_points += fixture->meeting.half_points[side];
    }
}

static void count_games(const Club *club, Contender *all, Rivalry *rivalries) {
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < club->fixtures->len; i++) {
            const Fixture *fixture = club_fixture(club, i);
            for (int side = 0; side < 2 - fixture_is_bye(fixture); side++) {
                if (pass == 0) {
                    count_fixture(&all[fixture->meeting.players[side]].standing, fixture, side);
                } else if (fixture_has_ended(fixture)) {
                    count_opponent(all, rivalries, fixture, side);
                }
            }
        }
    }
}

/* The first merit in which they differ, or TIE_BREAKS. */
static int first_difference(const Contender *a, const Contender *b) {
    int merit = 0;
    while (merit < TIE_BREAKS && a->merits[merit] == b->merits[merit]) {
        merit++;
    }
    return merit;
}

static int compare_contenders(const void *first, const void *second) {
    const Contender *a = first;
    const Contender *b = second;
    const int merit = first_difference(a, b);
    return merit < TIE_BREAKS ? b->merits[merit] - a->merits[merit] : strcmp(a->key, b->key);
}

static void break_tie(Contender *level, guint count, const Rivalry *rivalries) {
    bool all_met = true;
    bool all_scored = true;
    for (guint i = 0; i < count; i++) {
        GHashTable *met = rivalries[level[i].standing.member].met;
        all_met = all_met && met && g_hash_table_size(met) == count - 1;
        all_scored = all_scored && !level[i].standing.lacks_a_score;
    }
    for (guint i = 0; i < count; i++) {
        const Standing *standing = &level[i].standing;
        int *merits = level[i].merits;
        merits[TIE_BREAK_BETWEEN] = all_met ? rivalries[standing->member].half_points : 0;
        merits[TIE_BREAK_OPPONENTS] = standing->opponents_half_points;
        merits[TIE_BREAK_SCORE] = all_scored ? standing->score_for - standing->score_against : 0;
        merits[TIE_BREAK_WINS] = standing->won;
    }
    qsort(level, count, sizeof *level, compare_contenders);
}

static GArray *place_all(const Contender *ranked, guint count) {
    GArray *standings = g_array_sized_new(FALSE, FALSE, sizeof(Standing), count);
    for (guint first = 0, end = 0; first < count; first = end) {
        while (end < count && first_difference(&ranked[first], &ranked[end]) == TIE_BREAKS) {
            end++;
        }
        for (guint i = first; i < end; i++) {
            Standing standing = ranked[i].standing;
            standing.place = (int)first + 1;
            standing.ahead_by =
                end < count ? (TieBreak)first_difference(&ranked[i], &ranked[end]) : TIE_BREAK_NONE;
            g_array_append_val(standings, standing);
        }
    }
    return standings;
}

GArray *club_standings(const Club *club) {
    const guint members = club->members->len;
    g_autofree Contender *all = g_new0(Contender, members + 1);
    g_autofree Rivalry *rivalries = g_new0(Rivalry, members + 1);
    for (int i = 0; i < (int)members; i++) {
        const Member *member = club_member(club, i);
        all[i] = (Contender){.standing = {.member = i, .name = member->name}, .key = member->key};
    }
    count_games(club, all, rivalries);
    guint count = 0;
    for (guint i = 0; i < members; i++) {
        all[i].merits[TIE_BREAK_NONE] = all[i].standing.half_points;
        if (all[i].standing.played > 0) {
            all[count++] = all[i];
        }
    }
    qsort(all, count, sizeof *all, compare_contenders);
    for (guint first = 0, end = 0; first < count; first = end) {
        while (end < count && all[end].standing.half_points == all[first].standing.half_points) {
            end++;
        }
        break_tie(all + first, end - first, rivalries);
    }
    for (guint i = 0; i < members; i++) {
        g_clear_pointer(&rivalries[i].met, g_hash_table_unref);
    }
    return place_all(all, count);
}
