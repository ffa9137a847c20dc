#include "base/random.h"
#include "base/words.h"
#include "engine/layout/layout.h"
#include "press/render/raster.h"
#include "press/scene/transform.h"
#include "print/club/club_pages.h"
#include "print/club/rose.h"
#include "print/figure/ink.h"

#include <math.h>
#include <string.h>

enum { MEDALS = 3, WINDOW_DPI = 200, MOST_WINDOW_PX = 2000 };

/* Lengths are in units, of which the design is 160 by 245 when upright. */
typedef struct {
    Scene *page;
    Rect words; /* the column that they are centred in */
    double unit_mm;
    double y_mm; /* the top of the next line */
    bool mono;
} Certificate;

static void add_line(Certificate *sheet, const char *text, TextStyle style, double height) {
    const Rect box = {sheet->words.x, sheet->y_mm, sheet->words.width, height * sheet->unit_mm};
    style.size_pt = fmax(style.size_pt * sheet->unit_mm, LEAST_TYPE_PT);
    /* Fitting would shrink it without end, so what two lines of small type cannot hold is cut. */
    TextStyle least = style;
    least.size_pt = fmax(style.size_pt / 3, LEAST_TYPE_PT + 0.5);
    g_autofree char *shown = name_within(text, least, box.width);
    scene_begin_group(sheet->page, (GroupLabel){.tag = "P"});
    text_draw_fitted(sheet->page, shown, style, box, ALIGN_CENTRE);
    scene_end(sheet->page);
    sheet->y_mm += box.height;
}

static TextStyle italic(double size_pt) {
    TextStyle style = text_style(FONT_BOOK, size_pt);
    style.italic = true;
    return style;
}

static void add_head(Certificate *sheet, const Occasion *occasion) {
    const double height_mm = 15 * sheet->unit_mm;
    g_autoptr(Scene) mark = letterhead_scene(occasion->letterhead, sheet->words.width, height_mm);
    if (mark) {
        const double spare_mm = sheet->words.width - scene_width_mm(mark);
        scene_place(sheet->page, mark, (Vec){sheet->words.x + spare_mm / 2, sheet->y_mm}, 1);
    }
    sheet->y_mm += mark ? height_mm : 0.3 * height_mm;
    TextStyle style = text_style(FONT_HEADING, 24);
    style.tracking_em = 0.22;
    style.colour = ink_accent(sheet->mono);
    add_line(sheet, "CERTIFICATE", style, mark ? 14 : 18);
}

static int sharers_of(const GArray *standings, int place) {
    int count = 0;
    for (guint i = (guint)place - 1;
         i < standings->len && standing_at(standings, i)->place == place; i++) {
        count++;
    }
    return count;
}

/* Not for coming last, even among three. */
static bool has_medal(const GArray *standings, const Standing *standing) {
    return standing->place <= MEDALS && standing->half_points > 0 &&
           (standing->place == 1 ||
            standing->place < standing_at(standings, standings->len - 1)->place);
}

/* It never counts the losses. A bye or a forfeit is no game played. */
static char *deed_of(const GArray *standings, const Standing *standing) {
    static const char *const PLACES[MEDALS] = {"first", "second", "third"};
    const int games = standing->played - standing->byes - standing->forfeits;
    const int wins = standing->won - standing->byes - standing->won_by_forfeit;
    g_autofree char *games_word = words_of_number(games);
    g_autofree char *wins_word = words_of_number(wins);
    g_autofree char *points = points_text(standing->half_points);
    if (has_medal(standings, standing)) {
        return g_strdup_printf("%s %s place, with %s %s",
                               sharers_of(standings, standing->place) > 1 ? "shared" : "won",
                               PLACES[standing->place - 1], points,
                               standing->half_points <= 2 ? "point" : "points");
    }
    if (games == 0) {
        return g_strdup("took part");
    }
    return g_strdup_printf("played %s %s%s%s", games_word, words_plural(games, "game", "games"),
                           wins > 0 ? " and won " : " with spirit",
                           wins == 0    ? ""
                           : games == 1 ? "it"
                                        : wins_word);
}

static void add_signing(Certificate *sheet, const Occasion *occasion) {
    const double unit_mm = sheet->unit_mm;
    const double line_mm = sheet->words.y + sheet->words.height - 5 * unit_mm;
    const double width_mm = 0.4 * sheet->words.width;
    const TextStyle style = text_style(FONT_HEADING, fmax(9 * unit_mm, LEAST_TYPE_PT));
    for (int side = 0; side < 2; side++) {
        const double x_mm = sheet->words.x + (0.05 + 0.5 * side) * sheet->words.width;
        scene_fill_rect(sheet->page, (Rect){x_mm, line_mm, width_mm, 0.25}, 0, colour_grey(0.3));
        text_draw(sheet->page, side ? "Date" : "Signed", style,
                  (Vec){x_mm + width_mm / 2, line_mm + 4.2 * unit_mm}, ALIGN_CENTRE);
        if (side && occasion->date) {
            Certificate blank = *sheet;
            blank.words = (Rect){x_mm, 0, width_mm, 0};
            blank.y_mm = line_mm - 7.5 * unit_mm;
            add_line(&blank, occasion->date, italic(13), 7.5);
        }
    }
}

static char *initials_of(const char *name) {
    g_auto(GStrv) words = g_strsplit(name, " ", -1);
    g_autoptr(GString) initials = g_string_new(NULL);
    for (int i = 0; words[i]; i++) {
        const char *letter = words[i];
        while (*letter && !g_unichar_isalpha(g_utf8_get_char(letter))) {
            letter = g_utf8_next_char(letter);
        }
        /* In a script with no capitals, two initials would read as a word. */
        const bool has_case = g_unichar_isupper(g_unichar_toupper(g_utf8_get_char(letter)));
        if (*letter && (i == 0 || (has_case && !words[i + 1]))) {
            g_string_append_unichar(initials, g_unichar_toupper(g_utf8_get_char(letter)));
        }
    }
    return g_strdup(initials->len > 0 ? initials->str : "★");
}

