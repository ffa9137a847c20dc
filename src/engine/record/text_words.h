/* The words and signs that notation has in every game. Each text here is in plain signs. */
#pragma once

#include "engine/record/transcript.h"

/* Moves past a turn's number, such as "3." or "3)", if one comes next. */
bool text_read_turn_number(const char **cursor, int *number);

/* Moves past a whole word that is undo, resign or end, if one comes next. */
bool text_read_keyword(const char **cursor, EntryKind *kind);

/* Moves past P1 or P2; NOBODY when neither comes next. */
Player text_read_owner(const char **cursor);

bool text_starts_as_a_move(const char *bare);

/* Words that cannot be a move, nor the wreck of a numbered one. */
bool text_could_be_a_title(const char *bare);

/* A word of the notation is no header's name, though "End: 15:30" is a time. */
bool text_is_notation_word(const char *name, const char *value);

/* Ends the text at its comment, and blanks any ? or ! that follows a move. */
void text_cut_comment(char *bare);
