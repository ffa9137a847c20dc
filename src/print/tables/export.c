#include "print/tables/export.h"

#include "base/cells.h"

#include <jansson.h>
#include <string.h>

static void append_csv_keys(GString *csv, const FactTopic *topic) {
    for (int i = 0; i < topic->column_count; i++) {
        const char *key = topic->columns[i].key;
        if (topic->columns[i].type == FACT_RANGE) {
            g_string_append_printf(csv, "%s_least,%s_most,", key, key);
        } else {
            cell_append(csv, key);
        }
    }
    for (int i = 0; i < topic->column_count; i++) {
        if (topic->columns[i].basis != BASIS_GIVEN) {
            g_string_append_printf(csv, "%s_basis,", topic->columns[i].key);
        }
    }
    cells_end_row(csv);
}

static void appcells_end_row(GString *csv, const FactTable *table, int row) {
    const FactTopic *topic = table->topic;
    g_autoptr(GString) bases = g_string_new(NULL);
    for (int i = 0; i < topic->column_count; i++) {
        const FactColumn *column = &topic->columns[i];
        const Fact *fact = fact_at(table, row, i);
        if (column->type == FACT_RANGE) {
            g_string_append_printf(csv, "%d,%d,", fact->number, fact->most);
        } else {
            g_autofree char *text = fact_text(fact, column->type);
            cell_append(csv, text);
        }
        if (fact->source) {
            g_string_append_printf(bases, "quoted from %s,", fact->source->reference);
        } else if (column->basis != BASIS_GIVEN) {
            cell_append(bases, basis_name(fact_basis(fact, column)));
        }
    }
    g_string_append(csv, bases->str);
    cells_end_row(csv);
}

char *facts_csv(const FactTable *table) {
    GString *csv = g_string_new(NULL);
    append_csv_keys(csv, table->topic);
    for (int row = 0; row < fact_table_rows(table); row++) {
        appcells_end_row(csv, table, row);
    }
    return g_string_free(csv, FALSE);
}

static void set_json_value(json_t *row, const FactColumn *column, const Fact *fact) {
    if (fact->missing) {
        json_object_set_new(row, column->key, json_null());
    } else if (column->type == FACT_RANGE) {
        g_autofree char *least = g_strconcat(column->key, "_least", NULL);
        g_autofree char *most = g_strconcat(column->key, "_most", NULL);
        json_object_set_new(row, least, json_integer(fact->number));
        json_object_set_new(row, most, json_integer(fact->most));
    } else if (column->type == FACT_SHARE) {
        json_object_set_new(row, column->key, json_real((double)fact->number / WHOLE_SHARE));
    } else if (column->type == FACT_NUMBER || column->type == FACT_WINNER) {
        json_object_set_new(row, column->key, json_integer(fact->number));
    } else {
        g_autofree char *text = fact_text(fact, column->type);
        json_object_set_new(row, column->key, json_string(text));
    }
}

static json_t *json_row(const FactTable *table, int row) {
    json_t *object = json_object();
    json_t *bases = json_object();
    json_auto_t *sources = json_object();
    for (int i = 0; i < table->topic->column_count; i++) {
        const FactColumn *column = &table->topic->columns[i];
        const Fact *fact = fact_at(table, row, i);
        set_json_value(object, column, fact);
        if (column->basis != BASIS_GIVEN) {
            json_object_set_new(bases, column->key,
                                json_string(basis_name(fact_basis(fact, column))));
        }
        if (fact->source) {
            json_object_set_new(sources, column->key, json_string(fact->source->reference));
        }
    }
    json_object_set_new(object, "basis", bases);
    if (json_object_size(sources) > 0) {
        json_object_set(object, "source", sources);
    }
    return object;
}

char *facts_json(FactTable *const *tables, int count) {
    json_t *by_name = json_object();
    for (int i = 0; i < count; i++) {
        json_t *rows = json_array();
        for (int row = 0; row < fact_table_rows(tables[i]); row++) {
            json_array_append_new(rows, json_row(tables[i], row));
        }
        json_object_set_new(by_name, tables[i]->topic->name, rows);
    }
    json_auto_t *whole = json_pack("{si ss so}", "leadlight", 1, "game",
                                   game_kind_name(tables[0]->topic->game), "tables", by_name);
    g_autofree char *text = json_dumps(whole, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
    return g_strconcat(text, "\n", NULL);
}
