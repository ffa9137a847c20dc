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
    {"class", row_class},
    {"kit", row_kit},
    {"scan", row_scan},
    {"preview", row_preview},
    {"studio", row_studio},
    {"solver", row_solver},
    {"solver-tables", row_solver_tables},
    {"solver-plain", row_solver_plain},
    {"lacuna-solver", row_lacuna_solver},
    {NULL, NULL},
};

/* These take minutes, and run only when named. */
static const Row LONG_ROWS[] = {
    {"lacuna-quick", row_lacuna_quick},
    {"lacuna-match", row_lacuna_match},
    {"lacuna-balance", row_lacuna_balance},
    {"lacuna-reach", row_lacuna_reach},
    {NULL, NULL},
};

static const Row *find_among(const Row *rows, const char *name) {
    for (const Row *row = rows; row->name; row++) {
        if (strcmp(name, row->name) == 0) {
            return row;
        }
    }
    return NULL;
}

static const Row *find_row(const char *name) {
    const Row *row = find_among(ROWS, name);
    return row ? row : find_among(LONG_ROWS, name);
}

static void list_rows(const char *heading, const Row *rows) {
    (void)fputs(heading, stderr);
    for (const Row *row = rows; row->name; row++) {
        (void)fprintf(stderr, " %s", row->name);
    }
    (void)fputs("\n", stderr);
}

static int show_usage(void) {
    list_rows("usage: scripts/bench [ROW...]\nrows:", ROWS);
    list_rows("only when named:", LONG_ROWS);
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
