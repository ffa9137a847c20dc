#include "print/lesson/leaflet.h"

#include "base/words.h"

enum { MOST_SHRINKINGS = 8 };

#define SHRINKING 0.03
#define TEACHER_TYPE_SCALE 0.92
#define TOP_TARGET "top"

/* Makes 18 points of the usual type. */
#define LARGE_PRINT_ZOOM 1.57
/* Small paper is held no nearer, so its pages hold less and their type stays near A4's. */
#define LEAST_BODY_PT 10.5
/* The width of an A4 sheet's text, and the least for which its rows and page breaks still suit. */
#define USUAL_WIDTH_EM 44.0
#define NARROW_WIDTH_EM 37.0
/* On small paper two boards still go side by side, or half of each page would be empty. */
#define SMALL_PAGE_MM 160.0
#define SMALL_PAGE_NARROWING 0.76

/* The page that a leaflet is set on, and how that goes onto the paper. */
typedef struct {
    PageSetup setup;
    double zoom;
    int across;       /* pages side by side on a sheet */
    double narrowing; /* as for composer_set_narrowing */
} PageShape;

static double usual_type_pt(Paper paper) {
    const PageSetup setup = page_setup(paper, DESIGN_SHEET, "");
    g_autoptr(Flow) flow = flow_new(&setup);
    return flow_body_style(flow).size_pt;
}

/* Large print is a smaller page, enlarged with all that is on it. A wide sheet holds two pages,
 * unless it is for a board to play on, pieces to cut out or the grid. */
static PageShape shape_for(const Handout *handout, const Leaflet *leaflet) {
    const Paper paper = handout->options.paper;
    const bool large = leaflet->learner.large_print && leaflet->section == SECTION_PUPIL;
    const bool is_whole = leaflet->section == SECTION_PAIRS ||
                          leaflet->section == SECTION_CUT_OUTS || leaflet->section == SECTION_MARKS;
    PageShape shape = {.setup = page_setup(paper, DESIGN_SHEET, handout->lesson->info.title),
                       .zoom = large ? LARGE_PRINT_ZOOM : 1,
                       .across = paper.width_mm > paper.height_mm && !large && !is_whole ? 2 : 1};
    shape.setup.glazed = true;
    Paper *page = &shape.setup.paper;
    page->width_mm /= shape.across;
    const double type_pt = MAX(usual_type_pt(*page), LEAST_BODY_PT);
    page->width_mm /= shape.zoom;
    page->height_mm /= shape.zoom;
    const double scale = section_is_for_pupils(leaflet->section)
                             ? handout->lesson->type_percent / 100.0
                             : TEACHER_TYPE_SCALE;
    shape.setup.type_scale = (large ? 1 : scale) * type_pt / usual_type_pt(*page);
    g_autoptr(Flow) flow = flow_new(&shape.setup);
    const double width_em = flow_width_mm(flow) / style_em_mm(flow_body_style(flow));
    shape.narrowing = width_em < NARROW_WIDTH_EM ? width_em / USUAL_WIDTH_EM : 1;
    if (!large && page->width_mm < SMALL_PAGE_MM) {
        shape.narrowing = MAX(shape.narrowing, SMALL_PAGE_NARROWING);
    }
    return shape;
}

/* Slimmer than other documents', since a worksheet's pages are full. */
static void add_letterhead(Flow *flow, Letterhead letterhead) {
    const double height_mm = letterhead.logo ? 8.5 : 7;
    g_autoptr(Scene) mark = letterhead_scene(letterhead, flow_width_mm(flow), height_mm);
    if (mark) {
        g_autoptr(Scene) strip = scene_new(flow_width_mm(flow), height_mm);
        scene_place(strip, mark, (Vec){0, 0}, 1);
        flow_picture(
            flow, strip,
            (PictureOptions){.description = letterhead.school ? letterhead.school : "A badge",
                             .exact_size = true});
    }
}

