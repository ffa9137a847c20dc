/* Lacuna's kinds of task. */
#pragma once

#include "print/lesson/reading.h"

extern const TaskKind LACUNA_BOARDS, LACUNA_PUZZLES;
