/* Objects are written as PDF text inside libharu's own dictionaries and streams. That also avoids
 * its limits of 4,095 keys to a dictionary and 28 nested states. */
#include "press/render/numbers.h"
#include "press/render/press.h"

enum {
    DECIMALS = 3,
    /* Inks do not blend as light does, so a gradient is separated at places between its stops. */
    PIECES_BETWEEN_STOPS = 3
};

void press_operator(GString *content, const double *numbers, int count, const char *name) {
    number_append_list(content, numbers, count, DECIMALS);
    g_string_append_c(content, ' ');
    g_string_append(content, name);
    g_string_append_c(content, '\n');
}

void press_path(GString *content, const Path *path, Transform to_sheet) {
    int count = 0;
    const PathStep *steps = path_steps(path, &count);
    for (int i = 0; i < count; i++) {
        Vec first = transform_point(to_sheet, steps[i].handles[0]);
        Vec second = transform_point(to_sheet, steps[i].handles[1]);
        Vec to = transform_point(to_sheet, steps[i].to);
        const double numbers[] = {first.x, first.y, second.x, second.y, to.x, to.y};
        if (steps[i].kind == STEP_CURVE) {
            press_operator(content, numbers, 6, "c");
        } else if (steps[i].kind == STEP_CLOSE) {
            g_string_append(content, "h\n");
        } else {
            press_operator(content, numbers + 4, 2, steps[i].kind == STEP_MOVE ? "m" : "l");
        }
    }
}

static HPDF_STATUS write_entries(HPDF_Dict dictionary, HPDF_Stream stream) {
    return HPDF_Stream_WriteStr(stream, dictionary->attr);
}

static void free_entries(HPDF_Dict dictionary) {
    g_free(dictionary->attr);
}

/* The dictionary is NULL once libharu has failed, which it remembers and reports at the end. */
static HPDF_Dict with_entries(HPDF_Dict dictionary, const char *entries) {
    if (dictionary) {
        dictionary->attr = g_strdup(entries);
        dictionary->write_fn = write_entries;
        dictionary->free_fn = free_entries;
    }
    return dictionary;
}

static unsigned number_of(HPDF_Dict object) {
    const unsigned number_bits = 0xffffff;
    return object ? object->header.obj_id & number_bits : 0;
}

static HPDF_Dict add_dictionary(HPDF_Doc document, const char *entries) {
    HPDF_Dict dictionary = with_entries(HPDF_Dict_New(document->mmgr), entries);
    return dictionary && HPDF_Xref_Add(document->xref, dictionary) == HPDF_OK ? dictionary : NULL;
}

unsigned press_add_dictionary(HPDF_Doc document, const char *entries) {
    return number_of(add_dictionary(document, entries));
}

static void append_array(GString *text, const char *key, const double *numbers, int count) {
    g_string_append_printf(text, "%s[", key);
    number_append_list(text, numbers, count, DECIMALS + 1);
    g_string_append_c(text, ']');
}

unsigned press_add_stream(HPDF_Doc document, const char *entries, const void *bytes, gsize size) {
    HPDF_Dict stream = with_entries(HPDF_DictStream_New(document->mmgr, document->xref), entries);
    if (stream) {
        stream->filter = HPDF_STREAM_FILTER_FLATE_DECODE;
        HPDF_Stream_Write(stream->stream, bytes, (HPDF_UINT)size);
    }
    return number_of(stream);
}

unsigned press_add_form(HPDF_Doc document, Rect bounds, const char *entries, const char *content) {
    g_autoptr(GString) all = g_string_new("/Type/XObject/Subtype/Form");
    append_array(
        all, "/BBox",
        (const double[]){bounds.x, bounds.y, bounds.x + bounds.width, bounds.y + bounds.height}, 4);
    g_string_append(all, entries);
    return press_add_stream(document, all->str, content, strlen(content));
}

