/* A document as one long column of text, tables and pictures, which is then broken into pages.
 *
 * Things are measured as they are added, so ask the flow how wide it is before drawing a picture
 * for it. Page breaks are chosen for the whole document at once: a heading stays with what follows,
 * no paragraph leaves one line behind, a picture stays with its caption, and pictures shrink a
 * little rather than leave a hole. Use a flow on one thread only. */
#pragma once

#include "press/scene/pages.h"
#include "press/text/text.h"
#include "press/typeset/prose.h"

typedef enum {
    DESIGN_BOOK,  /* ornaments and running heads; two columns when landscape */
    DESIGN_SHEET, /* a handout or form: narrow margins, ragged text and a line at the foot */
} Design;

/* The flow copies the title. */
typedef struct {
    Paper paper;
    Design design;
    const char *title; /* of the PDF, and in the running head or foot */
    double type_scale; /* 1 is the usual size for this paper; more for young readers */
    int pages_before;  /* in the same file; the numbers at the foot go on from them */
    bool glazed;       /* leaded headings and striped tables, as a book always has */
} PageSetup;

PageSetup page_setup(Paper paper, Design design, const char *title);

typedef struct Flow Flow;

Flow *flow_new(const PageSetup *setup);
void flow_free(Flow *flow);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Flow, flow_free)

/* Breaks the flow into pages, of which there is at least one. Call it once. */
Pages *flow_pages(Flow *flow);

Paper flow_paper(const Flow *flow);
bool flow_is_book(const Flow *flow);
int flow_column_count(const Flow *flow);

/* The width open to the next thing added, and the height of a full column. */
double flow_width_mm(const Flow *flow);
double flow_page_height_mm(const Flow *flow);

/* The height of everything added so far, as if on one endless page. */
double flow_height_mm(const Flow *flow);

/* What is left of a column for things that must share it with all since the last page break. */
double flow_room_mm(const Flow *flow);

/* The body text's style, and the distance between its lines. */
TextStyle flow_body_style(const Flow *flow);
double flow_leading_mm(const Flow *flow);

/* ---- Text ---- */

/* Level 1 is a title and 4 the least. Levels 1 to 3 are bookmarked, and a book's running heads
 * follow 1 and 2. Links name a heading by `target`; if that is NULL it is made from the words, so
 * that "The end?" is "the-end". */
void flow_heading(Flow *flow, int level, Prose *words, const char *target);

/* Whether a heading added so far answers to this name. */
bool flow_has_target(const Flow *flow, const char *target);

typedef enum {
    PARAGRAPH_BODY,
    PARAGRAPH_LEAD,     /* larger and italic, under a title */
    PARAGRAPH_SMALL,    /* notes and sources */
    PARAGRAPH_MARGINAL, /* small and aligned right, to stand at the left of what it names */
    PARAGRAPH_CAPTION,  /* small and centred; stays with what came before */
    PARAGRAPH_DISPLAY,  /* a centred formula; stays with what came before */
    PARAGRAPH_CODE,     /* lines as typed, on a tint */
} ParagraphKind;

/* A paragraph that ends with a colon stays with what follows. In a book's running text, outside
 * rows, a link to a heading is followed by that heading's page. */
void flow_paragraph(Flow *flow, Prose *words, ParagraphKind kind);

/* A list of the headings down to `deepest_level`, with page numbers and links. It covers the
 * headings that come after it. */
void flow_contents(Flow *flow, int deepest_level);

/* ---- Groups: each lasts until its flow_end ---- */

/* A list holds items, and an item holds anything. `label` is such as "3." or NULL for a bullet. */
void flow_begin_list(Flow *flow);
void flow_begin_item(Flow *flow, const char *label);

typedef enum {
    CALLOUT_NOTE,  /* on a tint */
    CALLOUT_RULE,  /* in a frame: a rule or a theorem */
    CALLOUT_ASIDE, /* beside a bar */
} CalloutKind;

/* `title` may be NULL. A short call-out is not split between pages. */
void flow_begin_callout(Flow *flow, CalloutKind kind, Prose *title);

/* Stays on one page, if it fits on one. It may run from column to column there. */
void flow_begin_together(Flow *flow);

/* Type at `scale` times its present size. */
void flow_begin_scaled(Flow *flow, double scale);
void flow_end(Flow *flow);

/* ---- Pictures and space ---- */

/* {0} is a picture at its own size, with no caption. */
typedef struct {
    Prose *caption;          /* taken; may be NULL */
    Scene *badge;            /* a small square that starts the caption; may be NULL */
    const char *description; /* for those who cannot see it; the caption's words when NULL */
    bool exact_size;         /* never shrunk to improve a page break, as for a board to play on */
    bool grows;              /* is enlarged, up to the column's width, to fill its page */
} PictureOptions;

/* A centred picture, made smaller if it is too big for the column. Keeps its own reference. In a
 * book, a picture or a row of them stays on the page of the paragraph before it. */
void flow_picture(Flow *flow, Scene *scene, PictureOptions options);

/* A scene as wide as the column, whose own words are part of the text: it keeps its size and its
 * tags, and is otherwise placed as a picture is. */
void flow_plate(Flow *flow, Scene *scene);

/* An ornament that fills what is left of the page before a page break, if that is much. */
void flow_tailpiece(Flow *flow, Scene *scene);

typedef enum { SPACE_BLANK, SPACE_LINES, SPACE_BOX, SPACE_DOTS } SpaceKind;

/* Room to write or draw. Spaces that stretch share whatever their page has to spare. */
void flow_space(Flow *flow, SpaceKind kind, double least_height_mm, bool stretches);

/* The distance between the lines of SPACE_LINES. */
#define WRITING_LINE_MM 8.5

void flow_rule(Flow *flow);

/* ---- Side by side ---- */

/* A narrower flow in the same style, to be filled and then given to flow_row. */
Flow *flow_cell(const Flow *flow, double width_mm);

/* The gap between cells, and the width of each of `count` equal ones. */
double flow_gutter_mm(const Flow *flow);
double flow_cell_width_mm(const Flow *flow, int count);

/* Sets cells side by side, centred, and frees them. The row is never split. A row of figures is
 * cells that each hold a picture; a figure beside text is two cells of different widths. */
typedef enum { ROW_TOPS_LEVEL, ROW_MIDDLES_LEVEL } RowAlign;
void flow_row(Flow *flow, Flow *const *cells, int count, RowAlign align);

/* Pours one cell into `count` columns of nearly equal height, and frees it. */
void flow_columns(Flow *flow, Flow *cell, int count);

/* A cell's contents as a picture, for placing by hand. */
Scene *flow_scene(const Flow *cell);

/* ---- Pages ---- */

/* What follows starts a page, or the front of a sheet. Neither leaves an empty page for nothing. */
void flow_page_break(Flow *flow);
void flow_sheet_break(Flow *flow);

/* Forbids a page break between what came before and what comes next. */
void flow_keep_with_next(Flow *flow);

/* A scene the size of the paper, as a page of its own with no head or number. */
void flow_full_page(Flow *flow, Scene *page);

/* Words for the foot of this page and those after it, such as a sheet's code. */
void flow_set_footer(Flow *flow, const char *words);
