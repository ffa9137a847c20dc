/* The two halves of the kit. Each writes its files, reports its own problems and adds its cards to
 * the index page; each returns false when it stopped because files could not be written. */
#pragma once

#include "make/kit/index_page.h"
#include "print/glass/glass.h"

/* Art, a diagram and a scoresheet for each game, and the standings of the user's own games. */
bool kit_make_games(const Run *run, const GlassOptions *glass, IndexPage *index);

/* What needs no record: boards, tokens, blank scoresheets, rulebooks, tables and lessons. */
bool kit_make_stock(const Run *run, IndexPage *index);
