#include "base/words.h"
#include "press/template/tree.h"

#include <math.h>
#include <string.h>

/* The size of type that lengths in templates are meant for. */
#define A4_TYPE_PT 11.75

static void link_use_clear(void *item) {
    g_free(((LinkUse *)item)->target);
}

Composer *composer_new(const Template *template, void *context) {
    Composer *composer = g_new(Composer, 1);
    *composer = (Composer){
        .template = template,
        .context = context,
        .narrowing = 1,
        .variables = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .links = g_array_new(FALSE, FALSE, sizeof(LinkUse)),
    };
    g_array_set_clear_func(composer->links, link_use_clear);
    return composer;
}

void composer_free(Composer *composer) {
    if (composer) {
        g_hash_table_unref(composer->variables);
        g_array_unref(composer->links);
        if (composer->store) {
            composer->store_free(composer->store);
        }
        g_free(composer);
    }
}

void composer_set(Composer *composer, const char *name, const char *text) {
    g_hash_table_insert(composer->variables, g_ascii_strdown(name, -1),
                        g_utf8_make_valid(text ? text : "", -1));
}

void composer_set_number(Composer *composer, const char *name, int number) {
    g_autofree char *text = value_of_number(number);
    composer_set(composer, name, text);
}

void composer_set_store(Composer *composer, void *store, GDestroyNotify store_free) {
    composer->store = store;
    composer->store_free = store_free;
}

void *composer_store(const Composer *composer) {
    return composer->store;
}

void *composer_context(const Composer *composer) {
    return composer->context;
}

Flow *composer_flow(const Composer *composer) {
    return composer->flow;
}

bool composer_in_cell(const Composer *composer) {
    return composer->in_cell;
}

void composer_set_narrowing(Composer *composer, double share) {
    composer->narrowing = share;
}

int composer_across(const Composer *composer, int across) {
    /* One figure to a row leaves most of a large-print page empty. */
    enum { LEAST_PAIRED_EM = 12 };
    const double em_mm = style_em_mm(flow_body_style(composer->flow));
    const int least = flow_cell_width_mm(composer->flow, 2) >= LEAST_PAIRED_EM * em_mm ? 2 : 1;
    return composer->in_cell ? across
                             : MAX((int)lround(across * composer->narrowing), MIN(across, least));
}

double composer_scaled_mm(const Composer *composer, int length_mm) {
    return length_mm * flow_body_style(composer->flow).size_pt / A4_TYPE_PT;
}

static bool compose_fence(Composer *composer, Span span, Problem *problem) {
    g_autofree char *text = span_filled(composer, span, problem);
    if (!text) {
        return false;
    }
    if (!paragraph_fits(strlen(text), problem)) {
        return span_blame(span, problem);
    }
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    Prose *words = prose_new();
    for (int i = 0; lines[i]; i++) {
        g_autofree char *line = words_printable(lines[i]);
        prose_add(words, i > 0 ? "\n" : "", PROSE_PLAIN);
        prose_add(words, line, PROSE_PLAIN);
    }
    flow_paragraph(composer->flow, words, PARAGRAPH_CODE);
    return true;
}

static bool compose_node(Composer *composer, const Directive *node, Problem *problem) {
    if (node->kind == NODE_SUBJECT) {
        const char *wanted = g_hash_table_lookup(composer->variables, node->argument_text);
        return !wanted || !value_is_true(wanted) ||
               composer_body(composer, node, composer->flow, problem);
    }
    if (node->kind == NODE_DIRECTIVE) {
        return node->type->compose(composer, node, problem) || span_blame(node->span, problem);
    }
    return (node->kind == NODE_FENCE ? compose_fence : markdown_flow)(composer, node->span,
                                                                      problem);
}

bool composer_nodes(Composer *composer, Directive *const *nodes, guint count, Flow *flow,
                    Problem *problem) {
    Flow *outer = composer->flow;
    composer->flow = flow;
    guint done = 0;
    while (done < count && compose_node(composer, nodes[done], problem)) {
        done++;
    }
    composer->flow = outer;
    return done == count;
}

bool composer_body(Composer *composer, const Directive *directive, Flow *flow, Problem *problem) {
    return composer_nodes(composer, (Directive *const *)directive->body->pdata,
                          directive->body->len, flow, problem);
}