/* Stops from exactly 0 to exactly 1. */
static GArray *full_stops(const Paint *gradient, int pieces) {
    GArray *stops = g_array_new(FALSE, FALSE, sizeof(PaintStop));
    PaintStop before = {0, gradient->stops[0].colour};
    g_array_append_val(stops, before);
    for (int i = 0; i <= gradient->stop_count; i++) {
        PaintStop next =
            i < gradient->stop_count ? gradient->stops[i] : (PaintStop){1, before.colour};
        for (int piece = 1; piece <= pieces; piece++) {
            double share = (double)piece / pieces;
            PaintStop stop = {before.offset + (next.offset - before.offset) * share,
                              colour_mix(before.colour, next.colour, share)};
            g_array_append_val(stops, stop);
        }
        before = next;
    }
    return stops;
}

static void append_function(GString *text, const Paint *gradient) {
    bool is_grey = true;
    for (int i = 0; i < gradient->stop_count; i++) {
        is_grey = is_grey && colour_is_grey(gradient->stops[i].colour, 0);
    }
    Inks (*separate)(Colour) = is_grey ? inks_black_only : inks_matching;
    g_autoptr(GArray) stops = full_stops(gradient, is_grey ? 1 : PIECES_BETWEEN_STOPS);
    g_autoptr(GString) bounds = g_string_new(NULL);
    g_autoptr(GString) encode = g_string_new(NULL);
    g_string_append(text, "/Function<</FunctionType 3/Domain[0 1]/Functions[");
    for (guint i = 1; i < stops->len; i++) {
        PaintStop from = g_array_index(stops, PaintStop, i - 1);
        PaintStop to = g_array_index(stops, PaintStop, i);
        if (number_steps(from.offset, DECIMALS) == number_steps(to.offset, DECIMALS)) {
            continue;
        }
        if (encode->len > 0) {
            press_operator(bounds, &from.offset, 1, "");
        }
        g_string_append(encode, "0 1 ");
        g_string_append(text, "\n<</FunctionType 2/Domain[0 1]/N 1");
        const Inks first = separate(from.colour), last = separate(to.colour);
        append_array(text, "/C0", first.amounts, INK_COUNT);
        append_array(text, "/C1", last.amounts, INK_COUNT);
        g_string_append(text, ">>");
    }
    g_string_append_printf(text, "]/Bounds[%s]/Encode[%s]>>", bounds->str, encode->str);
}

unsigned press_add_pattern(HPDF_Doc document, const Paint *gradient) {
    Vec from = gradient->from;
    Vec to = gradient->to;
    g_autoptr(GString) entries = g_string_new("/Type/Pattern/PatternType 2/Shading");
    g_string_append(entries, "<</ColorSpace/DeviceCMYK/Extend[true true]");
    append_array(entries, "/ShadingType 3/Coords",
                 (const double[]){from.x, from.y, 0, to.x, to.y, gradient->radius}, 6);
    append_function(entries, gradient);
    g_string_append(entries, ">>");
    return press_add_dictionary(document, entries->str);
}

void press_set_box(HPDF_Page page, const char *name, Rect box) {
    const double sides[] = {box.x, box.y, box.x + box.width, box.y + box.height};
    HPDF_Array array = HPDF_Array_New(page->mmgr);
    for (size_t i = 0; array && i < G_N_ELEMENTS(sides); i++) {
        HPDF_Array_AddReal(array, (HPDF_REAL)sides[i]);
    }
    HPDF_Dict_Add(page, name, array);
}

void press_fill_page(HPDF_Doc document, HPDF_Page page, const GString *content,
                     const char *resources) {
    HPDF_Dict_Add(page, "Resources", add_dictionary(document, resources));
    HPDF_Dict_Add(page, "Group", add_dictionary(document, "/S/Transparency/CS/DeviceCMYK"));
    HPDF_Dict contents = HPDF_Dict_GetItem(page, "Contents", HPDF_OCLASS_DICT);
    if (contents) {
        HPDF_Stream_Write(contents->stream, (const HPDF_BYTE *)content->str,
                          (HPDF_UINT)content->len);
    }
}

void press_repeat_page(HPDF_Page page, HPDF_Page model) {
    static const char *const KEYS[] = {"Resources", "Group", "Contents"};
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        HPDF_Dict_Add(page, KEYS[i], HPDF_Dict_GetItem(model, KEYS[i], HPDF_OCLASS_DICT));
    }
}
