#include "studio/body.h"

enum { FORM_BUFFER_BYTES = 8 << 10, MOST_FORM_PARTS = 500, MOST_DISCARDED_BYTES = 32 << 20 };

static void free_part(void *data) {
    FormPart *part = data;
    g_free(part->name);
    g_free(part->file_name);
    g_string_free(part->value, TRUE);
    g_free(part);
}

/* The reader may announce a part with no bytes before it gives the first of them. */
static enum MHD_Result add_to_form(void *context, enum MHD_ValueKind kind G_GNUC_UNUSED,
                                   const char *name, const char *file_name,
                                   const char *type G_GNUC_UNUSED,
                                   const char *encoding G_GNUC_UNUSED, const char *bytes,
                                   uint64_t offset, size_t size) {
    GPtrArray *form = context;
    FormPart *part = form->len > 0 ? form->pdata[form->len - 1] : NULL;
    if (!part || part->value->len != offset || g_strcmp0(part->name, name) != 0) {
        if (!name || form->len == MOST_FORM_PARTS) {
            return MHD_NO;
        }
        part = g_new(FormPart, 1);
        *part = (FormPart){g_strdup(name), g_strdup(file_name), g_string_new(NULL)};
        g_ptr_array_add(form, part);
    }
    g_string_append_len(part->value, bytes, (gssize)size);
    return MHD_YES;
}

static void refuse_fault(Exchange *exchange) {
    if (exchange->fault == MHD_HTTP_CONTENT_TOO_LARGE) {
        g_autofree char *size =
            g_format_size_full(exchange->route->most_bytes, G_FORMAT_SIZE_IEC_UNITS);
        exchange_refuse(exchange, exchange->fault, "limit",
                        "this is too much to send; the most is %s", size);
    } else if (exchange->fault) {
        exchange_refuse(exchange, exchange->fault, "syntax",
                        "the body must be a multipart form of at most %d fields", MOST_FORM_PARTS);
    }
}

void body_begin(Exchange *exchange) {
    const char *length = exchange_header(exchange, "Content-Length");
    const guint64 declared = length ? g_ascii_strtoull(length, NULL, 10) : 0;
    if (declared > exchange->route->most_bytes) {
        exchange->fault = MHD_HTTP_CONTENT_TOO_LARGE;
    } else if (exchange->route->takes_form) {
        exchange->form = g_ptr_array_new_with_free_func(free_part);
        exchange->form_reader = MHD_create_post_processor(exchange->connection, FORM_BUFFER_BYTES,
                                                          add_to_form, exchange->form);
    }
    refuse_fault(exchange);
}

/* libmicrohttpd cannot answer in the middle of a body, so the rest of a bad one is thrown away. */
bool body_add(Exchange *exchange, const char *bytes, size_t size) {
    exchange->received_bytes += size;
    if (exchange->received_bytes > exchange->route->most_bytes) {
        exchange->fault = MHD_HTTP_CONTENT_TOO_LARGE;
    } else if (!exchange->form) {
        g_string_append_len(exchange->body, bytes, (gssize)size);
    } else if (!exchange->fault &&
               (!exchange->form_reader ||
                MHD_post_process(exchange->form_reader, bytes, size) != MHD_YES)) {
        exchange->fault = MHD_HTTP_UNPROCESSABLE_CONTENT;
    }
    return exchange->received_bytes <= exchange->route->most_bytes + MOST_DISCARDED_BYTES;
}

void body_end(Exchange *exchange) {
    const bool is_whole =
        !exchange->form_reader ||
        MHD_destroy_post_processor(g_steal_pointer(&exchange->form_reader)) == MHD_YES;
    if (!is_whole && !exchange->fault && exchange->form->len > 0) {
        exchange->fault = MHD_HTTP_UNPROCESSABLE_CONTENT;
    }
    refuse_fault(exchange);
}

void body_clear(Exchange *exchange) {
    if (exchange->form_reader) {
        MHD_destroy_post_processor(exchange->form_reader);
    }
    g_clear_pointer(&exchange->form, g_ptr_array_unref);
    g_string_free(exchange->body, TRUE);
}
