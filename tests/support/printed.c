#include "support/printed.h"

#include "press/scene/transform.h"

#include <math.h>
#include <png.h>
#include <string.h>

static Format format_of(const char *name) {
    if (g_str_has_suffix(name, ".pdf")) {
        return FORMAT_PDF;
    }
    return g_str_has_suffix(name, ".svg") ? FORMAT_SVG : FORMAT_PNG;
}

void printed_write(Scratch *scratch, const char *name, const Pages *pages,
                   const RenderOptions *options) {
    RenderOptions chosen = options ? *options : render_defaults(FORMAT_PDF);
    chosen.format = format_of(name);
    g_auto(Problem) problem = {0};
    g_autofree char *path = scratch_path(scratch, name);
    g_autoptr(Output) output = output_open(path, &problem);
    if (!output || !render_pages(pages, &chosen, output, NULL, &problem) ||
        !output_commit(output, &problem)) {
        fail_msg("%s: %s", name, problem.message);
    }
}

void printed_write_scene(Scratch *scratch, const char *name, Scene *scene,
                         const RenderOptions *options) {
    g_autoptr(Pages) pages = pages_new(NULL);
    pages_add(pages, scene);
    printed_write(scratch, name, pages, options);
}

void assert_sound_pdf(Scratch *scratch, const char *name) {
    assert_runs(scratch, "qpdf --check '%s'", name);
    /* Each lists two lines of headings. A font's fifth column from the right says if it is there.
     */
    assert_runs(scratch,
                "pdffonts '%s' | awk 'NR > 2 && $(NF - 4) != \"yes\"' && "
                "pdfimages -list '%s' | tail -n +3",
                name, name);
    assert_string_equal(scratch->out, "");
    assert_string_equal(scratch->err, "");
}

static char *after(char *text, const char *label) {
    assert_contains(text, label);
    return strstr(text, label) + strlen(label);
}

int pdf_page_count(Scratch *scratch, const char *name) {
    assert_runs(scratch, "pdfinfo '%s'", name);
    return (int)g_ascii_strtoll(after(scratch->out, "\nPages:"), NULL, 10);
}

Vec pdf_page_size_mm(Scratch *scratch, const char *name, int page) {
    assert_runs(scratch, "pdfinfo -f %d -l %d '%s' | grep '^Page .* size:'", page, page, name);
    char *rest = NULL;
    double width = g_ascii_strtod(after(scratch->out, "size:"), &rest);
    double height = g_ascii_strtod(after(rest, "x"), NULL);
    return (Vec){width * MM_PER_INCH / 72, height * MM_PER_INCH / 72};
}

char *pdf_text(Scratch *scratch, const char *name, int page) {
    assert_runs(scratch, "pdftotext -enc UTF-8 -f %d -l %d '%s' - | tr -s ' \\t\\n\\f' ' '", page,
                page, name);
    return g_strstrip(g_strdup(scratch->out));
}

/* Zero when the file does not say. */
static double recorded_pixels_per_mm(const char *path) {
    g_autofree char *bytes = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    const guint8 *chunk = memmem(bytes, MIN(size, 512), "pHYs", 4);
    return chunk ? png_get_uint_32(chunk + 4) / 1000.0 : 0;
}

static Pixels *read_png(Scratch *scratch, const char *name) {
    g_autofree char *path = scratch_path(scratch, name);
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path));
    image.format = PNG_FORMAT_RGBA;
    Pixels *pixels = g_new(Pixels, 1);
    *pixels = (Pixels){(int)image.width, (int)image.height, recorded_pixels_per_mm(path),
                       g_malloc((gsize)image.width * image.height * 4)};
    assert_true(png_image_finish_read(&image, NULL, pixels->rgba, 0, NULL));
    assert_int_equal(image.warning_or_error, 0);
    return pixels;
}

Pixels *pixels_read(Scratch *scratch, const char *name, int page, double dpi) {
    if (format_of(name) == FORMAT_PNG) {
        return read_png(scratch, name);
    }
    if (format_of(name) == FORMAT_PDF) {
        assert_runs(scratch, "pdftoppm -png -singlefile -r %g -f %d '%s' .pixels", dpi, page, name);
    } else {
        assert_runs(scratch, "rsvg-convert -d %g -p %g '%s' -o .pixels.png", dpi, dpi, name);
    }
    Pixels *pixels = read_png(scratch, ".pixels.png");
    pixels->pixels_per_mm = dpi / MM_PER_INCH;
    return pixels;
}

