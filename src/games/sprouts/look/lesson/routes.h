/* The winning moves of a puzzle, drawn and named as someone marking a sheet needs them. */
#pragma once

#include "print/lesson/task.h"

/* Gives the task an answer for each position in `winning`, an array of SproutsMove. Where only some
 * routes between two ends win, each of those has an answer of its own. False when that comes to
 * more pictures than the brief allows, or one has no room: such a puzzle is unfair. */
bool routes_answer(Task *task, const Brief *brief, const GArray *winning);
