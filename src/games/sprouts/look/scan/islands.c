#include "games/sprouts/look/scan/islands.h"

#include "games/sprouts/look/scan/printed.h"

GPtrArray *islands_find(const Maze *maze) {
    GPtrArray *islands = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autofree bool *is_reached = g_new0(bool, maze->nodes->len + 1);
    for (int start = 0; start < (int)maze->nodes->len; start++) {
        if (is_reached[start] || !maze_node_has_long_arm(maze, maze_node(maze, start))) {
            continue;
        }
        GArray *island = g_array_new(FALSE, FALSE, sizeof(int));
        g_array_append_val(island, start);
        is_reached[start] = true;
        for (guint next = 0; next < island->len; next++) {
            const MazeNode *node = maze_node(maze, g_array_index(island, int, next));
            for (int i = 0; i < node->arm_count; i++) {
                const int target = maze_arm_target(maze, node->arms[i]);
                if (!is_reached[target]) {
                    is_reached[target] = true;
                    g_array_append_val(island, target);
                }
            }
        }
        g_ptr_array_add(islands, island);
    }
    return islands;
}

bool island_has_printed_spot(const Maze *maze, const GArray *island) {
    for (guint i = 0; i < island->len; i++) {
        const PageDot *dot = maze_node(maze, g_array_index(island, int, i))->dot;
        if (dot && dot->kind == DOT_PRINTED) {
            return true;
        }
    }
    return false;
}

bool island_may_have_start(const Maze *maze, const GArray *island) {
    for (guint i = 0; i < island->len; i++) {
        const PageDot *dot = maze_node(maze, g_array_index(island, int, i))->dot;
        if (dot && (dot->kind == DOT_AFFIRMED || printed_spots_resemble(maze->page, dot))) {
            return true;
        }
    }
    return false;
}
