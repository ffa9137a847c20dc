/* The ordinary PDF, through Cairo. */
#include "base/words.h"
#include "press/render/alt_text.h"
#include "press/render/canvas.h"
#include "press/render/formats.h"
#include "press/render/navigation.h"

#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <math.h>

typedef struct {
    cairo_surface_t *surface;
    cairo_t *cairo;
    Output *output;          /* NULL once the file is abandoned */
    GHashTable *recordings;  /* from a Scene that is stamped or copied to its Cairo surface */
    GHashTable *bitmaps;     /* from a digest to its Cairo surface */
    GPtrArray *descriptions; /* of each Figure so far */
    PdfEnding *ending;       /* what Cairo writes after the last page, and NULL until then */
    gsize bytes_written;
    int page_count;
    Rect sheet;
    int untagged_depth; /* how far inside a Figure or a copy we are; their parts get no tags */
} Pdf;

/* Cairo keeps one set of open fonts for the whole process, and with more than ten it can close one
 * that another thread is reading. So PDFs take turns. Nothing else of ours uses Cairo's fonts.
 * The lock is static because what it guards is. */
static GMutexLocker *take_turn(void) {
    static GMutex turn;
    return g_mutex_locker_new(&turn);
}

static cairo_status_t write_bytes(void *context, const unsigned char *bytes, unsigned size) {
    Pdf *pdf = context;
    /* The output remembers a failure, and reports it with its cause when it is committed. */
    if (pdf->output) {
        output_write(pdf->output, bytes, size);
    }
    if (pdf->ending) {
        alt_text_keep(pdf->ending, (const char *)bytes, size);
    }
    pdf->bytes_written += size;
    return CAIRO_STATUS_SUCCESS;
}

/* Cairo gives the same face for the same file, so each font is embedded once. */
static void set_font(cairo_t *cairo, Typeface face, double em) {
    FcPattern *pattern = FcPatternCreate();
    FcPatternAddString(pattern, FC_FILE, (const FcChar8 *)face.file);
    FcPatternAddInteger(pattern, FC_INDEX, face.index);
    FcPatternAddBool(pattern, FC_EMBOLDEN, face.embolden);
    FcPatternAddBool(pattern, FC_HINTING, FcFalse);
    cairo_font_face_t *font = cairo_ft_font_face_create_for_pattern(pattern);
    cairo_set_font_face(cairo, font);
    cairo_set_font_matrix(cairo, &(cairo_matrix_t){.xx = em, .xy = -face.slant * em, .yy = em});
    cairo_font_face_destroy(font);
    FcPatternDestroy(pattern);
}

static void draw_text(Pdf *pdf, const Op *op, Transform to_page) {
    const GlyphRun *run = op->text.run;
    double em = op->text.em_size;
    g_autofree cairo_glyph_t *glyphs = g_new(cairo_glyph_t, run->glyphs->len);
    for (guint i = 0; i < run->glyphs->len; i++) {
        Glyph glyph = g_array_index(run->glyphs, Glyph, i);
        glyphs[i] = (cairo_glyph_t){glyph.id, op->text.at.x + glyph.at.x * em,
                                    op->text.at.y + glyph.at.y * em};
    }
    g_autofree cairo_text_cluster_t *clusters = g_new(cairo_text_cluster_t, run->clusters->len);
    for (guint i = 0; i < run->clusters->len; i++) {
        Cluster cluster = g_array_index(run->clusters, Cluster, i);
        clusters[i] = (cairo_text_cluster_t){cluster.bytes, cluster.glyphs};
    }
    canvas_set_transform(pdf->cairo, to_page);
    canvas_set_colour(pdf->cairo, op->text.colour);
    set_font(pdf->cairo, run->face, em);
    cairo_show_text_glyphs(pdf->cairo, run->text->str, (int)run->text->len, glyphs,
                           (int)run->glyphs->len, clusters, (int)run->clusters->len,
                           run->right_to_left ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : 0);
}