typedef struct {
    uint8_t *next;
    size_t row_bytes;
} PhotoFilling;

static bool take_row(const uint8_t *row, void *context) {
    PhotoFilling *filling = context;
    memcpy(filling->next, row, filling->row_bytes);
    filling->next += filling->row_bytes;
    return true;
}

/* As lines, textured glass takes 2 MB a window, which a club's worth makes too much to post or for
 * a school's copier. */
static Scene *as_photo(Scene *window, int jobs) {
    const double side_mm = scene_width_mm(window);
    RenderOptions options = render_defaults(FORMAT_JPEG);
    options.dpi = fmin(WINDOW_DPI, MOST_WINDOW_PX * MM_PER_INCH / side_mm);
    options.jobs = jobs;
    const RasterSize size = raster_size(window, &options);
    const size_t row_bytes = (size_t)size.width * (size_t)size.samples;
    g_autofree uint8_t *rgb = g_malloc_n((size_t)size.height, row_bytes);
    if (!raster_draw(window, &options, take_row, &(PhotoFilling){rgb, row_bytes})) {
        return scene_ref(window);
    }
    g_autoptr(Bitmap) photo = bitmap_of_rgb(rgb, size.width, size.height);
    return scene_of_bitmap(photo, side_mm, side_mm);
}

/* Returns its caption, or NULL for a rose. */
static char *add_window(const Certificate *sheet, const Member *member, Rect square,
                        GlassOptions glass, uint64_t seed) {
    const Record *best = member->best;
    g_autoptr(Drawing) drawing = best ? layout_record(best, NULL, NULL) : NULL;
    scene_begin_group(
        sheet->page,
        (GroupLabel){.tag = "Figure",
                     .title = drawing ? "Their best game, in stained glass" : "A rose window"});
    if (drawing) {
        glass.width_mm = glass.height_mm = square.width;
        glass.caption = false;
        glass.transparent = true;
        g_autoptr(Scene) window = glass_picture(best, drawing, &glass);
        const bool is_textured = !sheet->mono && theme_is_shaded(glass.theme);
        g_autoptr(Scene) shown = is_textured ? as_photo(window, glass.jobs) : scene_ref(window);
        scene_place(sheet->page, shown, (Vec){square.x, square.y}, 1);
    } else {
        g_autofree char *initials = initials_of(member->name);
        rose_draw(sheet->page, rect_centre(square), 0.47 * square.width, initials, seed,
                  sheet->mono);
    }
    scene_end(sheet->page);
    if (!drawing) {
        return NULL;
    }
    return g_strdup_printf("This window is their own game of %s against %s",
                           game_kind_title(best->kind),
                           record_player_name(best, player_other(member->best_side)));
}

Scene *certificate_page(const Club *club, const GArray *standings, guint index,
                        const Occasion *occasion, const GlassOptions *glass) {
    const Standing *standing = standing_at(standings, index);
    const Member *member = club_member(club, standing->member);
    const Paper paper = occasion->paper;
    const uint64_t seed = hash_join(glass->seed, g_str_hash(member->key));
    const Rect frame =
        rect_grown((Rect){0, 0, paper.width_mm, paper.height_mm}, -PAPER_SAFE_MARGIN_MM - 1);
    const double band_mm = 0.032 * fmin(frame.width, frame.height);
    const Rect inside = rect_grown(frame, -2.3 * band_mm);
    const bool is_wide = inside.width > inside.height;
    const double unit_mm = is_wide ? fmin(inside.width / 250, inside.height / 160)
                                   : fmin(inside.width / 160, inside.height / 245);
    const double side_mm =
        is_wide ? 135 * unit_mm : fmin(inside.width, inside.height - 102 * unit_mm);
    Certificate sheet = {scene_new(paper.width_mm, paper.height_mm), inside, unit_mm, inside.y,
                         paper.mono};
    if (is_wide) {
        sheet.words.x += side_mm;
        sheet.words.width -= side_mm;
        sheet.y_mm += 14 * unit_mm;
    }
    rose_border(sheet.page, frame, band_mm, seed, paper.mono);
    add_head(&sheet, occasion);
    const Rect square = {is_wide ? inside.x : inside.x + (inside.width - side_mm) / 2,
                         is_wide ? inside.y + (inside.height - side_mm) / 2 : sheet.y_mm, side_mm,
                         side_mm};
    g_autofree char *caption = add_window(&sheet, member, square, *glass, seed);
    if (has_medal(standings, standing)) {
        rose_medal(sheet.page, (Vec){square.x + 0.9 * side_mm, square.y + 0.83 * side_mm},
                   0.095 * side_mm, standing->place, paper.mono);
    }
    sheet.y_mm += is_wide ? 12 * unit_mm : side_mm + 2 * unit_mm;
    g_autofree char *deed = deed_of(standings, standing);
    add_line(&sheet, member->name, ink_bold(46, ink_player(PLAYER_SECOND, paper.mono)), 23);
    add_line(&sheet, deed, italic(20), 10);
    add_line(&sheet, occasion->event ? occasion->event : "", text_style(FONT_HEADING, 16),
             occasion->event ? 10 : 2);
    add_line(&sheet, caption ? caption : "", italic(11), 7);
    add_signing(&sheet, occasion);
    return sheet.page;
}
