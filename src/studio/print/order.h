/* A form on its way from the event loop to a worker, and how it becomes a request there. It holds
 * only text and bytes: nothing in it is ever opened as a path. */
#pragma once

#include "make/recipe.h"
#include "studio/exchange.h"

/* What is wanted, apart from the fields. */
typedef struct {
    const char *command; /* a recipe's name */
    int page;            /* of a preview, from 1 */
    int width_px;        /* of a preview, if it is made of pixels */
    bool is_thumbnail;
} OrderHead;

typedef struct {
    OrderHead head;
    GPtrArray *parts; /* of FormPart */
    GVariant *packed; /* which the head borrows from */
} Order;

/* An empty array of FormPart, and a way to add a text field to it. */
GPtrArray *order_parts_new(void);
void order_parts_add(GPtrArray *parts, const char *name, const char *text);

GBytes *order_pack(OrderHead head, const GPtrArray *parts);
Order order_unpack(GBytes *bytes);
void order_clear(Order *order);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Order, order_clear)

/* NULL when there is none of that name. */
const Recipe *order_recipe(const char *command);

/* The last part of that name, or NULL. */
const FormPart *order_part(const Order *order, const char *name);
bool order_has_switch(const Order *order, const char *name);

/* A part as text, in the order's `encoding` if that applies to it. */
Source *order_source(const Order *order, const FormPart *part, Problem *problem);

/* Settled. NULL on failure. */
Request *order_request(const Order *order, const Recipe *recipe, Problem *problem);