static void draw_bitmap(Pdf *pdf, Bitmap *bitmap, Transform to_page) {
    cairo_surface_t *surface = g_hash_table_lookup(pdf->bitmaps, bitmap->digest);
    if (!surface) {
        surface = canvas_surface_of(bitmap);
        g_hash_table_insert(pdf->bitmaps, bitmap->digest, surface);
        if (bitmap->is_photo) {
            GBytes *jpeg = bitmap_encode(bitmap);
            cairo_surface_set_mime_data(surface, CAIRO_MIME_TYPE_JPEG, g_bytes_get_data(jpeg, NULL),
                                        g_bytes_get_size(jpeg), (cairo_destroy_func_t)g_bytes_unref,
                                        jpeg);
        }
    }
    canvas_draw_surface(pdf->cairo, surface, to_page);
}

/* Cairo holds every tag until the end, and most are cells. So far into a file, a table is one run
 * of text in reading order. */
static bool is_plain_table(const Pdf *pdf, const char *tag) {
    enum { FULLY_TAGGED_PAGES = 300 };
    return pdf->page_count > FULLY_TAGGED_PAGES && g_str_equal(tag, "Table");
}

static void begin_group(Pdf *pdf, const char *tag, const char *title) {
    if (pdf->untagged_depth > 0) {
        pdf->untagged_depth++;
    } else if (tag && is_plain_table(pdf, tag)) {
        cairo_tag_begin(pdf->cairo, "P", NULL);
        pdf->untagged_depth = 1;
    } else if (tag) {
        cairo_tag_begin(pdf->cairo, tag, NULL);
        pdf->untagged_depth = g_str_equal(tag, "Figure");
        if (pdf->untagged_depth > 0) {
            g_ptr_array_add(pdf->descriptions, g_strdup(title ? title : ""));
        }
    }
}

static void end_group(Pdf *pdf, const char *tag) {
    if (pdf->untagged_depth > 0) {
        pdf->untagged_depth--;
    }
    if (pdf->untagged_depth == 0 && tag) {
        cairo_tag_end(pdf->cairo, is_plain_table(pdf, tag) ? "P" : tag);
    }
}

static void visit(void *context, const Op *op, Transform to_page) {
    Pdf *pdf = context;
    if (op->kind == OP_FILL || op->kind == OP_STROKE || op->kind == OP_CLIP) {
        canvas_draw_shape(pdf->cairo, op, to_page, pdf->sheet);
    } else if (op->kind == OP_GLYPHS) {
        draw_text(pdf, op, to_page);
    } else if (op->kind == OP_BITMAP) {
        draw_bitmap(pdf, op->bitmap, to_page);
    } else if (op->kind == OP_GROUP) {
        begin_group(pdf, op->group.tag, op->group.title);
    }
}

static void end(void *context, const Op *opening) {
    Pdf *pdf = context;
    if (opening->kind == OP_CLIP) {
        cairo_restore(pdf->cairo);
    } else if (opening->kind == OP_GROUP) {
        end_group(pdf, opening->group.tag);
    }
}

/* Cairo reads a tag's numbers in the user's locale, so they are whole points. */
static long points(double length_mm) {
    return lround(length_mm * POINTS_PER_MM);
}

static void add_empty_tag(cairo_t *cairo, const char *tag, const char *attributes) {
    cairo_tag_begin(cairo, tag, attributes);
    cairo_tag_end(cairo, tag);
}

static void add_targets(cairo_t *cairo, const Navigation *navigation, int page) {
    for (guint i = 0; i < navigation->targets->len; i++) {
        const Target *target = navigation->targets->pdata[i];
        if (target->page == page) {
            g_autofree char *attributes = g_strdup_printf(
                "name='%s' x=%ld y=%ld", target->name, points(target->at.x), points(target->at.y));
            add_empty_tag(cairo, CAIRO_TAG_DEST, attributes);
        }
    }
}

