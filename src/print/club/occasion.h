/* What every page of a club's evening starts with, and the words that they share. */
#pragma once

#include "engine/club/standings.h"
#include "print/sheets/letterhead.h"

typedef struct {
    Paper paper;
    Letterhead letterhead;
    char *event, *date; /* owned; either may be NULL */
} Occasion;

/* Where `event` or `date` is NULL, it is what the club's games say: the event if they name only
 * one, and the dates from the first to the last. */
Occasion occasion_of(const Club *club, Paper paper, Letterhead letterhead, const char *event,
                     const char *date);
void occasion_clear(Occasion *occasion);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Occasion, occasion_clear)

/* The event and the date on one line, or "". The caller frees it. */
char *occasion_line(const Occasion *occasion);

/* A sheet that has the letterhead, the title, the event and the date. */
Flow *occasion_flow(const Occasion *occasion, const char *title);

/* "2½". The caller frees it. */
char *points_text(int half_points);

/* Ended with an ellipsis if it would be wider than this. The caller frees it. */
char *name_within(const char *name, TextStyle style, double width_mm);

/* Each doubt as a note, and each game that could not be counted. */
void flow_club_doubts(Flow *flow, const Club *club);
