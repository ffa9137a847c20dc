/* The words under a window. */
#include "base/words.h"
#include "press/text/text.h"
#include "print/glass/painters.h"

Vec caption_size(CaptionStyle style) {
    return style.tall ? (Vec){62, 68} : (Vec){116, 27};
}

static TextStyle lettering(FontRole font, double size_units, Colour colour) {
    TextStyle style = text_style(font, size_units / MM_PER_POINT);
    style.colour = colour;
    return style;
}

/* Each is a paragraph to a screen reader, which would otherwise run them into one word. */
static void paint_words(Scene *scene, const char *text, TextStyle style, Rect box, Align align) {
    scene_begin_group(scene, (GroupLabel){.tag = "P"});
    text_draw_fitted(scene, text, style, box, align);
    scene_end(scene);
}

/* An earlier position is not given the result of the finished game. */
static char *result_text(const Window *window) {
    int shown = window->game->move_count, played = window->record->game->move_count;
    if (shown == played) {
        return record_result_text(window->record);
    }
    return shown == 0 ? g_strdup("Before the first move")
                      : g_strdup_printf("After move %d of %d", shown, played);
}

char *caption_description(const Window *window) {
    g_autofree char *result = result_text(window);
    return g_strdup_printf("A game of %s as stained glass: %s against %s. %s.",
                           game_kind_title(window->game->rules.kind),
                           record_player_name(window->record, PLAYER_FIRST),
                           record_player_name(window->record, PLAYER_SECOND), result);
}

/* The score stands under the players' names, and is not given again. */
static char *outcome_text(const Window *window) {
    const Record *record = window->record;
    if (window->game->move_count < record->game->move_count || !game_kind_is_scored(record->kind) ||
        (record->ending != ENDING_NO_MOVE && record->ending != ENDING_STOPPED)) {
        return result_text(window);
    }
    return record->winner == NOBODY
               ? g_strdup("Drawn")
               : g_strdup_printf("%s won", record_player_name(record, record->winner));
}

static char *footer_text(const Window *window) {
    const Headers *headers = &window->record->headers;
    g_autofree char *outcome = outcome_text(window);
    g_autofree char *event = record_event_text(window->record);
    GString *text = g_string_new(outcome);
    const char *details[] = {event, headers->date};
    for (size_t i = 0; i < G_N_ELEMENTS(details); i++) {
        if (details[i] && *details[i]) {
            g_string_append_printf(text, "  ·  %s", details[i]);
        }
    }
    return g_string_free(text, FALSE);
}

/* The title, between two hairlines when it leaves room for them. */
static void paint_title(Scene *scene, const Window *window, const char *title, Rect box) {
    Colour accent = window->theme->caption.accent;
    TextStyle style = lettering(FONT_BOOK, 4, accent);
    style.small_caps = true;
    style.tracking_em = 0.2;
    if (text_width_mm(title, style) > box.width) {
        style.tracking_em = 0.04;
    }
    paint_words(scene, title, style, box, ALIGN_CENTRE);
    double from = text_width_mm(title, style) / 2 + 3.5, to = fmin(from + 22, box.width / 2);
    double y = box.y + box.height / 2 + 0.2;
    for (int side = -1; side <= 1 && to - from > 5; side += 2) {
        g_autoptr(Path) rule = path_new();
        path_move(rule, (Vec){side * from, y - 0.1});
        path_line(rule, (Vec){side * to, y});
        path_line(rule, (Vec){side * from, y + 0.1});
        path_close(rule);
        scene_fill(scene, rule, paint_solid(accent));
    }
}

/* The key to a player's colour: a scrap of their glass, or their roundel where nobody owns glass.
 */
static void paint_key(Scene *scene, const Window *window, Player player, Vec at) {
    const double radius = 2.3;
    const Theme *theme = window->theme;
    const PlayerLook *look = window_look(window, player);
    const Glass *glass = &look->glass.glasses[0];
    if (window->subject->region_owner && theme->glass.hatching > 0) {
        g_autoptr(Path) disc = path_new();
        path_circle(disc, at, radius);
        scene_fill(scene, disc, paint_solid(glass_colour(glass, 0.55)));
        paint_hatching(scene, theme, disc, window_owner_pattern(player), glass, 1);
        scene_stroke(scene, disc, paint_solid(theme->border.line), (Pen){.width = 0.35});
    } else {
        paint_roundel(scene, theme, at, radius,
                      record_has_owners(window->record) ? look->pen : theme->lead.jewel);
    }
}

static void paint_player(Scene *scene, const Window *window, Player player, Rect box, Align align) {
    const double tally_height = 3.4;
    const Theme *theme = window->theme;
    /* An empty board's count would contradict a result that was only reported. */
    g_autofree char *tally = window->record->ending == ENDING_REPORTED
                                 ? g_strdup("")
                                 : window->subject->tally(window, player);
    box.height -= tally_height;
    /* A name that wraps fills its box, and must still stand clear of the tally. */
    Rect name_box = {box.x, box.y + 0.4, box.width, box.height - 0.8};
    paint_words(scene, record_player_name(window->record, player),
                lettering(FONT_BOOK, 5, theme->caption.ink), name_box, align);
    TextStyle small = lettering(FONT_HEADING, 2.5, theme->caption.accent);
    small.tracking_em = 0.06;
    paint_words(scene, tally, small, (Rect){box.x, box.y + box.height, box.width, tally_height},
                align);
}

static void paint_players(Scene *scene, const Window *window, bool tall) {
    for (int i = 0; i < 2; i++) {
        Player player = player_of_turn(i);
        if (tall) {
            paint_key(scene, window, player, (Vec){0, 17.5 + 21 * i});
            paint_player(scene, window, player, (Rect){-31, 20.5 + 21 * i, 62, 11.6}, ALIGN_CENTRE);
        } else {
            paint_key(scene, window, player, (Vec){i == 0 ? -3.6 : 3.6, 12.4});
            paint_player(scene, window, player, (Rect){i == 0 ? -58 : 8.5, 7.6, 49.5, 11.6},
                         i == 0 ? ALIGN_RIGHT : ALIGN_LEFT);
        }
    }
}

void paint_caption(Scene *scene, const Window *window, CaptionStyle style) {
    Vec size = caption_size(style);
    g_autofree char *title =
        words_printable(style.title ? style.title : game_kind_title(window->game->rules.kind));
    g_autofree char *footer = footer_text(window);
    TextStyle italic = lettering(FONT_BOOK, 3, window->theme->caption.ink);
    italic.italic = true;
    double line_height = style.tall ? 11 : 6.6;
    scene_begin_group(scene, (GroupLabel){.id = "caption", .class_name = "caption"});
    if (*title) {
        paint_title(scene, window, title, (Rect){-size.x / 2, 0, size.x, line_height});
    }
    paint_players(scene, window, style.tall);
    paint_words(scene, footer, italic,
                (Rect){-size.x / 2, size.y - line_height, size.x, line_height}, ALIGN_CENTRE);
    scene_end(scene);
}