/* Links come after the page's text, as Cairo marks no text in a tag that holds another tag. */
static void add_links(cairo_t *cairo, const Navigation *navigation, int page) {
    for (guint i = 0; i < navigation->links->len; i++) {
        const PageLink *link = &g_array_index(navigation->links, PageLink, i);
        if (link->page == page) {
            g_autofree char *attributes = g_strdup_printf(
                "%s='%s' rect=[%ld %ld %ld %ld]", link->address ? "uri" : "dest",
                link->address ? link->address : link->target->name, points(link->area.x),
                points(link->area.y), points(link->area.width), points(link->area.height));
            add_empty_tag(cairo, CAIRO_TAG_LINK, attributes);
        }
    }
}

/* A page is left open, so that the last one can hold the end of the Document tag. */
static void begin_page(Pdf *pdf, Rect sheet) {
    if (pdf->page_count > 0) {
        cairo_show_page(pdf->cairo);
    }
    pdf->sheet = sheet;
    cairo_pdf_surface_set_size(pdf->surface, sheet.width, sheet.height);
    /* With no clip, Cairo takes anything that covers the page as leave to forget its tags. */
    cairo_reset_clip(pdf->cairo);
    cairo_rectangle(pdf->cairo, 0, 0, ceil(sheet.width), ceil(sheet.height));
    cairo_clip(pdf->cairo);
    if (pdf->page_count++ == 0) {
        /* Not sooner, since setting a size wipes the page, tags and all. */
        cairo_tag_begin(pdf->cairo, "Document", NULL);
    }
}

static Rect sheet_of(const Scene *scene) {
    return (Rect){0, 0, scene_width_mm(scene) * POINTS_PER_MM,
                  scene_height_mm(scene) * POINTS_PER_MM};
}

static void draw_stamp(void *context, Scene *stamp, Transform to_page);

static void draw_scene(Pdf *pdf, const Scene *scene) {
    scene_replay(scene, transform_new((Vec){0, 0}, POINTS_PER_MM, 0),
                 &(Visitor){visit, end, pdf, &pdf->sheet, draw_stamp});
    cairo_identity_matrix(pdf->cairo);
}

/* Cairo stores a recording once, however many times it is shown. It cannot hold tags. */
static void draw_recorded(Pdf *pdf, Scene *scene) {
    cairo_surface_t *recording = g_hash_table_lookup(pdf->recordings, scene);
    if (!recording) {
        const Rect sheet = sheet_of(scene);
        cairo_rectangle_t extent = {0, 0, ceil(sheet.width), ceil(sheet.height)};
        recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent);
        Pdf recorder = {.cairo = cairo_create(recording),
                        .recordings = pdf->recordings,
                        .bitmaps = pdf->bitmaps,
                        .sheet = sheet,
                        .untagged_depth = 1};
        draw_scene(&recorder, scene);
        cairo_destroy(recorder.cairo);
        g_hash_table_insert(pdf->recordings, scene_ref(scene), recording);
    }
    cairo_set_source_surface(pdf->cairo, recording, 0, 0);
    cairo_paint(pdf->cairo);
}

static void draw_stamp(void *context, Scene *stamp, Transform to_page) {
    Pdf *pdf = context;
    canvas_set_transform(pdf->cairo, to_page);
    cairo_scale(pdf->cairo, 1 / POINTS_PER_MM, 1 / POINTS_PER_MM);
    draw_recorded(pdf, stamp);
}

static void draw_page(Pdf *pdf, Scene *scene, const Navigation *navigation, int page,
                      bool is_copy) {
    begin_page(pdf, sheet_of(scene));
    /* A tag for each page keeps Cairo from opening marked content that spans pages. */
    cairo_tag_begin(pdf->cairo, "Part", NULL);
    if (is_copy) {
        draw_recorded(pdf, scene);
    } else {
        draw_scene(pdf, scene);
    }
    add_targets(pdf->cairo, navigation, page);
    add_links(pdf->cairo, navigation, page);
    cairo_tag_end(pdf->cairo, "Part");
}

