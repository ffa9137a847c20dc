#include "games/sprouts/look/scan/grid.h"

enum { CELL_PX = 32 };

/* A list for each cell. Its links are nodes' indexes plus one, and 0 ends it. */
struct NodeGrid {
    int columns, rows;
    int *firsts; /* by cell */
    int *nexts;  /* by node */
};

static int cell_along(double pixels, int count) {
    return CLAMP((int)(pixels / CELL_PX), 0, count - 1);
}

NodeGrid *node_grid_new(const Maze *maze) {
    const int columns = maze->page->ink->width / CELL_PX + 1,
              rows = maze->page->ink->height / CELL_PX + 1;
    NodeGrid *grid = g_new(NodeGrid, 1);
    *grid = (NodeGrid){columns, rows, g_new0(int, (gsize)columns *(gsize)rows),
                       g_new(int, maze->nodes->len + 1)};
    for (int node = (int)maze->nodes->len - 1; node >= 0; node--) {
        const Vec at = maze_node(maze, node)->at;
        int *first = &grid->firsts[cell_along(at.y, rows) * columns + cell_along(at.x, columns)];
        grid->nexts[node] = *first;
        *first = node + 1;
    }
    return grid;
}

void node_grid_free(NodeGrid *grid) {
    g_free(grid->firsts);
    g_free(grid->nexts);
    g_free(grid);
}

GArray *node_grid_near(const NodeGrid *grid, Vec at, double reach) {
    GArray *nodes = g_array_new(FALSE, FALSE, sizeof(int));
    for (int y = cell_along(at.y - reach, grid->rows); y <= cell_along(at.y + reach, grid->rows);
         y++) {
        for (int x = cell_along(at.x - reach, grid->columns);
             x <= cell_along(at.x + reach, grid->columns); x++) {
            for (int link = grid->firsts[y * grid->columns + x]; link;
                 link = grid->nexts[link - 1]) {
                g_array_append_vals(nodes, &(int){link - 1}, 1);
            }
        }
    }
    return nodes;
}
