/* What the help and the kit say of one game. A look's blurbs are ended by a row with no recipe. */
#pragma once

#include "print/look.h"

#include <string.h>

typedef struct {
    const char *arguments; /* what follows "leadlight " */
    const char *meaning;
} Usage;

enum { MOST_USAGES = 6 };

struct Blurb {
    const char *recipe;
    const char *title,
        *detail;      /* of its card in the kit: for rulebook, tables, board, scoresheet */
    const char *help; /* optional: sentences to follow the recipe's description */
    Usage examples[MOST_USAGES]; /* optional */
};

static inline const Blurb *game_blurb(GameKind kind, const char *recipe) {
    const Blurb *blurb = game_look(kind)->blurbs;
    while (blurb->recipe && strcmp(blurb->recipe, recipe) != 0) {
        blurb++;
    }
    return blurb; /* the blank last row, when there is none */
}
