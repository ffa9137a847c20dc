/* What a template holds, asked without composing it. */
#include "press/template/tree.h"

static bool nodes_hold(const GPtrArray *nodes, const char *name) {
    for (guint i = 0; nodes && i < nodes->len; i++) {
        const Directive *node = nodes->pdata[i];
        if ((node->kind == NODE_DIRECTIVE && g_str_equal(node->type->name, name)) ||
            directive_holds(node, name)) {
            return true;
        }
    }
    return false;
}

bool template_uses(const Template *template, const char *name) {
    return nodes_hold(template->body, name);
}

bool directive_holds(const Directive *directive, const char *name) {
    return nodes_hold(directive->body, name) || nodes_hold(directive->otherwise, name);
}

const char *directive_opener(const Directive *directive) {
    const Directive *first = directive->body->len > 0 ? directive->body->pdata[0] : NULL;
    return first && first->kind == NODE_DIRECTIVE ? first->type->name : "";
}

static void add_headings(GArray *headings, Span text) {
    for (Span line = text; line.start < text.end; line.start = line.end + 1) {
        line.end = line.start + strcspn(span_chars(line), "\n");
        if (g_str_has_prefix(span_chars(line), "## ")) {
            g_array_append_val(headings, line);
        }
    }
}

GArray *directive_headings(const Directive *directive) {
    GArray *headings = g_array_new(FALSE, FALSE, sizeof(Span));
    for (guint i = 0; i < directive->body->len; i++) {
        const Directive *node = directive->body->pdata[i];
        if (node->kind == NODE_MARKDOWN) {
            add_headings(headings, node->span);
        }
    }
    return headings;
}