static void add_top_line(Flow *flow, const Leaflet *leaflet) {
    const char *left = leaflet->left ? leaflet->left : "Name";
    TextStyle style = text_style(FONT_HEADING, flow_body_style(flow).size_pt);
    TextStyle bold = style;
    bold.bold = true;
    const double width_mm = flow_width_mm(flow);
    const double height_mm = 1.6 * style_em_mm(style);
    const double split_mm =
        MAX(width_mm - text_width_mm(leaflet->right, bold) - height_mm, width_mm / 2);
    g_autoptr(Scene) scene = scene_new(width_mm, height_mm);
    scene_target(scene, TOP_TARGET, (Vec){0, 0});
    text_draw_fitted(scene, left, style, (Rect){0, 0, split_mm, height_mm}, ALIGN_LEFT);
    scene_line(scene, (Vec){leaflet->left ? 0 : text_width_mm(left, style) + 2, height_mm},
               (Vec){leaflet->left ? width_mm : split_mm, height_mm}, colour_grey(0.45),
               (Pen){.width = 0.2});
    text_draw_fitted(scene, leaflet->right, bold,
                     (Rect){split_mm, 0, width_mm - split_mm, height_mm}, ALIGN_RIGHT);
    g_autofree char *description = g_strconcat(left, " ", leaflet->right, NULL);
    flow_picture(flow, scene, (PictureOptions){.description = description, .exact_size = true});
}

/* An empty flow under the leaflet's top line, with the printer ready to read into it. */
static Flow *begin_leaflet(LeafletPrinter *printer, const Leaflet *leaflet, PageShape shape) {
    shape.setup.pages_before = section_is_for_pupils(leaflet->section) ? 0 : printer->last_page;
    Flow *flow = flow_new(&shape.setup);
    g_autofree char *foot = g_strconcat(shape.setup.title, " · ", leaflet->foot, NULL);
    flow_set_footer(flow, foot);
    if (leaflet->section == SECTION_PUPIL || printer->pages->scenes->len == 0) {
        add_letterhead(flow, printer->handout->options.letterhead);
    }
    add_top_line(flow, leaflet);
    printer->reading = (LessonReading){.handout = printer->handout,
                                       .level = leaflet->learner.level,
                                       .wanted = leaflet->section,
                                       .variant = leaflet->variant,
                                       .elsewhere = leaflet->elsewhere,
                                       .reflows = shape.narrowing < 1};
    composer_set_narrowing(printer->composer, shape.narrowing);
    composer_set(printer->composer, "pupil", leaflet->learner.name);
    return flow;
}

static Pages *set_leaflet(LeafletPrinter *printer, const Leaflet *leaflet, PageShape shape,
                          int shrinkings) {
    shape.setup.type_scale *= 1 - SHRINKING * shrinkings;
    g_autoptr(Flow) flow = begin_leaflet(printer, leaflet, shape);
    const bool filled = leaflet->fill ? leaflet->fill(printer, flow)
                                      : reading_run(printer->composer, flow, printer->problem);
    return filled ? flow_pages(flow) : NULL;
}

static int page_limit(const Handout *handout, const Leaflet *leaflet) {
    const Syllabus *syllabus = &handout->lesson->levels[leaflet->learner.level];
    const int *limits = syllabus->page_limits;
    const bool is_whole_key = leaflet->section == SECTION_ANSWERS && !leaflet->elsewhere &&
                              syllabus_interleaves(syllabus);
    const int own = limits[leaflet->section];
    const int shared = limits[SECTION_SHARED_ANSWERS];
    return !is_whole_key ? own : own > 0 && shared > 0 ? own + shared : 0;
}

/* Shrinks a section a little if that keeps it to its pages, since paper comes in many shapes. If
 * that is not enough, it runs on at its full size. */
static Pages *set_to_fit(LeafletPrinter *printer, const Leaflet *leaflet, PageShape shape) {
    const int limit = shape.narrowing < 1 ? 0 : page_limit(printer->handout, leaflet);
    /* Pupils' sheets are all set alike, but one crowded key is no reason to shrink the next. */
    int own = 0;
    int *shrinkings =
        leaflet->section == SECTION_PUPIL ? &printer->shrinkings[leaflet->learner.level] : &own;
    const int step = leaflet->section == SECTION_ANSWERS ? 2 : 1;
    for (; limit > 0 && *shrinkings <= MOST_SHRINKINGS; *shrinkings += step) {
        g_autoptr(Pages) pages = set_leaflet(printer, leaflet, shape, *shrinkings);
        if (!pages || (int)pages->scenes->len <= limit) {
            return g_steal_pointer(&pages);
        }
    }
    return set_leaflet(printer, leaflet, shape, 0);
}

