/* Pupils' names. A name is also how the standings know a player, so no two in a room are alike. */
#pragma once

#include "studio/class/classroom.h"

/* A request's `name` made printable, with single spaces. NULL, with the problem, when it is blank
 * or too long. The caller frees it. */
char *name_read(const json_t *body, Problem *problem);

/* The pupil whose name the standings would take for this one, or NULL. */
const RoomPupil *name_holder(const Classroom *room, const char *name);

/* Gives the pupil this name, with a number after it if it is not free. */
void name_give(Classroom *room, RoomPupil *pupil, const char *name);
