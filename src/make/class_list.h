/* The pupils that a request names, for a recipe with the fields roster, name-columns and names. */
#pragma once

#include "engine/roster/roster.h"
#include "make/deliver.h"

/* Tells the sink what was read from a file. `*roster` stays NULL when the request names nobody. */
bool run_roster(const Run *run, Roster **roster, Problem *problem);
