/* A club's players, and the games that they have played or been paired for. */
#pragma once

#include "engine/club/pairing.h"
#include "engine/record/record.h"

typedef enum {
    FIXTURE_UNPLAYED,
    FIXTURE_UNFINISHED,
    FIXTURE_CHECKED,  /* it was replayed to its end */
    FIXTURE_REPORTED, /* only its result was given */
} FixtureState;

typedef struct {
    Meeting meeting; /* between members, by their numbers */
    FixtureState state;
    ResultReport report; /* with the score on the board, if it was checked */
    GameKind kind;
    int round;        /* from 1; 0 when its record names none */
    bool is_combined; /* it is already both a row of results and a record of moves */
    /* These belong to the club. The date and the event may be NULL. */
    const char *result, *date, *event;
} Fixture;

static inline bool fixture_has_ended(const Fixture *fixture) {
    return fixture->state == FIXTURE_CHECKED || fixture->state == FIXTURE_REPORTED;
}

static inline bool fixture_is_bye(const Fixture *fixture) {
    return fixture->meeting.players[1] == NO_OPPONENT;
}

typedef struct {
    const char *name; /* as it was first written */
    const char *key;  /* from words_key */
    bool is_unnamed;  /* it stands for all who were called "First player", or "Second player" */
    Record *best;     /* their best game with moves, when the club keeps those; or NULL */
    Player best_side;
} Member;

/* Owns everything it points to. */
typedef struct {
    GArray *members;     /* of Member */
    GArray *fixtures;    /* of Fixture, in the order that they were read */
    GPtrArray *left_out; /* a sentence for each game or file that could not be counted */
    GArray *doubts;      /* of Problem: warnings */
    bool keeps_best;     /* the caller's to set, before adding games */
    GHashTable *numbers; /* from a key to its member's number, plus one */
    GHashTable *likenesses, *by_couple;
    GStringChunk *texts;
} Club;

Club *club_new(void);
void club_free(Club *club);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Club, club_free)

static inline const Member *club_member(const Club *club, int number) {
    return &g_array_index(club->members, Member, number);
}

static inline const Fixture *club_fixture(const Club *club, guint index) {
    return &g_array_index(club->fixtures, Fixture, index);
}

/* The number of the member with this name, who is added if new. A newcomer who differs from another
 * only in accents, punctuation or the order of words is doubted. */
int club_enrol(Club *club, const char *name);

/* A record that is not whole is left out. A game's moves, and its row in a table of results with a
 * Round, make one fixture. */
void club_add(Club *club, const Record *record);

/* For trouble with a whole file. */
void club_leave_out(Club *club, const Problem *problem);

/* Each fixture's round: the one that it names, or else the first in which both players are free.
 * The caller frees them. */
int *club_rounds(const Club *club, int *last_round);
