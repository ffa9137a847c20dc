/* One game as it was written, in either form. The readers fill it and the replay works through it.
 */
#pragma once

#include "engine/record/reader.h"

enum {
    MAX_GAME_BYTES = 16 << 20,
    MAX_ENTRIES = 100000, /* moves, undos and header lines in one game */
    MAX_LINE_POINTS = 20000,
    MAX_HEADER_CHARACTERS = 200,
};

/* Where something was written. The strings belong to the transcript, and either may be NULL. */
typedef struct {
    int line, column;
    const char *excerpt;
    const char *path;
} Place;

typedef enum {
    ENTRY_MOVE,
    ENTRY_UNDO,
    ENTRY_RESIGN,
    ENTRY_END,
    ENTRY_CLAIM, /* I or II, in a game with no score */
} EntryKind;

/* How both forms spell ENTRY_UNDO to ENTRY_END. */
extern const char *const ENTRY_WORDS[ENTRY_END + 1];

typedef struct {
    EntryKind kind;
    Place place;
    bool is_numbered;
    int turn; /* as it was numbered */
    int undo_count;
    Player player; /* a claim's winner, or the owner of a node on a finished sheet */
    void *move;    /* as its game's TextForm or JsonForm read it */
    GDestroyNotify free_move;
} Entry;

void entry_clear(Entry *entry);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Entry, entry_clear)

/* A result as the players gave it. */
typedef struct {
    bool given;
    Place place;
    Player winner; /* NOBODY for a draw */
    bool by_resignation;
    bool is_bare_score; /* which may be only the score so far */
    bool is_two_faced;  /* "Ada 5-7" of the first player: her win, or her score first */
    bool is_unreadable; /* the transcript's error is about this, and not about a move */
    ResultReport report;
} Claim;

struct Transcript {
    char *file;
    int index;
    bool kind_known, rules_known;
    bool rules_assumed; /* nothing said which, so they are the default */
    bool count_given;   /* something fixed the size of the board */
    RuleSet rules;
    bool is_drawn, is_sheet, is_unordered;
    GArray *start_spots; /* of Point, for a game drawn in strokes; or NULL */
    GArray *start_turns; /* of int, as drawing_turn gives them; or NULL */
    Place start_place;
    Headers headers;
    GArray *entries;     /* of Entry */
    GArray *note_places; /* of Place, one for each of the headers' notes */
    Claim claim;
    /* Notes are heeded, but never make a game illegal. */
    Claim noted_claim;
    bool rules_from_notes;
    RuleSet rules_without_notes;
    Problem error; /* the fault that stopped the reading, after the last entry */
    GArray *warnings;
    GStringChunk *strings;
};

Transcript *transcript_new(const char *file);

/* A copy that lasts as long as the transcript. */
const char *transcript_keep(Transcript *transcript, const char *text);

/* Takes ownership of the entry's move, and fails at the limit. */
bool transcript_add(Transcript *transcript, Entry entry);

/* Hands over the entry of a transcript that should hold just one, or else its error. */
bool transcript_take_entry(Transcript *transcript, Entry *entry, Problem *problem);

/* Gives a problem its place in this transcript's file. Returns false. */
bool transcript_place(const Transcript *transcript, Place place, Problem *problem);

/* Places the transcript's own error, which has just been set. Returns false. */
bool transcript_fail(Transcript *transcript, Place place);

void transcript_warn(Transcript *transcript, Place place, ProblemCode code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

bool transcript_has_moves(const Transcript *transcript);

/* Sets the transcript's error and places it. Returns false. */
bool transcript_refuse(Transcript *transcript, Place place, ProblemCode code, const char *format,
                       ...) G_GNUC_PRINTF(4, 5);
