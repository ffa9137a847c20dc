/* Work on a game that is sent to a worker: choosing a move, drawing it and making room.
 *
 * An order is a JSON object with one of `typed` (notation), `level` (an Opponent, to choose a move,
 * which `attempt` varies), `room` or `ends` (vertices, to list the ways of joining them). With
 * `afresh`, the older lines are given up, which is quick however crowded they are. With
 * `trial`, the result is what `try` answers. Otherwise it has the drawn `move`, or the whole
 * `record` if older lines moved. A refused order's result is the answer to give, with `error`. */
#pragma once

#include "studio/shelf.h"
#include "studio/worker.h"

/* One job in three lanes: for a person's move, the computer's, and a hint. */
extern const JobKind DRAWING_JOB, TURN_JOB, HINT_JOB;

/* `result` is NULL when the job did not finish. It is the caller's only during the call. */
typedef void (*ErrandDone)(void *context, json_t *result);

/* Takes ownership of `order`. NULL, and `done` is never called, when too many jobs are waiting. */
Job *errand_start(const OpenGame *game, const JobKind *kind, json_t *order, ErrandDone done,
                  void *context);

/* Answers a request whose errand did not finish, or was refused. False when it did neither. */
bool errand_refuse(Exchange *exchange, json_t *result);
