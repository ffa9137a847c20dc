/* Thumbnails of games, themes, lessons and forms. The recipes make each when it is first wanted,
 * and it is kept until the studio stops. */
#pragma once

#include "make/recipe.h"
#include "studio/exchange.h"

/* The caller unrefs the table. */
GHashTable *pictures_new(void);

/* The step is game-NAME, theme-NAME, lesson-NAME or form-NAME. */
void pictures_get(Exchange *exchange);

bool pictures_has_form(const Recipe *recipe);

/* A record that the program played, or NULL if the game has none. */
const char *pictures_example(GameKind kind);
