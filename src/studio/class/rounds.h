/* A room's rounds: its settings, pairing, and closing boards. Each works on a change's draft. */
#pragma once

#include "studio/class/change.h"

/* Takes the settings of the next games, once a game has been started with them on trial. */
bool rounds_set_board(RoomChange *change, json_t *settings, Problem *problem);

/* Closes any open round, and opens the next with a game for every pupil who is not resting. */
bool rounds_pair(RoomChange *change, Problem *problem);

/* Gives a game in the open round to those who are waiting. */
bool rounds_seat_waiting(RoomChange *change, Problem *problem);

/* An unfinished game stays so, unless `may_score` and it is of a kind that can be stopped. */
void rounds_close(RoomChange *change, bool may_score);

/* The pupil rests. Any game that they have not finished is closed, so its other player waits. */
void rounds_withdraw(RoomChange *change, RoomPupil *pupil);

/* Writes the pupil's name, as it now is, into each of their games. */
void rounds_rename(RoomChange *change, const RoomPupil *pupil);

/* A pupil with no games is forgotten. One with games stays, with no key. */
void rounds_dismiss(RoomChange *change, RoomPupil *pupil);
