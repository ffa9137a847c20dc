/* The start of a tournament Sprouts record: 3+ (Zoë* - Ben, Maths club). */
#pragma once

#include "engine/record/record_line.h"

/* The headers that it stands for. Owns its strings; those it does not give are NULL. */
typedef struct {
    char *values[HEADER_COUNT];
} ClubHeader;

void club_header_clear(ClubHeader *header);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ClubHeader, club_header_clear)

/* These take a LINE_CLUB or a LINE_NAMES. */
bool club_header_read(const RecordLine *line, ClubHeader *header, Problem *problem);

/* Where the moves begin in line->bare. */
const char *club_line_moves(const RecordLine *line);
bool club_line_has_moves(const RecordLine *line);
