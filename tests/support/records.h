/* Shorthands for tests of the engine. */
#pragma once

#include "engine/record/reader.h"

RuleSet rules_named(const char *name);

/* The first game in a text, in which ' stands for " so that JSON is easy to write. */
Record *replayed(const char *text);

/* Every game in some bytes, as an array of Record that frees them. */
GPtrArray *replayed_games(const char *bytes, size_t size);

#define assert_legal(record) check_verdict((record), PROBLEM_NONE, 0, __FILE__, __LINE__)

/* `move` is the number of the move at fault, or 0 when no move is. */
#define assert_refused(record, code, move)                                                         \
    check_verdict((record), (code), (move), __FILE__, __LINE__)
void check_verdict(const Record *record, ProblemCode code, int move, const char *file, int line);

bool has_warning(const Record *record, ProblemCode code);

/* A text and the verdict it must get. The message must contain `says`, which may be NULL. */
typedef struct {
    const char *text;
    ProblemCode code;
    int move;
    const char *says;
} Verdict;

#define assert_verdicts(table) check_verdicts((table), G_N_ELEMENTS(table), __FILE__, __LINE__)
void check_verdicts(const Verdict *table, size_t count, const char *file, int line);
