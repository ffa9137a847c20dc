#include "engine/club/club.h"

#include "base/random.h"

/* The rounds in which each member plays, and the first in which they do not. */
typedef struct {
    GHashTable *busy;
    int *first_free;
} Diary;

static void *entry_for(int member, int round) {
    return GSIZE_TO_POINTER((gsize)member << 32 | (gsize)round);
}

static bool is_busy(const Diary *diary, int member, int round) {
    return round == 0 || g_hash_table_contains(diary->busy, entry_for(member, round));
}

static int book(const Diary *diary, const int members[2], int wanted) {
    int round = MAX(wanted, MAX(diary->first_free[members[0]], diary->first_free[members[1]]));
    while (is_busy(diary, members[0], round) || is_busy(diary, members[1], round)) {
        round++;
    }
    for (int side = 0; side < 2; side++) {
        g_hash_table_add(diary->busy, entry_for(members[side], round));
        while (is_busy(diary, members[side], diary->first_free[members[side]])) {
            diary->first_free[members[side]]++;
        }
    }
    return round;
}

static guint hash_entry(const void *entry) {
    return (guint)hash_mix(GPOINTER_TO_SIZE(entry));
}

int *club_rounds(const Club *club, int *last_round) {
    g_autoptr(GHashTable) busy = g_hash_table_new(hash_entry, NULL);
    g_autofree int *first_free = g_new0(int, club->members->len);
    int *rounds = g_new0(int, club->fixtures->len);
    *last_round = 0;
    for (int is_named = 1; is_named >= 0; is_named--) {
        for (guint i = 0; i < club->fixtures->len; i++) {
            const Fixture *fixture = club_fixture(club, i);
            const int *two = fixture->meeting.players;
            if ((fixture->round > 0) == is_named) {
                rounds[i] = book(&(Diary){busy, first_free},
                                 (int[]){two[0], two[!fixture_is_bye(fixture)]}, fixture->round);
                *last_round = MAX(*last_round, rounds[i]);
            }
        }
    }
    return rounds;
}
