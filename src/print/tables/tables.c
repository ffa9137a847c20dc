#include "print/tables/tables.h"

#include "print/exhibit/exhibit.h"
#include "print/tables/facts.h"

#define TABLES_HOME "rules/tables"

/* A little under a rulebook's, so that three theorems share a page of A4 or Letter. */
#define REFERENCE_TYPE_SCALE 0.92

GArray *tables_rule_sets(GameKind kind, const RuleSet *rules) {
    GArray *rule_sets = g_array_new(FALSE, FALSE, sizeof(RuleSet));
    const RuleSet usual = rules ? *rules : rules_default(kind);
    g_array_append_val(rule_sets, usual);
    g_auto(GStrv) names = rules_built_in_names();
    for (char **name = names; *name && !rules && game_look(kind)->tables->by_rule_set; name++) {
        RuleSet other;
        if (rules_built_in(*name, &other, NULL) && other.kind == kind &&
            !g_str_equal(other.name, usual.name)) {
            g_array_append_val(rule_sets, other);
        }
    }
    return rule_sets;
}

static bool compose_part(Flow *flow, const char *ending, const RuleSet *rules, bool prove,
                         Problem *problem) {
    static const Vocabulary *const VOCABULARIES[] = {&TABLES_VOCABULARY, NULL};
    g_autofree char *path = g_strconcat(TABLES_HOME "/", game_kind_name(rules->kind), ending, NULL);
    Source *source = source_from_asset(path, problem);
    g_autoptr(Template) template =
        source ? exhibit_template_parse(source, TABLES_HOME, VOCABULARIES, NULL, problem) : NULL;
    if (!template) {
        return false;
    }
    const RuleChoice choice = {.has_rules = true, .rules = *rules};
    g_autoptr(Composer) composer = exhibit_composer_new(template, &choice, NULL);
    composer_set(composer, "prove", prove ? "yes" : "no");
    return composer_run(composer, flow, problem);
}

Pages *tables_pages(GameKind kind, const RuleSet *rules, Paper paper, bool prove,
                    Problem *problem) {
    g_autoptr(GArray) rule_sets = tables_rule_sets(kind, rules);
    const RuleSet *each = &g_array_index(rule_sets, RuleSet, 0);
    g_autofree char *title = g_strdup_printf("%s: theorems and tables", game_kind_title(kind));
    PageSetup setup = page_setup(paper, DESIGN_BOOK, title);
    setup.type_scale *= REFERENCE_TYPE_SCALE;
    g_autoptr(Flow) flow = flow_new(&setup);
    bool composed = compose_part(flow, ".md", each, prove, problem);
    for (guint i = 0; composed && i < rule_sets->len; i++) {
        composed = compose_part(flow, "-rule-set.md", &each[i], prove, problem);
    }
    return composed ? flow_pages(flow) : NULL;
}
