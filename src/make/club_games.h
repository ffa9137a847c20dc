/* The games of a request, gathered for a club. */
#pragma once

#include "make/deliver.h"
#include "print/club/club_pages.h"

/* Reads the request's records, if it has any, and tells the sink of each fault and doubt. Returns
 * the number of faults, or -1 when it was stopped. `rules`, which may be NULL, is given those of
 * the last game that has any. */
int run_club_games(const Run *run, Club *club, RuleSet *rules);

/* Its paper and letterhead, with the event and date that it gives or that the games do. */
Occasion request_occasion(const Request *request, const Club *club);

/* The standings that follow a batch; NULL unless it had two games or more, and one to count. */
Pages *run_closing_standings(const Run *run, const Club *club);
