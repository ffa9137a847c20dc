/* The inside of a flow, for typeset/ alone.
 *
 * Whatever is added to a flow is cut at once into slabs: strips that are never split, such as a
 * line of text, a table's row or a picture. Breaking and drawing pages then know only of slabs. */
#pragma once

#include "press/typeset/flow.h"

/* What it costs to start a page at a slab. A page a tenth empty costs 100. */
enum {
    PENALTY_WELCOME = -40,
    PENALTY_NONE = 0,
    PENALTY_SLIGHT = 25,
    PENALTY_AWKWARD = 300,
    PENALTY_POOR = 600,
    PENALTY_BAD = 20000,
    PENALTY_NEVER = 1000000,
};

typedef enum { START_ANYWHERE, START_PAGE, START_SHEET } Start;

typedef enum {
    GROUP_PLAIN,
    GROUP_PARAGRAPH,
    GROUP_LIST,
    GROUP_ITEM,
    GROUP_CALLOUT,
    GROUP_TOGETHER
} GroupKind;

/* What a run of slabs belongs to. A group split between pages is tagged and framed on each. */
typedef struct Group {
    const struct Group *parent;
    GroupKind kind;
    const char *tag; /* PDF structure, or NULL */
    CalloutKind callout;
    double left_mm, width_mm; /* open to its contents */
    double padding_mm;        /* between a call-out's frame and its contents */
    double size_pt;
    bool in_list;
    guint first_slab; /* meaningful until the group ends */
} Group;

typedef struct {
    Scene *scene;
    char *description;
    double centre_mm; /* from the slab's left */
    double scale;     /* at the slab's natural height */
} Picture;

typedef struct {
    int level;
    const char *words, *target;
    int page; /* from 1, once the pages are broken */
} Heading;

typedef enum {
    SLAB_FIXED,
    SLAB_PICTURES,
    SLAB_SPACE,
    SLAB_TAILPIECE,
    SLAB_FULL_PAGE,
    SLAB_CONTENTS, /* stands for the entries until every heading is known */
    SLAB_ENTRY,    /* a line of the contents, which lacks its page number */
} SlabKind;

/* Owns its scenes and pictures; the flow owns the rest. */
typedef struct {
    SlabKind kind;
    Scene *scene;     /* or NULL */
    GArray *pictures; /* of Picture, or NULL */
    SpaceKind space;
    double left_mm, width_mm, height_mm;
    double shrink_mm, stretch_mm;
    double gap_mm; /* above it, unless it starts a page */
    int penalty;
    int turn_penalty; /* as well, if it starts a page and not just another column */
    Start start;
    const Group *group;
    Scene *table_head; /* goes above it when it starts a page; or NULL */
    Heading *heading;  /* that it begins or, in the contents, lists; or NULL */
    int deepest_level; /* SLAB_CONTENTS */
    const char *footer;
} Slab;

/* Where the text goes on the paper. */
typedef struct {
    double left_mm, top_mm, width_mm, height_mm;
    int column_count;
    double column_width_mm;
    double size_pt;
} TextArea;

struct Flow {
    PageSetup setup;
    TextArea area;
    GArray *slabs;
    const Group *group;
    /* Shared with the flow's cells. */
    GPtrArray *kept;     /* groups, headings and strings, freed with the last of them */
    GHashTable *targets; /* from each name in use to how often it was asked for */
    /* Paragraphs that wait for page numbers. NULL in a cell, and where pages are not cited. */
    GArray *referrers;
    /* For the next slab. */
    double gap_mm;
    bool tight; /* it takes no gap at all */
    int penalty;
    Start start;
    const char *footer;
    /* What the latest heading, and the latest chapter's, should still have under it on its page. */
    double owed_mm, chapter_owed_mm;
};

static inline Slab *galley_slab(const Flow *flow, guint index) {
    return &g_array_index(flow->slabs, Slab, index);
}

/* Adds a slab to the present group, which gives it its width, with the gap and penalty asked for.
 */
void galley_add(Flow *flow, Slab slab);

/* Asks for at least this gap, in lines of body text, or this penalty, before the next slab. */
void galley_gap(Flow *flow, double lines);
void galley_penalty(Flow *flow, int penalty);

/* A group inside the present one, and like it. */
Group *galley_begin(Flow *flow, const char *tag);
void galley_end(Flow *flow);

