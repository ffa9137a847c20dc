#include "make/record_text.h"

#include "engine/layout/layout.h"
#include "engine/record/writer.h"

/* For smoothed strands that pass closer, or have more points, than a record can hold exactly. */
static char *redrawn_json(const Record *record, GArray *warnings, Problem *problem) {
    g_autoptr(Drawing) drawing = layout_game(record->game, problem);
    char *json = drawing ? record_to_json(record, drawing) : NULL;
    if (json) {
        Problem *warning = problem_list_add(warnings);
        problem_set(warning, PROBLEM_REDRAWN,
                    "these lines are too fine to write out point by point, so they were redrawn");
        problem_place(warning, record->file, 0, 0, NULL);
    } else if (drawing) {
        problem_set(problem, PROBLEM_LIMIT, "this game is too large for the drawn form");
    }
    return json;
}

char *record_text(const Record *record, FileType type, GArray *warnings, Problem *problem) {
    if (type == FILE_TEXT) {
        return record_to_notation(record);
    }
    g_autoptr(Drawing) drawing = layout_record(record, warnings, problem);
    char *json = drawing ? record_to_json(record, drawing) : NULL;
    return json || !drawing ? json : redrawn_json(record, warnings, problem);
}

const char *record_separator(FileType type) {
    return type == FILE_TEXT ? "\n" : "";
}
