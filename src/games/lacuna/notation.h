/* Lacuna moves as they are written: "A D G", "[2 3] A D /2". */
#pragma once

#include "games/lacuna/lacuna.h"

/* Reads the rest of a line that has been through words_plain, with spaces for its separators. On
 * failure `*cursor` is at the fault. The anchors need not exist. */
bool lacuna_move_parse(const char **cursor, int anchor_count, LacunaMove *move, Problem *problem);

/* "[2 3] ", ready for the anchors to follow; nothing when no draw was recorded. */
void lacuna_append_draw(GString *text, const int drew[2]);

/* The caller frees the text. */
char *lacuna_move_text(const LacunaMove *move, bool with_draw);

/* One text for each move, without the draws. Free with g_strfreev. */
GStrv lacuna_game_texts(const Game *game);
