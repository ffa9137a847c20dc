/* Headings, and the targets that links and the contents find them by. */
#include "press/typeset/galley.h"

#define LINES_UNDER_HEADING 3.5
#define LINES_UNDER_CHAPTER 9.0

static char *target_from_words(const char *words) {
    g_autofree char *ascii = g_str_to_ascii(words, "C");
    GString *name = g_string_new(NULL);
    bool after_gap = false;
    for (const char *letter = ascii; *letter; letter++) {
        if (g_ascii_isalnum(*letter)) {
            g_string_append(name, after_gap && name->len > 0 ? "-" : "");
            g_string_append_c(name, g_ascii_tolower(*letter));
        }
        after_gap = !g_ascii_isalnum(*letter) && *letter != '\'';
    }
    g_string_append(name, name->len > 0 ? "" : "section");
    return g_string_free(name, FALSE);
}

/* A second heading with the same words is "name--2", which no words can give. */
static const char *claim_target(Flow *flow, const char *wanted) {
    char *name = galley_keep(flow, target_from_words(wanted));
    const int uses = GPOINTER_TO_INT(g_hash_table_lookup(flow->targets, name)) + 1;
    g_hash_table_insert(flow->targets, name, GINT_TO_POINTER(uses));
    return uses == 1 ? name : galley_keep(flow, g_strdup_printf("%s--%d", name, uses));
}

bool flow_has_target(const Flow *flow, const char *target) {
    return g_hash_table_contains(flow->targets, target);
}

typedef struct {
    const char *tag;
    double scale, lines_above, lines_below;
    bool bold;
    Ink ink;
} HeadingLook;

static HeadingLook heading_look(const Flow *flow, int level) {
    static const HeadingLook LOOKS[] = {
        {"H1", 1.9, 1.8, 0.6, false, INK_TEXT},
        {"H2", 1.36, 1.35, 0.35, false, INK_ACCENT},
        {"H3", 1.04, 0.95, 0.15, true, INK_TEXT},
        {"H4", 0.94, 0.75, 0.05, true, INK_TEXT},
    };
    HeadingLook look = LOOKS[level - 1];
    if (level == 1 && flow_is_book(flow)) {
        look.scale = 2.4;
        look.lines_above = 2.6;
    }
    if (level == 1 && flow->setup.glazed) {
        look.lines_below = 0.3;
    }
    look.bold |= level == 2 && flow->setup.glazed;
    return look;
}

static void underline_title(Flow *flow) {
    const double height_mm = (flow->setup.glazed ? 0.62 : 0.2) * flow_leading_mm(flow);
    Scene *rule = scene_new(flow_width_mm(flow), height_mm);
    if (flow->setup.glazed) {
        galley_gap(flow, 0.15); /* clear of the title's descenders */
        draw_glazed_strip(flow, rule, (Rect){0, 0, flow_width_mm(flow), height_mm});
    } else {
        draw_rule(rule, (Vec){0, height_mm / 2}, flow_width_mm(flow), 2 * HAIRLINE_MM,
                  flow_ink(flow, INK_ACCENT));
    }
    galley_add(flow, (Slab){.scene = rule, .height_mm = height_mm});
}

/* Carries a section's heading on to the edge of the column, if its one line leaves room. */
static void trail_heading(Flow *flow, const Prose *words, TextStyle style) {
    g_autoptr(TextBlock) block = galley_block(flow, words, style, flow_width_mm(flow), ALIGN_LEFT);
    const double em_mm = style_em_mm(style);
    const Vec from = {text_block_line_width_mm(block, 0) + 0.8 * em_mm,
                      style_baseline_mm(style) - 0.24 * em_mm};
    if (text_block_line_count(block) == 1 && from.x + em_mm < flow_width_mm(flow)) {
        draw_lozenge_rule(flow, galley_slab(flow, flow->slabs->len - 1)->scene, from,
                          flow_width_mm(flow) - from.x, 0.48 * em_mm);
    }
}

/* A chapter may start part of the way down a page, but not near its foot. */
static void owe_lines(Flow *flow, int level) {
    if (level == 1 && flow_is_book(flow)) {
        flow->chapter_owed_mm = LINES_UNDER_CHAPTER * flow_leading_mm(flow);
    }
    flow->owed_mm = LINES_UNDER_HEADING * flow_leading_mm(flow);
}

void flow_heading(Flow *flow, int level, Prose *words, const char *target) {
    level = CLAMP(level, 1, 4);
    const HeadingLook look = heading_look(flow, level);
    TextStyle style = text_style(FONT_HEADING, flow->group->size_pt * look.scale);
    style.bold = look.bold;
    style.colour = flow_ink(flow, look.ink);

    Heading *heading = galley_keep(flow, g_new(Heading, 1));
    const char *text = g_strdelimit(galley_keep(flow, prose_text(words)), "\n", ' ');
    *heading = (Heading){level, text, claim_target(flow, target ? target : text), 0};

    galley_gap(flow, look.lines_above);
    galley_penalty(flow, PENALTY_WELCOME * (level <= 2 ? 2 : 1));
    const Group *group = galley_begin(flow, look.tag);
    galley_lines(flow, words, style, flow_width_mm(flow), ALIGN_LEFT);
    if (level == 1) {
        underline_title(flow);
    } else if (level == 2 && flow->setup.glazed) {
        trail_heading(flow, words, style);
    }
    if (group->first_slab < flow->slabs->len) {
        galley_slab(flow, group->first_slab)->heading = heading;
    }
    galley_hold_together(flow, ANY_HEIGHT, PENALTY_NEVER);
    galley_end(flow);
    /* What follows keeps to the heading's own gap, however much it would ask for. */
    flow_keep_with_next(flow);
    galley_add(flow, (Slab){.height_mm = look.lines_below * flow_leading_mm(flow)});
    flow->tight = level > 1;
    owe_lines(flow, level);
    flow_keep_with_next(flow);
    prose_free(words);
}
