#include "print/sheets/blank.h"

#include "base/words.h"
#include "print/figure/board.h"
#include "print/figure/ink.h"

#define LEAST_SPOT_GAP_MM 9.0

GStrv blank_headers(const RuleSet *rules) {
    g_autofree char *own = blank_sheets(rules)->own_headers(rules);
    g_autofree char *lines =
        g_strdup_printf("Game: %s\nRules: %s%s", game_kind_title(rules->kind), rules->base, own);
    return g_strsplit(lines, "\n", -1);
}

char *blank_quoted_headers(const RuleSet *rules) {
    g_auto(GStrv) headers = blank_headers(rules);
    for (int i = 0; headers[i]; i++) {
        g_auto(GStrv) parts = g_strsplit(headers[i], " ", 2);
        g_free(headers[i]);
        headers[i] = g_strdup_printf("`%s\u00a0%s`", parts[0], parts[1]);
    }
    return words_join((const char *const *)headers, "and");
}

static double field_length(double length_mm, double breadth_mm G_GNUC_UNUSED) {
    return (length_mm > 110 ? 0.78 : 0.88) * length_mm;
}

static void draw_field(const Form *form, const RuleSet *rules, const SheetNames *names, Rect area) {
    double share = (area.width + 4) / (area.width > 110 ? 3 : 2);
    double baseline = area.y + 7 * form->scale;
    for (Player player = PLAYER_FIRST; player <= PLAYER_SECOND; player++) {
        form_field(form, player == PLAYER_FIRST ? "First" : "Second",
                   names->players[player - PLAYER_FIRST], ink_player(player, form->mono),
                   (Vec){area.x + (player - PLAYER_FIRST) * share, baseline}, share - 4);
    }
    if (area.width > 110) {
        form_field(form, "Winner", NULL, colour_grey(0), (Vec){area.x + 2 * share, baseline},
                   share - 4);
    }
    Rect field = {area.x, baseline + 3 * form->scale, area.width, area.height - 10 * form->scale};
    g_autoptr(Scene) figure = board_figure(rules, field.width, field.height);
    scene_stroke_rect(form->scene, field, 3 * form->scale, colour_grey(0.6),
                      (Pen){.width = HAIRLINE_MM});
    scene_place(form->scene, figure, (Vec){field.x, field.y}, 1);
}

static double crowded_field_mm(const RuleSet *rules) {
    return sqrt(rules->spots) * LEAST_SPOT_GAP_MM;
}

const PlayArea OPEN_FIELD = {field_length, draw_field, crowded_field_mm};

GArray *blank_move_track(const RuleSet *rules, int fewest, int most, bool mono) {
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(TrackBox));
    for (int move = 1; move <= most; move++) {
        double strength = move < fewest ? 0 : mono ? 0.13 : 0.24;
        TrackBox box = {.number = move, .tint = ink_tint(ink_accent(mono), strength)};
        g_snprintf(box.under, sizeof box.under, "(%d)", rules->spots + move);
        g_array_append_val(boxes, box);
    }
    return boxes;
}

Prose *blank_typing(const RuleSet *rules) {
    g_autofree char *lines = blank_quoted_headers(rules);
    g_autofree char *text = g_strdup_printf("Keep a scoresheet. In `game.txt`, type the lines "
                                            "%s, then the moves. Run `leadlight art game.txt`.",
                                            lines);
    return form_prose("From a command line.", text);
}

Prose *blank_photo_words(void) {
    return form_prose("Your game in stained glass.",
                      "Photograph the whole sheet before colouring in. Open the photo in the "
                      "Leadlight studio, or run `leadlight\u00a0art\u00a0photo.jpg`.");
}
