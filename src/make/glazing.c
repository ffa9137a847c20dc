#include "make/glazing.h"

#include "press/render/render.h"

enum { FILM_WIDTH_PX = 800 };

bool glazing_choose(const Request *request, Theme *theme, GlassOptions *glass, Problem *problem) {
    if (!theme_parse(request->theme, theme, problem)) {
        return false;
    }
    char *const *pens = request->colours;
    if (pens && !theme_set_pens(theme, pens[0], pens[1], problem)) {
        return problem_set(problem, PROBLEM_USAGE, "⟦colours⟧: %s", problem->message);
    }
    *glass = glass_options(theme);
    glass->move_count = request_has(request, "move") ? request->move : GLASS_LAST_MOVE;
    if (request_has(request, "size")) {
        const PaperSize size = picture_size_mm(request->size_as_given, request->dpi);
        const bool is_turned = request->size_as_given.is_paper && request->landscape;
        glass->width_mm = is_turned ? size.height_mm : size.width_mm;
        glass->height_mm = is_turned ? size.width_mm : size.height_mm;
    } else if (request->animate) {
        glass->width_mm = FILM_WIDTH_PX * MM_PER_INCH / request->dpi;
    }
    glass->seed = request->seed;
    glass->caption = !request->no_caption;
    glass->title = request->title;
    glass->mono = request->paper.mono;
    glass->transparent = request->transparent;
    return true;
}
