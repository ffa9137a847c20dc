#include "studio/qr.h"

#include <qrencode.h>

enum { QUIET_MODULES = 4, MOST_CODED_BYTES = 500 };

static GBytes *code_svg(const QRcode *code) {
    const int side = code->width + 2 * QUIET_MODULES;
    GString *svg = g_string_new(NULL);
    g_string_printf(svg,
                    "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" "
                    "shape-rendering=\"crispEdges\"><path fill=\"#fff\" d=\"M0 0h%dv%dH0z\"/>"
                    "<path d=\"",
                    side, side, side, side);
    for (int i = 0; i < code->width * code->width; i++) {
        if (code->data[i] & 1) {
            g_string_append_printf(svg, "M%d %dh1v1h-1z", QUIET_MODULES + i % code->width,
                                   QUIET_MODULES + i / code->width);
        }
    }
    return g_string_free_to_bytes(g_string_append(svg, "\"/></svg>"));
}

void qr_post(Exchange *exchange) {
    g_autoptr(json_t) body = exchange_read_json(exchange);
    const char *text = json_string_value(json_object_get(body, "text"));
    QRcode *code = text && strlen(text) <= MOST_CODED_BYTES
                       ? QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M)
                       : NULL;
    if (code) {
        exchange_answer(exchange, MHD_HTTP_OK, "image/svg+xml", code_svg(code));
    } else if (body) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "usage",
                        "text must be from 1 to %d bytes long", MOST_CODED_BYTES);
    }
    QRcode_free(code);
}
