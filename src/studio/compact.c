#include "studio/compact.h"

enum { THOUSAND = 1000 };

static void add_integer(GString *text, json_int_t number) {
    if (number <= -10 || number >= 10) {
        add_integer(text, number / 10);
    } else if (number < 0) {
        g_string_append_c(text, '-');
    }
    g_string_append_c(text, (char)('0' + ABS(number % 10)));
}

static void add_thousandths(GString *text, json_int_t thousandths) {
    if (thousandths < 0) {
        g_string_append_c(text, '-');
    }
    add_integer(text, ABS(thousandths) / THOUSAND);
    json_int_t rest = ABS(thousandths) % THOUSAND;
    if (rest) {
        g_string_append_c(text, '.');
    }
    for (; rest; rest = rest * 10 % THOUSAND) {
        g_string_append_c(text, (char)('0' + rest * 10 / THOUSAND));
    }
}

static void add_point(GString *text, Point point) {
    g_string_append_c(text, '[');
    add_thousandths(text, llround((double)point.x / COORDS_PER_GRID_STEP));
    g_string_append_c(text, ',');
    add_thousandths(text, llround((double)point.y / COORDS_PER_GRID_STEP));
    g_string_append_c(text, ']');
}

static int add_piece(const char *piece, size_t size, void *text) {
    g_string_append_len(text, piece, (gssize)size);
    return 0;
}

/* For whatever is rare or hard. */
static void add_by_jansson(GString *text, const json_t *value) {
    json_dump_callback(value, add_piece, text, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
}

static void add_real(GString *text, const json_t *value) {
    const double real = json_real_value(value);
    const double thousandths = round(real * THOUSAND);
    if (fabs(real) < G_MAXINT && real != floor(real) && thousandths / THOUSAND == real) {
        add_thousandths(text, (json_int_t)thousandths);
    } else {
        add_by_jansson(text, value);
    }
}

static void add_string(GString *text, const char *string) {
    const char *end = string;
    while ((guchar)*end >= ' ' && *end != '"' && *end != '\\') {
        end++;
    }
    if (*end) {
        g_autoptr(json_t) value = json_string(string);
        add_by_jansson(text, value);
    } else {
        g_string_append_c(text, '"');
        g_string_append_len(text, string, end - string);
        g_string_append_c(text, '"');
    }
}

static void add_text_or_null(GString *text, const char *string) {
    if (string) {
        add_string(text, string);
    } else {
        g_string_append(text, "null");
    }
}

static void add_argument(GString *text, char kind, va_list *arguments) {
    if (kind == 'd') {
        add_integer(text, va_arg(*arguments, int));
    } else if (kind == 'b') {
        g_string_append(text, va_arg(*arguments, int) ? "true" : "false");
    } else if (kind == 'p') {
        add_point(text, va_arg(*arguments, Point));
    } else {
        char *string = va_arg(*arguments, char *);
        add_text_or_null(text, string);
        g_free(kind == 'S' ? string : NULL);
    }
}

void compact_add(GString *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    for (const char *at = format; *at; at++) {
        if (*at == '%') {
            add_argument(text, *++at, &arguments);
        } else if ((*at == ']' || *at == '}') && text->str[text->len - 1] == ',') {
            text->str[text->len - 1] = *at;
        } else {
            g_string_append_c(text, *at == '\'' ? '"' : *at);
        }
    }
    va_end(arguments);
}

static void add_value(GString *text, json_t *value);

static void add_array(GString *text, const json_t *array) {
    g_string_append_c(text, '[');
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (i > 0) {
            g_string_append_c(text, ',');
        }
        add_value(text, json_array_get(array, i));
    }
    g_string_append_c(text, ']');
}

static void add_object(GString *text, json_t *object) {
    g_string_append_c(text, '{');
    for (void *each = json_object_iter(object); each;) {
        add_string(text, json_object_iter_key(each));
        g_string_append_c(text, ':');
        add_value(text, json_object_iter_value(each));
        if ((each = json_object_iter_next(object, each))) {
            g_string_append_c(text, ',');
        }
    }
    g_string_append_c(text, '}');
}

static void add_value(GString *text, json_t *value) {
    const char *string = json_string_value(value);
    if (string) {
        add_string(text, string);
    } else if (json_is_integer(value)) {
        add_integer(text, json_integer_value(value));
    } else if (json_is_real(value)) {
        add_real(text, value);
    } else if (json_is_array(value)) {
        add_array(text, value);
    } else if (json_is_object(value)) {
        add_object(text, value);
    } else {
        g_string_append(text, json_is_true(value)    ? "true"
                              : json_is_false(value) ? "false"
                                                     : "null");
    }
}

char *compact_json(const json_t *value) {
    GString *text = g_string_new(NULL);
    add_value(text, (json_t *)value);
    const size_t size = text->len + 1;
    return g_realloc(g_string_free(text, FALSE), size); /* moves are kept for a long time */
}