bool composer_opener(Composer *composer, const Directive *directive, Flow *flow, Problem *problem) {
    return composer_nodes(composer, (Directive *const *)directive->body->pdata, 1, flow, problem);
}

bool composer_rest(Composer *composer, const Directive *directive, Flow *flow, Problem *problem) {
    return composer_nodes(composer, (Directive *const *)directive->body->pdata + 1,
                          directive->body->len - 1, flow, problem);
}

bool composer_group_body(Composer *composer, const Directive *directive, Problem *problem) {
    if (!composer_body(composer, directive, composer->flow, problem)) {
        return false;
    }
    flow_end(composer->flow);
    return true;
}

bool composer_run(Composer *composer, Flow *flow, Problem *problem) {
    const GPtrArray *body = composer->template->body;
    g_array_set_size(composer->links, 0);
    composer->block_count = 0;
    if (!composer_nodes(composer, (Directive *const *)body->pdata, body->len, flow, problem)) {
        return false;
    }
    for (guint i = 0; i < composer->links->len; i++) {
        const LinkUse *link = &g_array_index(composer->links, LinkUse, i);
        if (!flow_has_target(flow, link->target)) {
            problem_set(problem, PROBLEM_TEMPLATE, "no heading in this document is called \"#%s\"",
                        link->target);
            return span_blame(link->span, problem);
        }
    }
    return true;
}

bool composer_text(Composer *composer, const Directive *directive, const char *key, char **text,
                   Problem *problem) {
    Span span;
    if (!directive_span(directive, key, &span)) {
        return true;
    }
    *text = span_filled(composer, span, problem);
    return *text != NULL;
}

bool composer_prose(Composer *composer, const Directive *directive, const char *key, Prose **prose,
                    Problem *problem) {
    Span span;
    if (!directive_span(directive, key, &span)) {
        return true;
    }
    *prose = markdown_words(composer, span, problem);
    return *prose != NULL;
}

bool composer_number(Composer *composer, const Directive *directive, const char *key, int least,
                     int most, int *number, Problem *problem) {
    g_autofree char *text = NULL;
    if (!composer_text(composer, directive, key, &text, problem) || !text) {
        return !directive_has(directive, key);
    }
    g_autofree char *plain = g_strstrip(words_plain(text));
    gint64 value = 0;
    if (!g_ascii_string_to_signed(plain, 10, least, most, &value, NULL)) {
        problem_set(problem, PROBLEM_SYNTAX,
                    "\"%s\" needs a whole number from %d to %d, not \"%s\"",
                    key ? key : directive_name(directive), least, most, text);
        return directive_blame(directive, key, problem);
    }
    *number = (int)value;
    return true;
}

bool value_choice(const char *key, const char *text, const char *const *choices, int *choice,
                  Problem *problem) {
    g_autofree char *plain = g_strstrip(words_plain(text));
    for (int i = 0; choices[i]; i++) {
        if (g_ascii_strcasecmp(plain, choices[i]) == 0) {
            *choice = i;
            return true;
        }
    }
    problem_set(problem, PROBLEM_SYNTAX, "\"%s\" cannot be \"%s\"", key, text);
    words_suggest(problem, plain, choices);
    return false;
}

GStrv value_items(const char *text) {
    g_autofree char *plain = g_strstrip(g_strdelimit(words_plain(text ? text : ""), ",\t", ' '));
    return g_regex_split_simple(" +", plain, 0, 0);
}

bool composer_choice(Composer *composer, const Directive *directive, const char *key,
                     const char *const *choices, int *choice, Problem *problem) {
    g_autofree char *text = NULL;
    if (!composer_text(composer, directive, key, &text, problem) || !text) {
        return !directive_has(directive, key);
    }
    return value_choice(key ? key : directive_name(directive), text, choices, choice, problem) ||
           directive_blame(directive, key, problem);
}

bool composer_flag(Composer *composer, const Directive *directive, const char *key, bool *flag,
                   Problem *problem) {
    static const char *const ANSWERS[] = {"no", "yes", "false", "true", "0", "1", NULL};
    int answer = *flag;
    const bool read = composer_choice(composer, directive, key, ANSWERS, &answer, problem);
    *flag = answer % 2 == 1;
    return read;
}