void pixels_free(Pixels *pixels) {
    if (pixels) {
        g_free(pixels->rgba);
        g_free(pixels);
    }
}

static const guint8 *pixel_at(const Pixels *pixels, int x, int y) {
    return pixels->rgba + 4 * ((gsize)y * (gsize)pixels->width + (gsize)x);
}

Colour pixels_colour(const Pixels *pixels, int x, int y) {
    assert_true(x >= 0 && x < pixels->width && y >= 0 && y < pixels->height);
    const guint8 *pixel = pixel_at(pixels, x, y);
    return (Colour){pixel[0] / 255.0, pixel[1] / 255.0, pixel[2] / 255.0, pixel[3] / 255.0};
}

Colour pixels_colour_at(const Pixels *pixels, Vec at_mm) {
    return pixels_colour(pixels, (int)floor(at_mm.x * pixels->pixels_per_mm),
                         (int)floor(at_mm.y * pixels->pixels_per_mm));
}

Rect pixels_ink_mm(const Pixels *pixels) {
    const int faintest = 8;
    Rect ink = RECT_NOTHING;
    for (int y = 0; y < pixels->height; y++) {
        for (int x = 0; x < pixels->width; x++) {
            const guint8 *pixel = pixel_at(pixels, x, y);
            if (pixel[3] > faintest && MIN(pixel[0], MIN(pixel[1], pixel[2])) < 255 - faintest) {
                ink = rect_union(ink, (Rect){x, y, 1, 1});
            }
        }
    }
    return transform_rect(transform_new((Vec){0, 0}, 1 / pixels->pixels_per_mm, 0), ink);
}

double pixels_margin_mm(const Pixels *pixels) {
    Rect ink = pixels_ink_mm(pixels);
    if (ink.width < 0) {
        return INFINITY;
    }
    return fmin(fmin(ink.x, pixels->width / pixels->pixels_per_mm - ink.x - ink.width),
                fmin(ink.y, pixels->height / pixels->pixels_per_mm - ink.y - ink.height));
}

bool pixels_are_grey(const Pixels *pixels) {
    for (int y = 0; y < pixels->height; y++) {
        for (int x = 0; x < pixels->width; x++) {
            const guint8 *pixel = pixel_at(pixels, x, y);
            if (abs(pixel[0] - pixel[1]) > 1 || abs(pixel[1] - pixel[2]) > 1) {
                return false;
            }
        }
    }
    return true;
}

double colour_difference(Colour first, Colour second) {
    return fmax(fmax(fabs(first.red - second.red), fabs(first.green - second.green)),
                fmax(fabs(first.blue - second.blue), fabs(first.alpha - second.alpha)));
}

/* Cairo selects every font at size 1, and puts its size, with any scaling, in the text matrix. */
double pdf_least_type_pt(Scratch *scratch, const char *name, int *page) {
    assert_runs(scratch,
                "qpdf --qdf '%s' - | grep -aE '^%%%% Contents for page | T[mf]$' | awk '"
                "/^%%/ { page = $5 } / Tf$/ && $(NF-1) != 1 { exit 1 } "
                "/ Tm$/ { size = sqrt($(NF-6) ^ 2 + $(NF-5) ^ 2); "
                "if (!at || size < least) { least = size; at = page } } "
                "END { print least, at; if (!at) exit 1 }'",
                name);
    char *rest = NULL;
    const double least_pt = g_ascii_strtod(scratch->out, &rest);
    *page = (int)g_ascii_strtoll(rest, NULL, 10);
    return least_pt;
}

void assert_folder_is_legible(Scratch *scratch, const char *folder) {
    assert_runs(scratch, "find %s -name '*.pdf' | sort", folder);
    g_auto(GStrv) names = g_strsplit(g_strchomp(scratch->out), "\n", -1);
    assert_true(g_strv_length(names) > 20);
    g_autoptr(GString) faults = g_string_new(NULL);
    for (char **name = names; *name; name++) {
        int page = 0;
        const double least_pt = pdf_least_type_pt(scratch, *name, &page);
        if (least_pt < 6.995) {
            g_string_append_printf(faults, "%s, page %d: %.2f pt\n", *name, page, least_pt);
        }
    }
    assert_string_equal(faults->str, "");
}
