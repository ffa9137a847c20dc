/* Chooses between the players' own lines and a layout. */
#include "engine/layout/layout.h"

Drawing *layout_record(const Record *record, GArray *warnings, Problem *problem) {
    Drawing *own = record_own_drawing(record);
    if (own) {
        return own;
    }
    if (record->strokes) {
        Problem *warning = problem_list_add(warnings);
        problem_set(warning, PROBLEM_REDRAWN,
                    "the lines are too tangled at a spot to keep, so the game is drawn afresh");
        problem_place(warning, record->file, 0, 0, NULL);
    }
    return layout_game(record->game, problem);
}
