#include "studio/print/order.h"

#include "base/words.h"

static void part_free(void *data) {
    FormPart *part = data;
    g_free(part->name);
    g_free(part->file_name);
    g_string_free(part->value, TRUE);
    g_free(part);
}

GPtrArray *order_parts_new(void) {
    return g_ptr_array_new_with_free_func(part_free);
}

void order_parts_add(GPtrArray *parts, const char *name, const char *text) {
    FormPart *part = g_new(FormPart, 1);
    *part = (FormPart){g_strdup(name), NULL, g_string_new(text)};
    g_ptr_array_add(parts, part);
}

GBytes *order_pack(OrderHead head, const GPtrArray *parts) {
    GVariantBuilder list;
    g_variant_builder_init(&list, G_VARIANT_TYPE("a(smsay)"));
    for (guint i = 0; i < parts->len; i++) {
        const FormPart *part = parts->pdata[i];
        if (part->file_name && !part->file_name[0] && part->value->len == 0) {
            continue; /* a browser's way to say that no file was chosen */
        }
        g_autofree char *name = words_printable(part->name);
        g_autofree char *file_name = part->file_name ? words_printable(part->file_name) : NULL;
        g_variant_builder_add(
            &list, "(sms@ay)", name, file_name,
            g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, part->value->str, part->value->len, 1));
    }
    g_autoptr(GVariant) packed = g_variant_new("(siiba(smsay))", head.command, head.page,
                                               head.width_px, head.is_thumbnail, &list);
    return g_variant_get_data_as_bytes(packed);
}

Order order_unpack(GBytes *bytes) {
    Order order = {.parts = order_parts_new(),
                   .packed =
                       g_variant_new_from_bytes(G_VARIANT_TYPE("(siiba(smsay))"), bytes, FALSE)};
    g_autoptr(GVariantIter) list = NULL;
    gboolean is_thumbnail = FALSE;
    g_variant_get(order.packed, "(&siiba(smsay))", &order.head.command, &order.head.page,
                  &order.head.width_px, &is_thumbnail, &list);
    order.head.is_thumbnail = is_thumbnail;
    FormPart part;
    for (GVariant *value;
         g_variant_iter_next(list, "(sms@ay)", &part.name, &part.file_name, &value);
         g_variant_unref(value)) {
        part.value = g_string_new_len(g_variant_get_data(value), (gssize)g_variant_get_size(value));
        g_ptr_array_add(order.parts, g_memdup2(&part, sizeof part));
    }
    return order;
}

void order_clear(Order *order) {
    g_ptr_array_unref(order->parts);
    g_variant_unref(order->packed);
}

const Recipe *order_recipe(const char *command) {
    const Recipe *const *recipe = RECIPES;
    while (*recipe && !g_str_equal((*recipe)->name, command)) {
        recipe++;
    }
    return *recipe;
}

const FormPart *order_part(const Order *order, const char *name) {
    for (guint i = order->parts->len; i-- > 0;) {
        const FormPart *part = order->parts->pdata[i];
        if (g_str_equal(part->name, name)) {
            return part;
        }
    }
    return NULL;
}

static bool says_on(const FormPart *part) {
    return g_strv_contains((const char *[]){"", "on", "true", "yes", "1", NULL}, part->value->str);
}

static bool says_off(const FormPart *part) {
    return g_strv_contains((const char *[]){"off", "false", "no", "0", NULL}, part->value->str);
}

bool order_has_switch(const Order *order, const char *name) {
    const FormPart *part = order_part(order, name);
    return part && says_on(part);
}

static const char *shown_name(const FormPart *part) {
    return part->file_name && part->file_name[0] ? part->file_name : part->name;
}

/* As on the command line, a lesson or theme that is in Unicode stays so. */
Source *order_source(const Order *order, const FormPart *part, Problem *problem) {
    const FormPart *encoding = order_part(order, "encoding");
    const GString *bytes = part->value;
    g_autoptr(Source) source = source_from_bytes(shown_name(part), bytes->str, bytes->len, NULL);
    const bool is_settled =
        source && (!encoding || (source->doubts->len == 0 && !g_str_equal(part->name, "roster")));
    return is_settled ? g_steal_pointer(&source)
                      : source_from_bytes_as(shown_name(part), bytes->str, bytes->len,
                                             encoding ? encoding->value->str : NULL, problem);
}

static FieldType type_of(const Request *request, const char *name) {
    for (guint i = 0; i < request->fields->len; i++) {
        const Field *field = &g_array_index(request->fields, Field, i);
        if (g_str_equal(name, field->name) || g_strcmp0(name, field->other_name) == 0) {
            return field->type;
        }
    }
    return FIELD_TEXT; /* and request_set will refuse it */
}

static bool set_part(Request *request, const Order *order, const FormPart *part, Problem *problem) {
    const FieldType type = type_of(request, part->name);
    const GString *value = part->value;
    if (type == FIELD_RECORDS) {
        request_add_records(request, (RecordInput){shown_name(part), (double)value->len,
                                                   g_bytes_new(value->str, value->len), NULL});
        return true;
    }
    if (type == FIELD_PICTURE && part->file_name) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(value->str, value->len);
        return request_set_picture(request, part->name, shown_name(part), bytes, problem);
    }
    if (part->file_name) {
        Source *source = order_source(order, part, problem);
        return source && request_set_source(request, part->name, source, problem);
    }
    if (strlen(value->str) != value->len) {
        return problem_set(problem, PROBLEM_USAGE, "the value of ⟦%s⟧ is not text", part->name);
    }
    if (type == FIELD_SWITCH && (says_on(part) || says_off(part))) {
        return says_off(part) || request_set(request, part->name, "", problem);
    }
    return request_set(request, part->name, value->str, problem);
}

Request *order_request(const Order *order, const Recipe *recipe, Problem *problem) {
    /* Every command has these options, and they change no byte of what it makes. */
    static const char *const MANNERS[] = {"quiet", "strict", "jobs", NULL};
    g_autoptr(Request) request = request_new(recipe_fields(recipe));
    for (guint i = 0; i < order->parts->len; i++) {
        const FormPart *part = order->parts->pdata[i];
        if (!g_strv_contains(MANNERS, part->name) && !set_part(request, order, part, problem)) {
            return NULL;
        }
    }
    return recipe_settle(recipe, request, NULL, problem) ? g_steal_pointer(&request) : NULL;
}
