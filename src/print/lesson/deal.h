/* Deals tasks to the variants of a lesson, with no position used twice while another would do. */
#pragma once

#include "press/template/template.h"
#include "print/lesson/task.h"

/* The boards of a sheet are lettered a to z. */
enum { MOST_TASKS = 26 };

/* Some boards that belong to one question. */
typedef struct {
    const Directive *directive; /* for blame; its argument is the exercise's name */
    int first, count;           /* among the sheet's tasks */
    bool shuffled;              /* each variant has the briefs in its own order */
} Exercise;

/* What a variant is to have. */
typedef struct {
    Exercise exercises[MOST_TASKS];
    Brief briefs[MOST_TASKS];
    int exercise_count, task_count;
} SheetPlan;

typedef struct {
    const SheetPlan *plan;
    const Task *tasks[MOST_TASKS];
    char code[16]; /* its number, and letters that change with its boards */
} Variant;

/* Owns everything it points to. */
typedef struct {
    Variant *variants;
    int variant_count;
    GPtrArray *tasks; /* each of them once, laid out */
} Deal;

typedef struct {
    Random random;
    bool in_order; /* nothing is shuffled */
    int jobs;
} DealOptions;

/* A variant for each of the plans, which must outlive the deal. */
Deal *deal_new(const SheetPlan *const *plans, int variant_count, DealOptions options,
               Problem *problem);
void deal_free(Deal *deal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Deal, deal_free)