static Pages *put_on_paper(const Pages *pages, PageShape shape, Paper paper) {
    Pages *sheets = pages_new(pages->title);
    for (guint first = 0; first < pages->scenes->len; first += (guint)shape.across) {
        g_autoptr(Scene) sheet = scene_new(paper.width_mm, paper.height_mm);
        for (guint i = 0; i < (guint)shape.across && first + i < pages->scenes->len; i++) {
            scene_place(sheet, pages->scenes->pdata[first + i],
                        (Vec){i * paper.width_mm / shape.across, 0}, shape.zoom);
        }
        pages_add(sheets, sheet);
    }
    return sheets;
}

/* So that what is added next starts a sheet. A note may say why the page is empty. */
static void end_sheet(Pages *pages, Paper paper, const char *note) {
    if (pages->scenes->len % 2 == 1) {
        g_autoptr(Scene) back = scene_new(paper.width_mm, paper.height_mm);
        if (note) {
            TextStyle style = text_style(FONT_HEADING, 8);
            style.colour = colour_grey(0.4);
            text_draw(back, note, style,
                      (Vec){paper.width_mm / 2, paper.height_mm - PAPER_SAFE_MARGIN_MM - 2},
                      ALIGN_CENTRE);
        }
        pages_add(pages, back);
    }
}

bool leaflet_print(LeafletPrinter *printer, const Leaflet *leaflet, int copies) {
    const HandoutOptions *options = &printer->handout->options;
    const PageShape shape = shape_for(printer->handout, leaflet);
    g_autoptr(Pages) pages = set_to_fit(printer, leaflet, shape);
    if (!pages) {
        return false;
    }
    printer->last_page += (int)pages->scenes->len;
    g_autoptr(Pages) sheets = put_on_paper(pages, shape, options->paper);
    pages_add_bookmark(sheets, 1, leaflet->foot, TOP_TARGET);
    if (options->duplex && section_is_for_pupils(leaflet->section)) {
        end_sheet(sheets, options->paper, NULL);
    }
    for (int i = 0; i < copies; i++) {
        pages_append(printer->pages, sheets);
        g_array_set_size(sheets->bookmarks, 0);
    }
    return true;
}

bool leaflet_print_cut_outs(LeafletPrinter *printer, const Leaflet *leaflet, int sets) {
    const Paper paper = printer->handout->options.paper;
    g_autoptr(Flow) flow = begin_leaflet(printer, leaflet, shape_for(printer->handout, leaflet));
    g_autoptr(Flow) cell = flow_cell(flow, flow_width_mm(flow));
    if (!reading_run(printer->composer, cell, printer->problem)) {
        return false;
    }
    if (flow_height_mm(cell) <= 0) {
        return true;
    }
    g_autoptr(Scene) set = flow_scene(cell);
    for (int i = 0; i < sets; i++) {
        flow_picture(flow, set, (PictureOptions){.description = leaflet->foot, .exact_size = true});
    }
    g_autoptr(Pages) pages = flow_pages(flow);
    end_sheet(printer->pages, paper, NULL);
    for (guint i = 0; i < pages->scenes->len; i++) {
        pages_add(printer->pages, pages->scenes->pdata[i]);
        if (i == 0) {
            pages_add_bookmark(printer->pages, 1, leaflet->foot, TOP_TARGET);
        }
        end_sheet(printer->pages, paper, "Left empty, as the back of the page to cut up");
    }
    return true;
}

void flow_level_heading(Flow *flow, const Handout *handout, LessonLevel level) {
    const char *name = LESSON_LEVEL_NAMES[level];
    const int count = handout->level_counts[level];
    if (handout->lesson->info.has_levels) {
        flow_heading(flow, 2,
                     prose_printf("%c%s: %d %s", g_ascii_toupper(*name), name + 1, count,
                                  words_plural(count, "sheet", "sheets")),
                     NULL);
    }
}
