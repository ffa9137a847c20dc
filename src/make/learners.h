/* A roster's pupils, each with the sheet that its Level column or the request asks for. */
#pragma once

#include "engine/roster/roster.h"
#include "make/deliver.h"

/* An array of Learner that borrows the roster's text, or NULL for a level that is not understood.
 * `roster` may be NULL. The sink is told of levels that go unused. */
GArray *run_learners(const Run *run, const Roster *roster, const LessonInfo *lesson,
                     Problem *problem);
