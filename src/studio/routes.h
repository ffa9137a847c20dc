/* Every address that the studio answers, and every job that it gives to a worker. */
#pragma once

#include "studio/exchange.h"
#include "studio/worker.h"

extern const Route ROUTES[];
extern const JobKind *const JOB_KINDS[];
