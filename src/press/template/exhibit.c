/* The records that a template shows. Each is replayed and laid out once, however often it is used.
 */
#include "base/words.h"
#include "engine/layout/layout.h"
#include "engine/record/reader.h"
#include "press/template/tree.h"

#include <stdlib.h>

static void exhibit_free(void *item) {
    Exhibit *exhibit = item;
    record_free(exhibit->record);
    g_clear_pointer(&exhibit->drawing, drawing_free);
    g_free(exhibit);
}

GHashTable *exhibit_table_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, exhibit_free);
}

/* Takes ownership of the key and the record. */
static Exhibit *keep_exhibit(Composer *composer, char *key, Record *record) {
    Exhibit *exhibit = g_new(Exhibit, 1);
    *exhibit = (Exhibit){.record = record};
    g_hash_table_insert(composer->exhibits, key, exhibit);
    return exhibit;
}

void exhibit_name(Composer *composer, const char *name, Exhibit *exhibit) {
    g_hash_table_insert(composer->aliases, g_ascii_strdown(name, -1), exhibit);
}

void composer_add_record(Composer *composer, const char *name, Record *record) {
    char *key = g_strdup_printf("%u", g_hash_table_size(composer->exhibits));
    exhibit_name(composer, name, keep_exhibit(composer, key, record));
}

/* Blank lines stand for all that is above the record, so that its faults have their true lines. */
static Exhibit *exhibit_of_text(Composer *composer, Span place, const char *text) {
    char *key = g_strdup_printf("%s:%zu:%s", place.source->name, place.start, text);
    Exhibit *known = g_hash_table_lookup(composer->exhibits, key);
    if (known) {
        g_free(key);
        return known;
    }
    g_autoptr(GString) padded = g_string_new(NULL);
    for (size_t i = 0; i < place.start; i++) {
        if (place.source->text[i] == '\n') {
            g_string_append_c(padded, '\n');
        }
    }
    g_string_append(padded, text);
    return keep_exhibit(composer, key, record_from_text(place.source->name, padded->str, NULL));
}

static int compare_names(const void *first, const void *second) {
    return g_strcmp0(*(const char *const *)first, *(const char *const *)second);
}

static Exhibit *exhibit_named(Composer *composer, const char *name, Problem *problem) {
    g_autofree char *key = g_ascii_strdown(name, -1);
    Exhibit *exhibit = g_hash_table_lookup(composer->aliases, key);
    if (!exhibit) {
        guint count = 0;
        g_autofree gpointer *names = g_hash_table_get_keys_as_array(composer->aliases, &count);
        qsort(names, count, sizeof *names, compare_names);
        problem_set(problem, PROBLEM_TEMPLATE, "no record above this is called \"%s\"", name);
        words_suggest(problem, name, (const char *const *)names);
    }
    return exhibit;
}

const Directive *directive_fence(const Directive *directive) {
    const Directive *first = directive->body->len > 0 ? directive->body->pdata[0] : NULL;
    return first && first->kind == NODE_FENCE ? first : NULL;
}

Exhibit *exhibit_find(Composer *composer, const Directive *directive, Problem *problem) {
    const Directive *fence = directive_fence(directive);
    const bool is_named = directive_has(directive, "record");
    if ((fence != NULL) + is_named + directive_has(directive, "file") != 1) {
        problem_set(problem, PROBLEM_SYNTAX,
                    "give the game just once: between two lines of ~~~, or with record= or file=");
        return NULL;
    }
    if (fence) {
        g_autofree char *text = span_filled(composer, fence->span, problem);
        return text ? exhibit_of_text(composer, fence->span, text) : NULL;
    }
    g_autofree char *name = NULL;
    if (!composer_text(composer, directive, is_named ? "record" : "file", &name, problem)) {
        return NULL;
    }
    if (is_named) {
        return exhibit_named(composer, name, problem);
    }
    g_autoptr(Source) source = directive_read_file(directive, name, problem);
    return source ? exhibit_of_text(composer, (Span){source, 0, 0}, source->text) : NULL;
}

const Drawing *exhibit_drawing(Exhibit *exhibit, Problem *problem) {
    if (!exhibit->drawing) {
        exhibit->drawing = layout_record(exhibit->record, NULL, problem);
    }
    return exhibit->drawing;
}
