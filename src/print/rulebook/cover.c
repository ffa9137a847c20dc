/* The cover: the book's own annotated games in stained glass. They stand on white, which spares a
 * desk printer's ink, or for a print shop in a dark wall that runs off the page. */
#include "base/words.h"
#include "print/figure/ink.h"
#include "print/glass/glass.h"
#include "print/rulebook/edition.h"

#include <string.h>

/* Lengths are shares of the paper's shorter side. */
typedef struct {
    const Edition *edition;
    Scene *page;
    double unit_mm;
    Theme theme;
    bool is_dark;
} Cover;

static TextStyle cover_style(const Cover *cover, FontRole font, double size) {
    TextStyle style = text_style(font, fmax(size * cover->unit_mm / MM_PER_POINT, 7));
    style.colour = cover->is_dark ? colour_grey(1) : style.colour;
    return style;
}

static Rect strip(Rect box, double middle_mm, TextStyle style) {
    const double height_mm = 1.35 * style.size_pt * MM_PER_POINT;
    return (Rect){box.x, middle_mm - height_mm / 2, box.width, height_mm};
}

static void draw_line(const Cover *cover, const char *words, TextStyle style, Rect box,
                      double middle_mm) {
    text_draw_fitted(cover->page, words, style, strip(box, middle_mm, style), ALIGN_CENTRE);
}

char *edition_games(const Edition *edition, bool with_rules, const char *conjunction) {
    g_auto(GStrv) games = g_new0(char *, GAME_KIND_COUNT + 1);
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const Record *record = edition->examples[kind].record;
        if (record) {
            g_autofree char *rules = rules_describe(&record->game->rules);
            games[g_strv_length(games)] =
                g_strconcat(game_kind_title(kind), with_rules ? " (" : NULL, rules, ")", NULL);
        }
    }
    return words_join((const char *const *)games, conjunction);
}

static void draw_titles(const Cover *cover, Rect box) {
    TextStyle over = cover_style(cover, FONT_HEADING, 0.026);
    over.tracking_em = 0.3;
    over.colour = cover->is_dark ? over.colour : ink_accent(cover->edition->paper.mono);
    TextStyle under = cover_style(cover, FONT_BOOK, 0.03);
    under.italic = true;
    g_autofree char *title = edition_games(cover->edition, false, "&");
    /* A long title breaks before its last game, and not inside it. */
    if (cover->edition->game_count > 2) {
        strchr(title, '&')[1] = '\n';
    }
    const double middle_mm = box.y + box.height / 2;
    const double spread = cover->edition->game_count > 2 ? 0.018 : 0;
    draw_line(cover, "THE RULES OF", over, box, middle_mm - (0.095 + spread) * cover->unit_mm);
    scene_begin_group(cover->page, (GroupLabel){.tag = "P"});
    draw_line(cover, title,
              cover_style(cover, FONT_HEADING, cover->edition->game_count > 1 ? 0.1 : 0.135), box,
              middle_mm);
    scene_end(cover->page);
    g_autofree char *count = words_of_number(cover->edition->game_count);
    g_autofree char *games =
        cover->edition->game_count > 1 ? g_strconcat(count, " games", NULL) : g_strdup("a game");
    g_autofree char *subtitle = g_strconcat(games, " for two players, with paper and pen", NULL);
    *subtitle = g_ascii_toupper(*subtitle);
    draw_line(cover, subtitle, under, box, middle_mm + (0.105 + spread) * cover->unit_mm);
}

static void draw_imprint(const Cover *cover, Rect box) {
    g_autoptr(GString) credit = g_string_new(NULL);
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        if (cover->edition->examples[kind].record) {
            g_string_append_printf(credit, "%s%s", credit->len > 0 ? "  ·  " : "",
                                   game_look(kind)->credit);
        }
    }
    g_autofree char *games = edition_games(cover->edition, true, "and");
    g_autofree char *rules = g_strconcat("This edition is for ", games, NULL);
    const double middle_mm = box.y + 0.6 * box.height;
    draw_line(cover, credit->str, cover_style(cover, FONT_BOOK, 0.023), box,
              middle_mm - 0.018 * cover->unit_mm);
    draw_line(cover, rules, cover_style(cover, FONT_HEADING, 0.018), box,
              middle_mm + 0.018 * cover->unit_mm);
}

