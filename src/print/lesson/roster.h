/* A class list: one name a line, or a spreadsheet saved as CSV. */
#pragma once

#include "base/source.h"

enum { ROSTER_MOST_NAMES = 200, ROSTER_LONGEST_NAME = 100 /* characters */ };

/* The pupils' names in order, at least one, as printable text. Free with g_strfreev. */
GStrv roster_parse(const Source *source, Problem *problem);
