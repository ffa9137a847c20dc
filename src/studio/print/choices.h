/* What a form offers for a field. */
#pragma once

#include "engine/record/json_values.h"
#include "make/recipe.h"

/* An array, perhaps empty, of objects with a `value` and a `label`, and any of `detail`, `picture`
 * and the one `game` that the choice suits. The caller frees it. */
json_t *choices_json(const Recipe *recipe, const Field *field);

/* With a capital. The caller frees it. */
json_t *capitalised_json(const char *text);
