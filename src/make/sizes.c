#include "make/sizes.h"

#include "base/words.h"
#include "press/render/render.h"

#include <string.h>

enum {
    LEAST_PAPER_MM = 70,
    LEAST_PICTURE_MM = 10,
    LEAST_PIXELS = 16,
};

enum { PAPER_A3, PAPER_A4, PAPER_A5, PAPER_LETTER };

const NamedPaper NAMED_PAPERS[] = {
    [PAPER_A3] = {"a3", {297, 420}},
    [PAPER_A4] = {"a4", {210, 297}},
    [PAPER_A5] = {"a5", {148, 210}},
    [PAPER_LETTER] = {"letter", {8.5 * MM_PER_INCH, 11 * MM_PER_INCH}},
    {"legal", {8.5 * MM_PER_INCH, 14 * MM_PER_INCH}},
    {"tabloid", {11 * MM_PER_INCH, 17 * MM_PER_INCH}},
    {"a2", {420, 594}},
    {"a1", {594, 841}},
    {"a0", {841, 1189}},
    {NULL, {0, 0}},
};

static const char *const LETTER_COUNTRIES[] = {"_US", "_CA", "_MX", "_PH", "_CL", "_CO", "_CR",
                                               "_GT", "_NI", "_PA", "_PR", "_SV", "_VE"};

static const struct {
    const char *name;
    double mm; /* 0 for pixels */
} UNITS[] = {{"px", 0}, {"mm", 1}, {"cm", 10}, {"in", MM_PER_INCH}};

GStrv paper_names(void) {
    GPtrArray *names = g_ptr_array_new();
    for (const NamedPaper *paper = NAMED_PAPERS; paper->name; paper++) {
        g_ptr_array_add(names, g_strdup(paper->name));
    }
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, FALSE);
}

/* Cuts the unit off the end of `text` and returns its length in millimetres, or else `usual_mm`. */
static double take_unit(char *text, double usual_mm) {
    for (size_t i = 0; i < G_N_ELEMENTS(UNITS); i++) {
        if (g_str_has_suffix(text, UNITS[i].name)) {
            text[strlen(text) - strlen(UNITS[i].name)] = '\0';
            return UNITS[i].mm;
        }
    }
    return usual_mm;
}

/* Ends `text` after the width and returns the height, or NULL. The x of "px" divides nothing. */
static char *split_sides(char *text) {
    for (char *cross = strchr(text, 'x'); cross; cross = strchr(cross + 1, 'x')) {
        if (cross == text || cross[-1] != 'p') {
            *cross = '\0';
            return cross + 1;
        }
    }
    return NULL;
}

static bool read_size(const char *text, PictureSize *size) {
    g_autofree char *plain = words_plain(text);
    g_autofree char *lower = g_strstrip(g_ascii_strdown(plain, -1));
    const double unit_mm = take_unit(lower, 0);
    char *height = split_sides(lower);
    /* The width may repeat the unit, as in 30cm x 40cm. */
    const bool units_agree = !height || take_unit(g_strstrip(lower), unit_mm) == unit_mm;
    *size = (PictureSize){.in_pixels = unit_mm == 0};
    if (!units_agree || !words_parse_number(g_strstrip(lower), &size->width) ||
        (height && (!words_parse_number(g_strstrip(height), &size->height) || size->height <= 0))) {
        return false;
    }
    size->width *= size->in_pixels ? 1 : unit_mm;
    size->height *= size->in_pixels ? 1 : unit_mm;
    return true;
}

static bool check_sides(PictureSize size, int least, int most, Problem *problem) {
    const double height = size.height > 0 ? size.height : size.width;
    return (MIN(size.width, height) >= least && MAX(size.width, height) <= most) ||
           problem_set(problem, PROBLEM_USAGE, "a side must be from %d to %d %s", least, most,
                       size.in_pixels ? "pixels" : "mm");
}

bool paper_parse(const char *text, PaperSize *size, Problem *problem) {
    for (const NamedPaper *paper = NAMED_PAPERS; paper->name; paper++) {
        if (g_ascii_strcasecmp(text, paper->name) == 0) {
            *size = paper->size;
            return true;
        }
    }
    if (!g_ascii_isdigit(text[0])) {
        g_auto(GStrv) names = paper_names();
        problem_set(problem, PROBLEM_USAGE, "there is no paper of that name");
        words_suggest(problem, text, (const char *const *)names);
        return false;
    }
    PictureSize given;
    if (!read_size(text, &given) || given.in_pixels || given.height == 0) {
        return problem_set(problem, PROBLEM_USAGE, "write a size like 200x250mm or 8x10in");
    }
    *size = (PaperSize){given.width, given.height};
    return check_sides(given, LEAST_PAPER_MM, RENDER_MAX_SIDE_MM, problem);
}

/* The name is read rather than the locale loaded, since many machines lack the one they name. */
static const char *paper_locale_name(void) {
    static const char *const VARIABLES[] = {"LC_ALL", "LC_PAPER", "LANG"};
    for (size_t i = 0; i < G_N_ELEMENTS(VARIABLES); i++) {
        const char *name = g_getenv(VARIABLES[i]);
        if (name && name[0]) {
            return name;
        }
    }
    return "C";
}

PaperSize paper_of_locale(void) {
    const char *name = paper_locale_name();
    for (size_t i = 0; i < G_N_ELEMENTS(LETTER_COUNTRIES); i++) {
        if (strstr(name, LETTER_COUNTRIES[i])) {
            return NAMED_PAPERS[PAPER_LETTER].size;
        }
    }
    return NAMED_PAPERS[PAPER_A4].size;
}

bool picture_size_parse(const char *text, PictureSize *size, Problem *problem) {
    PaperSize paper;
    if (!g_ascii_isdigit(text[0]) && paper_parse(text, &paper, NULL)) {
        *size = (PictureSize){.width = paper.width_mm, .height = paper.height_mm, .is_paper = true};
        return true;
    }
    if (!read_size(text, size)) {
        return problem_set(problem, PROBLEM_USAGE, "write a size like 3000px, 30cm, 8x10in or a1");
    }
    return size->in_pixels ? check_sides(*size, LEAST_PIXELS, RENDER_MAX_SIDE_PX, problem)
                           : check_sides(*size, LEAST_PICTURE_MM, RENDER_MAX_SIDE_MM, problem);
}

PaperSize picture_size_mm(PictureSize size, double dpi) {
    const double unit_mm = size.in_pixels ? MM_PER_INCH / dpi : 1;
    return (PaperSize){size.width * unit_mm, size.height * unit_mm};
}
