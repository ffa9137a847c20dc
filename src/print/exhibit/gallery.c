/* The records that a template shows. Each is replayed and laid out once, however often it is used.
 */
#include "print/exhibit/gallery.h"

#include "base/words.h"
#include "engine/record/reader.h"
#include <stdlib.h>

typedef struct {
    RuleSet rules[GAME_KIND_COUNT];
    GHashTable *exhibits; /* from a record's place and text, or a serial number, to Exhibit */
    GHashTable *aliases;  /* from a template's name for a record to its Exhibit */
    Game *position;       /* or NULL */
    Labelling *labelling;
} ExhibitGallery;

static ExhibitGallery *gallery_of(const Composer *composer) {
    return composer_store(composer);
}

Labelling **gallery_labelling(const Composer *composer) {
    return &gallery_of(composer)->labelling;
}

static void exhibit_free(void *item) {
    Exhibit *exhibit = item;
    record_free(exhibit->record);
    g_clear_pointer(&exhibit->drawing, drawing_free);
    g_free(exhibit);
}

static void gallery_free(void *store) {
    ExhibitGallery *gallery = store;
    g_hash_table_unref(gallery->aliases);
    g_hash_table_unref(gallery->exhibits);
    g_clear_pointer(&gallery->position, game_free);
    g_free(gallery);
}

Composer *exhibit_composer_new(const Template *template, const RuleChoice *rules, void *context) {
    ExhibitGallery *gallery = g_new0(ExhibitGallery, 1);
    gallery->exhibits = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, exhibit_free);
    gallery->aliases = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        gallery->rules[kind] = rules ? rule_choice_resolve(rules, kind) : rules_default(kind);
    }
    Composer *composer = composer_new(template, context);
    composer_set_store(composer, gallery, gallery_free);
    return composer;
}

const RuleSet *composer_rules(const Composer *composer, GameKind kind) {
    return &gallery_of(composer)->rules[kind];
}

void composer_set_position(Composer *composer, const Game *game) {
    Game *copy = game_copy(game);
    g_clear_pointer(&gallery_of(composer)->position, game_free);
    gallery_of(composer)->position = copy;
}

const Game *composer_position(const Composer *composer, GameKind kind, Problem *problem) {
    const Game *game = gallery_of(composer)->position;
    if (!game) {
        problem_set(problem, PROBLEM_TEMPLATE,
                    "this describes the latest figure, and no figure has been shown yet");
    } else if (kind != GAME_KIND_COUNT && game->rules.kind != kind) {
        problem_set(problem, PROBLEM_TEMPLATE, "this belongs to %s, but the latest figure is of %s",
                    game_kind_title(kind), game_kind_title(game->rules.kind));
        return NULL;
    }
    return game;
}

/* Takes ownership of the key and the record. */
static Exhibit *keep_exhibit(Composer *composer, char *key, Record *record) {
    Exhibit *exhibit = g_new(Exhibit, 1);
    *exhibit = (Exhibit){.record = record};
    g_hash_table_insert(gallery_of(composer)->exhibits, key, exhibit);
    return exhibit;
}

void exhibit_name(Composer *composer, const char *name, Exhibit *exhibit) {
    g_hash_table_insert(gallery_of(composer)->aliases, g_ascii_strdown(name, -1), exhibit);
}

void composer_add_game(Composer *composer, const char *name, Game *game) {
    composer_set_position(composer, game);
    char *key = g_strdup_printf("%u", g_hash_table_size(gallery_of(composer)->exhibits));
    exhibit_name(composer, name, keep_exhibit(composer, key, record_of_game(game, NULL, NULL)));
}

/* Blank lines stand for all that is above the record, so that its faults have their true lines. */
static Exhibit *exhibit_of_text(Composer *composer, Span place, const char *text) {
    char *key = g_strdup_printf("%s:%zu:%s", place.source->name, place.start, text);
    Exhibit *known = g_hash_table_lookup(gallery_of(composer)->exhibits, key);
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
    Exhibit *exhibit = g_hash_table_lookup(gallery_of(composer)->aliases, key);
    if (!exhibit) {
        guint count = 0;
        g_autofree gpointer *names =
            g_hash_table_get_keys_as_array(gallery_of(composer)->aliases, &count);
        qsort(names, count, sizeof *names, compare_names);
        problem_set(problem, PROBLEM_TEMPLATE, "no record above this is called \"%s\"", name);
        words_suggest(problem, name, (const char *const *)names);
    }
    return exhibit;
}

Exhibit *exhibit_find(Composer *composer, const Directive *directive, Problem *problem) {
    const Span fence = directive_plain_body(directive).fence;
    const bool is_named = directive_has(directive, "record");
    if ((fence.source != NULL) + is_named + directive_has(directive, "file") != 1) {
        problem_set(problem, PROBLEM_SYNTAX,
                    "give the game just once: between two lines of ~~~, or with record= or file=");
        return NULL;
    }
    if (fence.source) {
        g_autofree char *text = span_filled(composer, fence, problem);
        return text ? exhibit_of_text(composer, fence, text) : NULL;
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
