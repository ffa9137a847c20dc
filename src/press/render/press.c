/* The print shop's PDF, through libharu. It has no links or bookmarks, which a press cannot use. */
#include "press/render/press.h"
#include "base/words.h"
#include "press/render/formats.h"

typedef struct {
    Press press;
    Output *output;
    GHashTable *copied; /* from a Scene that is being copied to a page that shows it */
    HPDF_STATUS first_error;
} PressFile;

static void remember_error(HPDF_STATUS error, HPDF_STATUS detail G_GNUC_UNUSED, void *context) {
    PressFile *file = context;
    file->first_error = file->first_error ? file->first_error : error;
}

/* libharu's own call would garble anything but ASCII. */
static void set_title(HPDF_Doc document, const char *title) {
    g_autofree char *printable = words_printable(title);
    g_autofree char *marked = g_strconcat("\xef\xbb\xbf", printable, NULL);
    gsize size = 0;
    g_autofree char *wide = g_convert(marked, -1, "UTF-16BE", "UTF-8", NULL, &size, NULL);
    if (wide && document->info) {
        HPDF_Dict_Add(document->info, "Title",
                      HPDF_Binary_New(document->mmgr, (HPDF_BYTE *)wide, (HPDF_UINT)size));
    }
}

static void set_metadata(HPDF_Doc document, const char *title) {
    g_autoptr(GDateTime) date = render_date();
    g_autofree char *stamp = g_date_time_format(date, "D:%Y%m%d%H%M%SZ");
    HPDF_SetInfoAttr(document, HPDF_INFO_CREATOR, RENDER_CREATOR);
    if (document->info) {
        HPDF_Dict_Add(document->info, "CreationDate", HPDF_String_New(document->mmgr, stamp, NULL));
    }
    if (title) {
        set_title(document, title);
    }
}

static void *open_file(const char *title, Output *output) {
    PressFile *file = g_new0(PressFile, 1);
    HPDF_Doc document = HPDF_New(remember_error, file);
    if (!document) {
        g_error("out of memory");
    }
    file->output = output;
    file->copied = g_hash_table_new(NULL, NULL);
    file->press = (Press){document, fonts_new(), g_hash_table_new(NULL, NULL),
                          g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                          g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    HPDF_SetCompressionMode(document, HPDF_COMP_ALL);
    HPDF_SetViewerPreference(document, HPDF_PRINT_SCALING_NONE);
    document->pdf_version = HPDF_VER_16; /* the first with print scaling */
    set_metadata(document, title);
    return file;
}

static void add_pages(void *context, const Pages *pages, bool is_copy) {
    PressFile *file = context;
    for (guint i = 0; i < pages->scenes->len; i++) {
        Scene *scene = pages->scenes->pdata[i];
        HPDF_Page model = g_hash_table_lookup(file->copied, scene);
        HPDF_Page page = press_add_page(&file->press, scene, model);
        if (is_copy && !model) {
            g_hash_table_insert(file->copied, scene, page);
        }
    }
}

static bool finish_file(void *context, Problem *problem) {
    PressFile *file = context;
    HPDF_Doc document = file->press.document;
    if (file->first_error || HPDF_SaveToStream(document) != HPDF_OK) {
        return problem_set(problem, PROBLEM_IO,
                           "the press PDF could not be made (libharu's error %04lX)",
                           file->first_error);
    }
    HPDF_BYTE buffer[1 << 15];
    HPDF_UINT32 left = HPDF_GetStreamSize(document);
    while (left > 0) {
        HPDF_UINT32 size = MIN(left, sizeof buffer);
        left -= size;
        HPDF_ReadFromStream(document, buffer, &size);
        output_write(file->output, buffer, size);
    }
    return true;
}

static void free_file(void *context) {
    PressFile *file = context;
    HPDF_Free(file->press.document);
    fonts_free(file->press.fonts);
    g_hash_table_unref(file->press.glyph_forms);
    g_hash_table_unref(file->press.states);
    g_hash_table_unref(file->press.bitmaps);
    g_hash_table_unref(file->copied);
    g_free(file);
}

const PdfKind PDF_FOR_PRESS = {open_file, add_pages, finish_file, free_file};
