/* The pages of a lesson, for the handout recipe and the kit. */
#pragma once

#include "engine/roster/roster.h"
#include "make/request.h"

typedef struct {
    Lesson *lesson;
    Pages *parts[HANDOUT_PART_COUNT]; /* NULL where not wanted */
} HandoutSet;

/* Start the set as {0}, and clear it whatever the result. `roster` may be NULL. */
bool handout_set_make(const Request *request, const Roster *roster, HandoutSet *set,
                      Problem *problem);
void handout_set_clear(HandoutSet *set);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HandoutSet, handout_set_clear)
