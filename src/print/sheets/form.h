/* The furniture that the sheets share: mastheads, lines to write on, notes and grids of panels. */
#pragma once

#include "press/typeset/flow.h"
#include "print/sheets/sheets.h"

#define HAIRLINE_MM 0.15

/* A panel being drawn. Type and spacing are `scale` times what they are on a full A4 page. */
typedef struct {
    Scene *scene;
    double scale;
    bool mono;
} Form;

/* The caller unrefs its scene. */
Form form_new(double width_mm, double height_mm, bool mono);

void form_rule(const Form *form, Vec from, double width_mm);

/* A size of type on this form, given its size on a full A4 page. */
double form_type_pt(const Form *form, double full_pt);

/* A title, with `detail` at the right and a rule beneath. Returns the height used. */
double form_masthead(const Form *form, const char *title, const char *detail, Rect area);

/* A line such as "quick rules · 12 anchors", less as many of its last parts as have no room. */
void form_detail(const Form *form, const char *detail, Vec at, double width_mm, Align align);

bool form_has_school(const SheetNames *names);

/* The school's logo, and its name beside it. */
void form_school(const Form *form, const SheetNames *names, Rect box);

/* The same on a line of their own, below `at`. Returns the height used, which is 0 with neither. */
double form_school_line(const Form *form, const SheetNames *names, Vec at, double width_mm);

/* A line to write on, and what is already written there, which may be NULL. */
void form_blank(const Form *form, const char *written, Vec from, double width_mm, Align align);

/* A label and then such a line; `at` is on the baseline. */
void form_field(const Form *form, const char *label, const char *written, Colour colour, Vec at,
                double width_mm);

/* A paragraph that opens with some bold words. Backquotes in `text` go round what is typed. */
Prose *form_prose(const char *opening, const char *text);

/* Takes the words, and sets them as a picture as tall as they need. The caller unrefs it. */
Scene *form_note(Prose *words, double width_mm, double size_pt, bool mono);

/* Draws such a note with its top left corner at `at`, and returns its height. */
double form_draw_note(const Form *form, Prose *words, Vec at, double width_mm, double size_pt);

/* A new scene that shows `contents`, now that their height is known. The caller unrefs it. */
Scene *form_cut(Scene *contents, double height_mm);

/* A box to cross off during a game, in a tally of pieces or a track of moves. */
typedef struct {
    int number;     /* written large */
    char under[16]; /* written small */
    Colour tint;
} TrackBox;

/* The TrackBoxes in even rows, as large as fit the width and height but no wider than `ideal_mm`.
 * Boxes too small for both their texts show the number alone. NULL when they would have to be
 * narrower than `least_mm`. The caller unrefs the scene. */
Scene *track_figure(const GArray *boxes, double width_mm, double most_height_mm, double ideal_mm,
                    double least_mm);

/* The part of the paper that may be inked. */
Rect form_page_area(Paper paper);

/* One panel of a grid, at the top left of the page. An empty grid is one panel. */
Rect form_grid_panel(Paper paper, SheetGrid grid);

/* Whether the grid's shares of the page are at least this big; an exact fit counts. When they are
 * not, the problem says what does fit. `things` is such as "boards". */
bool form_grid_fits(Paper paper, SheetGrid grid, double least_mm, const char *things,
                    Problem *problem);

/* Adds a page that repeats the panel over the grid, with lines to cut along. */
void form_add_page(Pages *pages, Paper paper, SheetGrid grid, Scene *panel);
