/* What the blank sheets say about each game. The caller frees every text. */
#pragma once

#include "engine/game/rules.h"
#include "press/typeset/prose.h"

enum { REMINDER_COUNT = 3 };

/* One of the paragraphs that remind players of the rules. */
Prose *wording_reminder(const RuleSet *rules, int index);

/* A line to go above the tally or the move track, and more about it. A tally needs a bag. */
Prose *wording_track_title(const RuleSet *rules);
Prose *wording_track(const RuleSet *rules);

/* How to get a score and a picture afterwards. */
Prose *wording_afterwards(const RuleSet *rules);

/* The lines that a record of this game starts with, such as "Rules: quick". */
GStrv wording_headers(const RuleSet *rules);

/* "standard rules · 24 anchors · 20 tokens". */
char *wording_rules(const RuleSet *rules);
