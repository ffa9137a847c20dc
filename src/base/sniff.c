#include "base/sniff.h"

#include <gio/gio.h>
#include <string.h>

enum { SAMPLE_BYTES = 512 };

#define SAVE_AS_TEXT "; open it, choose Save As, and pick Plain Text (.txt)"
#define SAVE_AS_CSV "; open it, choose Save As, and pick CSV (.csv)"
#define SAVE_AS_EITHER "open it and save it as Plain Text (.txt) or CSV (.csv)"
#define TYPE_IT_IN                                                                                 \
    ", not a text file; export a photo of a game as a JPEG or a PNG, or type what it shows into "  \
    "a plain text file (.txt)"

/* GIO is not asked about text: it takes a template that opens with a comment for a web page, and a
 * record that opens with "P1" for a picture. */
const char *sniff_markup(const char *start) {
    if (g_str_has_prefix(start, "{\\rtf")) {
        return "this is a Rich Text document (.rtf)" SAVE_AS_TEXT;
    }
    if (g_str_has_prefix(start, "%PDF-")) {
        return "this is a PDF" TYPE_IT_IN;
    }
    if (g_str_has_prefix(start, "<svg") ||
        (g_str_has_prefix(start, "<?xml") && strstr(start, "<svg"))) {
        return "this is an SVG picture" TYPE_IT_IN;
    }
    return g_str_has_prefix(start, "<!DOCTYPE html") || g_str_has_prefix(start, "<html")
               ? "this is a web page; copy its text into a plain text file (.txt)"
               : NULL;
}

const char *sniff_binary(const char *name, const char *bytes, size_t size) {
    static const char *const ADVICE[][2] = {
        {"application/vnd.openxmlformats-officedocument.wordprocessingml.document",
         "this is a Word document (.docx)" SAVE_AS_TEXT},
        {"application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
         "this is an Excel workbook (.xlsx)" SAVE_AS_CSV},
        {"application/vnd.oasis.opendocument.text",
         "this is an OpenDocument text (.odt)" SAVE_AS_TEXT},
        {"application/vnd.oasis.opendocument.spreadsheet",
         "this is a spreadsheet (.ods)" SAVE_AS_CSV},
        {"application/zip",
         "this is a zip archive or an office document; unpack it, or " SAVE_AS_EITHER},
        {"application/x-ole-storage",
         "this is a Word or Excel file (.doc or .xls); " SAVE_AS_EITHER},
        {"application/gzip", "this is a compressed file (.gz); unpack it first"},
        {"image/*", "this is a picture" TYPE_IT_IN},
    };
    /* The name tells one zipped document from another, but GIO believes even a false ".txt". */
    g_autofree char *by_name = g_content_type_guess(name, (const guchar *)bytes, size, NULL);
    g_autofree char *by_bytes = g_content_type_guess(NULL, (const guchar *)bytes, size, NULL);
    const char *type = g_content_type_is_a(by_name, by_bytes) ? by_name : by_bytes;
    for (size_t i = 0; i < G_N_ELEMENTS(ADVICE); i++) {
        if (g_content_type_is_mime_type(type, ADVICE[i][0])) {
            return ADVICE[i][1];
        }
    }
    return NULL;
}

/* With no byte-order mark, wide text shows by its zero bytes: records are mostly ASCII. */
const char *sniff_charset(const char *bytes, size_t size) {
    static const char *const MARKS[][2] = {{"\xff\xfe\0\0", "UTF-32LE"},
                                           {"\0\0\xfe\xff", "UTF-32BE"},
                                           {"\xff\xfe", "UTF-16LE"},
                                           {"\xfe\xff", "UTF-16BE"}};
    for (size_t i = 0; i < G_N_ELEMENTS(MARKS); i++) {
        const size_t length = i < 2 ? 4 : 2;
        if (size >= length && memcmp(bytes, MARKS[i][0], length) == 0) {
            return MARKS[i][1];
        }
    }
    size_t zeros[4] = {0};
    const size_t sample = MIN(size, SAMPLE_BYTES);
    for (size_t i = 0; i < sample; i++) {
        zeros[i % 4] += bytes[i] == 0;
    }
    const size_t many = sample / 8;
    if (zeros[1] > many && zeros[2] > many) {
        return zeros[0] > zeros[3] ? "UTF-32BE" : "UTF-32LE";
    }
    const size_t even = zeros[0] + zeros[2];
    const size_t odd = zeros[1] + zeros[3];
    return MAX(even, odd) <= many ? NULL : even > odd ? "UTF-16BE" : "UTF-16LE";
}