/* Discourages a break inside the present group, if it is no taller than this share of a page. */
void galley_hold_together(Flow *flow, double tallest, int penalty);
#define ANY_HEIGHT G_MAXFLOAT

/* In a book, keeps the paragraph that has just ended on the page of the pictures, table or
 * untitled rule that follows. */
void galley_keep_introduction(Flow *flow);

/* The memory lasts as long as the flow. */
void *galley_keep(Flow *flow, void *memory);

/* The natural height of a run of slabs that stand together. */
double slabs_height_mm(const Slab *slabs, guint count);

double style_leading_mm(TextStyle style);

/* Where a line's baseline is, below the top of its strip. */
double style_baseline_mm(TextStyle style);

/* ---- ink.c ---- */

typedef enum { INK_TEXT, INK_QUIET, INK_RULE, INK_TINT, INK_ACCENT, INK_FIRST, INK_SECOND } Ink;

Colour flow_ink(const Flow *flow, Ink ink);

#define HAIRLINE_MM 0.15

void draw_rule(Scene *scene, Vec from, double length_mm, double weight_mm, Colour colour);

/* ---- ornament.c: leaded decorations ---- */

/* A strip of small panes, filling the box. */
void draw_glazed_strip(const Flow *flow, Scene *scene, Rect box);

/* A lead that runs to the right from a lozenge of glass. */
void draw_lozenge_rule(const Flow *flow, Scene *scene, Vec from, double length_mm, double size_mm);

/* ---- type_lines.c ---- */

#define CODE_SCALE 0.85

TextBlock *galley_block(const Flow *flow, const Prose *words, TextStyle style, double width_mm,
                        Align align);

/* A slab for each line, in the present group. */
void galley_lines(Flow *flow, const Prose *words, TextStyle style, double width_mm, Align align);

/* The same in two steps: empty slabs, whose scenes are returned, and then the words. */
GPtrArray *galley_blank_lines(Flow *flow, int count, TextStyle style, double width_mm,
                              double left_mm);
void draw_lines(const GPtrArray *lines, const TextBlock *block, TextStyle style);

/* A copy whose last word will not stand alone, if the measure is wide enough to allow that. */
Prose *galley_tied(const Prose *words, TextStyle style, double width_mm);

/* How a paragraph of running text is set. */
typedef struct {
    TextStyle style;
    double width_mm;
} TypeSetting;

/* Ragged, as all running text is: a column beside a figure is too narrow to justify. */
TextBlock *galley_running_block(const Flow *flow, const Prose *words, TypeSetting setting);

/* ---- paragraph.c ---- */

/* A caption that hangs from a small square picture. Takes the words. */
void galley_badged_caption(Flow *flow, Prose *words, Scene *badge);

/* ---- references.c ---- */

typedef struct {
    Prose *words;
    TypeSetting setting;
    GPtrArray *lines; /* of Scene, still empty */
} Referrer;

/* Whether the words link to a heading, in a place where its page can be given. */
bool galley_refers(const Flow *flow, const Prose *words);

/* Adds empty lines for such a paragraph; and fills them all, once the headings have their pages. */
void galley_reserve_referrer(Flow *flow, const Prose *words, TypeSetting setting);
void galley_fill_referrers(const Flow *flow);

/* ---- contents.c ---- */

void galley_expand_contents(Flow *flow);
void draw_entry_page(const Flow *flow, Scene *scene, const Slab *entry, Vec at);

/* ---- breaks.c ---- */

/* The share of itself that a gap may give up, to get more onto a page. */
#define GAP_SHRINK 0.22

/* The index of the first slab of each column, as guint. */
GArray *galley_breaks(const Flow *flow);

/* ---- column.c ---- */

typedef struct {
    const Slab *slabs;
    guint count;
    double room_mm; /* the height to fill, or 0 to keep the natural height */
    bool flush;     /* open the gaps a little, if that makes the column end at its foot */
} Column;

void draw_column(const Flow *flow, Scene *scene, Column column, Vec at);

/* ---- picture.c ---- */

/* Draws a slab of pictures, a space or a tailpiece at the size that its page gave it. */
void draw_pictures(Scene *scene, const Slab *slab, Rect box);
void draw_space(const Flow *flow, Scene *scene, const Slab *slab, Rect box);
void draw_tailpiece(const Flow *flow, Scene *scene, const Slab *slab, Rect box);
