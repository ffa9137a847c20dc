#include "bench.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name;
    void (*run)(void);
} Row;

static const Row ROWS[] = {
    {"art", row_art},
    {"referee", row_referee},
    {"layout", row_layout},
    {"route", row_route},
    {"jobs", row_jobs},
    {"scale", row_scale},
    {"large", row_large},
    {"kit", row_kit},
    {"preview", row_preview},
    {"solver", row_solver},
    {"solver-tables", row_solver_tables},
    {"solver-plain", row_solver_plain},
    {NULL, NULL},
};

static const Row *find_row(const char *name) {
    for (const Row *row = ROWS; row->name; row++) {
        if (strcmp(name, row->name) == 0) {
            return row;
        }
    }
    return NULL;
}

static int show_usage(void) {
    (void)fputs("usage: scripts/bench [ROW...]\nrows:", stderr);
    for (const Row *row = ROWS; row->name; row++) {
        (void)fprintf(stderr, " %s", row->name);
    }
    (void)fputs("\n", stderr);
    return 2;
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (!find_row(argv[i])) {
            return show_usage();
        }
    }
    printf("| Comparison | Measured | Ratio | Goal | |\n| --- | --- | --- | --- | --- |\n");
    for (int i = 1; i < argc; i++) {
        find_row(argv[i])->run();
    }
    for (const Row *row = ROWS; argc == 1 && row->name; row++) {
        row->run();
    }
    return 0;
}