static void add_bookmarks(cairo_surface_t *surface, const Navigation *navigation) {
    g_autofree int *ids = g_new0(int, navigation->outline->len + 1);
    for (guint i = 0; i < navigation->outline->len; i++) {
        const OutlineEntry *entry = &g_array_index(navigation->outline, OutlineEntry, i);
        g_autofree char *link = g_strdup_printf("dest='%s'", entry->target->name);
        int parent = entry->parent < 0 ? CAIRO_PDF_OUTLINE_ROOT : ids[entry->parent];
        ids[i] = cairo_pdf_surface_add_outline(surface, parent, entry->title, link, 0);
    }
}

static void add_pages(void *context, const Pages *pages, bool is_copy) {
    Pdf *pdf = context;
    g_autoptr(Navigation) navigation = navigation_new(pages, pdf->page_count);
    g_autoptr(GMutexLocker) turn G_GNUC_UNUSED = take_turn();
    for (guint i = 0; i < pages->scenes->len; i++) {
        draw_page(pdf, pages->scenes->pdata[i], navigation, (int)i, is_copy);
    }
    if (!is_copy) {
        add_bookmarks(pdf->surface, navigation);
        g_hash_table_remove_all(pdf->recordings);
    }
}

static void *open_file(const char *title, Output *output) {
    Pdf *pdf = g_new0(Pdf, 1);
    pdf->output = output;
    pdf->surface = cairo_pdf_surface_create_for_stream(write_bytes, pdf, 1, 1);

    pdf->cairo = cairo_create(pdf->surface);
    pdf->descriptions = g_ptr_array_new_with_free_func(g_free);
    pdf->recordings = g_hash_table_new_full(NULL, NULL, (GDestroyNotify)scene_unref,
                                            (GDestroyNotify)cairo_surface_destroy);
    pdf->bitmaps =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)cairo_surface_destroy);
    g_autoptr(GDateTime) date = render_date();
    g_autofree char *stamp = g_date_time_format(date, "%Y-%m-%dT%H:%M:%SZ");
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATE_DATE, stamp);
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATOR, RENDER_CREATOR);
    if (title) {
        g_autofree char *printable = words_printable(title);
        cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_TITLE, printable);
    }
    return pdf;
}

static void finish_with_alt_text(Pdf *pdf) {
    g_autoptr(GString) ending = g_string_new(NULL);
    PdfEnding kept = {ending, 0};
    pdf->ending = &kept;
    cairo_surface_finish(pdf->surface);
    pdf->ending = NULL;
    g_autoptr(GString) update = alt_text_update(ending, pdf->bytes_written, pdf->descriptions);
    output_write(pdf->output, update->str, update->len);
}

static bool finish_file(void *context, Problem *problem) {
    Pdf *pdf = context;
    g_autoptr(GMutexLocker) turn G_GNUC_UNUSED = take_turn();
    cairo_tag_end(pdf->cairo, "Document");
    cairo_show_page(pdf->cairo);
    cairo_status_t status = cairo_status(pdf->cairo);
    finish_with_alt_text(pdf);
    status = status ? status : cairo_surface_status(pdf->surface);
    return status == CAIRO_STATUS_SUCCESS ||
           problem_set(problem, PROBLEM_IO, "the PDF could not be made: %s",
                       cairo_status_to_string(status));
}

static void free_file(void *context) {
    Pdf *pdf = context;
    g_autoptr(GMutexLocker) turn G_GNUC_UNUSED = take_turn();
    pdf->output = NULL;
    cairo_destroy(pdf->cairo);
    cairo_surface_destroy(pdf->surface);
    g_ptr_array_unref(pdf->descriptions);
    g_hash_table_unref(pdf->recordings);
    g_hash_table_unref(pdf->bitmaps);
    g_free(pdf);
}

const PdfKind PDF_ORDINARY = {open_file, add_pages, finish_file, free_file};
