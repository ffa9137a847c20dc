#include "print/tables/printed.h"

#include "press/template/composer.h"
#include "press/typeset/table.h"

static Prose *heading(const FactColumn *column) {
    Prose *words = markdown_prose(column->heading);
    if (column->basis != BASIS_GIVEN) {
        prose_add(words, "\n", PROSE_PLAIN);
        prose_add(words, basis_name(column->basis), PROSE_ACCENT | PROSE_ITALIC);
    }
    return words;
}

static Prose *cell(const Fact *fact, FactType type) {
    if (fact->missing) {
        return prose_of(type == FACT_WINNER ? "unknown" : "–");
    }
    g_autofree char *plain = fact_text(fact, type);
    g_autoptr(GString) text = g_string_new(plain);
    if (type == FACT_TOKENS) {
        g_string_replace(text, "x", "×", 0);
        g_string_replace(text, " ", ", ", 0);
    }
    unsigned marks = type == FACT_GAME ? PROSE_CODE : PROSE_PLAIN;
    if (type == FACT_WINNER) {
        marks = fact->number == PLAYER_FIRST ? PROSE_FIRST_PLAYER : PROSE_SECOND_PLAYER;
    }
    Prose *words = prose_marked(text->str, fact->source ? marks | PROSE_ITALIC : marks);
    if (fact->source) {
        prose_add(words, "\u2009", PROSE_RAISED); /* a thin space, clear of the italics */
        prose_add(words, fact->source->mark, PROSE_RAISED | PROSE_ITALIC);
    }
    return words;
}

static int compare_marks(gconstpointer first, gconstpointer second) {
    return g_strcmp0((*(const Citation *const *)first)->mark,
                     (*(const Citation *const *)second)->mark);
}

static void add_footnotes(Flow *flow, const GPtrArray *sources) {
    for (guint i = 0; i < sources->len; i++) {
        const Citation *source = sources->pdata[i];
        g_autofree char *note =
            g_strdup_printf("$^%s$ Quoted from %s.", source->mark, source->in_full);
        flow_keep_with_next(flow);
        flow_paragraph(flow, markdown_prose(note), PARAGRAPH_SMALL);
    }
}

void flow_facts(Flow *flow, const FactTable *table, const int *columns, int count) {
    Table *printed = table_new(count, (TableOptions){.full_width = count > 4});
    for (int i = 0; i < count; i++) {
        const FactColumn *column = &table->topic->columns[columns[i]];
        const bool is_words = column->type == FACT_TEXT || column->type == FACT_GAME;
        table_align(printed, i, is_words ? ALIGN_LEFT : ALIGN_CENTRE);
        table_add(printed, heading(column));
    }
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    for (int row = 0; row < fact_table_rows(table); row++) {
        for (int i = 0; i < count; i++) {
            const Fact *fact = fact_at(table, row, columns[i]);
            table_add(printed, cell(fact, table->topic->columns[columns[i]].type));
            if (fact->source && !g_ptr_array_find(sources, fact->source, NULL)) {
                g_ptr_array_add(sources, (gpointer)fact->source);
            }
        }
    }
    flow_table(flow, printed);
    g_ptr_array_sort(sources, compare_marks);
    add_footnotes(flow, sources);
}
