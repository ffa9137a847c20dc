/* The handlers under api/games. docs/studio-api.md says what each takes and answers. */
#pragma once

#include "studio/exchange.h"

/* new_game.c */
void games_create(Exchange *exchange);

/* joining.c */
void games_join(Exchange *exchange);
void games_show_seat(Exchange *exchange);
void games_move_seat(Exchange *exchange);

/* game_routes.c */
void games_show(Exchange *exchange);
void games_follow(Exchange *exchange);
void games_download(Exchange *exchange);
void games_delete(Exchange *exchange);
void games_list(Exchange *exchange);
void games_summarise(Exchange *exchange);

/* moves.c */
void games_move(Exchange *exchange);

/* offers.c */
void games_offer(Exchange *exchange);

/* advice.c */
void games_try(Exchange *exchange);
void games_hint(Exchange *exchange);
void games_ways(Exchange *exchange);
