#pragma once

#include "make/field.h"

/* For a recipe that takes every field. The caller frees it. */
static inline char *every_field_name(void) {
    GString *names = g_string_new(NULL);
    g_autoptr(GArray) fields = fields_new();
    for (guint i = 0; i < fields->len; i++) {
        g_string_append_printf(names, " %s", g_array_index(fields, Field, i).name);
    }
    return g_string_free(names, FALSE);
}
