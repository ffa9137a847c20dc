#include "base/words.h"
#include "games/brussels/brussels.h"
#include "print/figure/ink.h"
#include "print/sheets/report.h"

static void add_cells(const Report *report, Table *table, int index) {
    table_add_number(table, report->counts[index + 1].lives);
    table_add_number(table, report->counts[index + 1].pieces);
}

static void add_summary(const Report *report, Flow *cell) {
    const Game *game = report->game;
    const int regions = game_region_count(game);
    g_autofree char *crosses = rules_describe(&game->rules);
    flow_paragraph(
        cell,
        prose_printf("%d %s played, with %d free arms in %d %s. Played to the end, every "
                     "game of %s lasts %d moves.",
                     game->move_count, words_plural(game->move_count, "move", "moves"),
                     game_lives(game), regions, words_plural(regions, "region", "regions"), crosses,
                     brussels_length(&game->rules)),
        PARAGRAPH_SMALL);
}

static char *guide(const RuleSet *rules) {
    return g_strdup_printf("Move 1 made cross %d, and so on in order.", rules->spots + 1);
}

static void draw_sample(Scene *scene, Vec centre, double width_mm, Player player, bool mono) {
    const Colour ink = ink_player(player, mono);
    for (int side = -1; side <= 1; side += 2) {
        scene_line(scene, vec_step(centre, (Vec){side, 0}, width_mm / 2), centre, ink,
                   ink_pen(player, mono, 0.045 * width_mm));
    }
    const Vec arm = {0, 0.16 * width_mm};
    scene_line(scene, vec_minus(centre, arm), vec_add(centre, arm), ink,
               (Pen){.width = 0.06 * width_mm});
}

const PlayedSheets BRUSSELS_PLAYED = {
    .unit = "free arm",
    .units = "free arms",
    .named_vertices = "crosses",
    .draw_sample = draw_sample,
    .guide = guide,
    .add_summary = add_summary,
    .headings = {"Free arms", "Pieces"},
    .add_cells = add_cells,
    .footnote = "",
};
