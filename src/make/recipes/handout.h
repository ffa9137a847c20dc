/* The pages of a lesson, for the handout recipe and the kit. */
#pragma once

#include "make/request.h"

typedef struct {
    Lesson *lesson;
    Pages *parts[HANDOUT_PART_COUNT]; /* NULL where not wanted */
} HandoutSet;

/* Makes the parts that the request asks for, of a set that so far has only its lesson. `learners`
 * is an array of Learner, or NULL. Slides are made only when they are named, or `with_slides`. */
bool handout_set_make(const Request *request, const GArray *learners, bool with_slides,
                      HandoutSet *set, Problem *problem);
void handout_set_clear(HandoutSet *set);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HandoutSet, handout_set_clear)