/* The first window brings the wall with it. */
static void draw_window(const Cover *cover, GameKind kind, Rect place, bool is_first) {
    const ExampleGame *example = &cover->edition->examples[kind];
    GlassOptions options = glass_options(&cover->theme);
    options.width_mm = scene_width_mm(cover->page);
    options.height_mm = scene_height_mm(cover->page);
    options.place_mm = place;
    options.seed += (uint64_t)kind;
    options.caption = false;
    options.transparent = !(cover->is_dark && is_first);
    options.mono = cover->edition->paper.mono;
    g_autoptr(Scene) window = glass_picture(example->record, example->drawing, &options);
    g_autofree char *description =
        g_strdup_printf("A game of %s in stained glass", game_kind_title(kind));
    scene_begin_group(cover->page, (GroupLabel){.tag = "Figure", .title = description});
    scene_place(cover->page, window, (Vec){0, 0}, 1);
    scene_end(cover->page);
}

/* A window's place in a square of side 1. They are round, so two nest along the diagonal, and more
 * stand in a ring. */
static Rect window_place(int index, int count) {
    if (count <= 2) {
        const double side = count == 1 ? 1 : index == 0 ? 0.68 : 0.49;
        return (Rect){index * (1 - side), index * (1 - side), side, side};
    }
    const double side = 0.98 / (1 + 1 / sin(G_PI / count));
    const double reach = (1 - side) / 2;
    const double angle = 2 * G_PI * index / count;
    const double drop = count % 2 * (1 - cos(G_PI / count)) / 2; /* an odd ring is flat below */
    return (Rect){reach * (1 - sin(angle)), reach * (1 + drop - cos(angle)), side, side};
}

static void draw_windows(const Cover *cover, Rect box) {
    const double side_mm = MIN(box.width, box.height);
    const Vec corner = {box.x + (box.width - side_mm) / 2, box.y + (box.height - side_mm) / 2};
    int drawn = 0;
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        if (cover->edition->examples[kind].record) {
            const Rect place = window_place(drawn++, cover->edition->game_count);
            draw_window(cover, kind,
                        (Rect){corner.x + place.x * side_mm, corner.y + place.y * side_mm,
                               place.width * side_mm, place.width * side_mm},
                        drawn == 1);
        }
    }
}

bool cover_draw(Scene *page, const Edition *edition, bool for_press, Problem *problem) {
    const Paper paper = edition->paper;
    Cover cover = {.edition = edition,
                   .page = page,
                   .unit_mm = MIN(paper.width_mm, paper.height_mm),
                   .is_dark = for_press && !paper.mono};
    if (!theme_load(THEME_DEFAULT, &cover.theme, problem)) {
        return false;
    }
    cover.theme.wall.has_stone = cover.is_dark;
    const double margin_mm = MAX(0.07 * cover.unit_mm, PAPER_SAFE_MARGIN_MM + 1);
    const Rect box = {margin_mm, margin_mm, paper.width_mm - 2 * margin_mm,
                      paper.height_mm - 2 * margin_mm};
    const double titles_mm = 0.32 * cover.unit_mm;
    const double imprint_mm = 0.11 * cover.unit_mm;
    const double above_imprint_mm = box.height - imprint_mm;
    if (paper.width_mm > paper.height_mm) {
        const double words_mm = 0.42 * box.width;
        draw_windows(&cover,
                     (Rect){box.x + words_mm, box.y, box.width - words_mm, above_imprint_mm});
        draw_titles(&cover, (Rect){box.x, box.y, words_mm - margin_mm, above_imprint_mm});
    } else {
        draw_windows(&cover,
                     (Rect){box.x, box.y + titles_mm, box.width, above_imprint_mm - titles_mm});
        draw_titles(&cover, (Rect){box.x, box.y, box.width, titles_mm});
    }
    draw_imprint(&cover, (Rect){box.x, box.y + above_imprint_mm, box.width, imprint_mm});
    return true;
}
