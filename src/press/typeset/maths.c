/* Formulae, from the way they are typed to the way they are printed. */
#include "press/typeset/prose.h"

#include <string.h>

/* A longer formula may be broken after a relation. */
enum { LONGEST_UNBROKEN_FORMULA = 26 };

typedef struct {
    const char *typed, *printed;
    bool is_relation;
} Sign;

static const Sign *sign_at(const char *text) {
    static const Sign SIGNS[] = {
        {"<=", "≤", true}, {">=", "≥", true}, {"!=", "≠", true}, {"->", "→", true},
        {"=", "=", true},  {"<", "<", true},  {">", ">", true},  {"≤", "≤", true},
        {"≥", "≥", true},  {"+", "+", false}, {"-", "−", false}, {"−", "−", false},
        {"–", "−", false}, {"*", "×", false}, {"×", "×", false}, {"÷", "÷", false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNS); i++) {
        if (g_str_has_prefix(text, SIGNS[i].typed)) {
            return &SIGNS[i];
        }
    }
    return NULL;
}

/* Adds one word, letter or other character, and returns what follows it. */
static const char *add_term(Prose *prose, const char *text, unsigned marks) {
    if (g_str_has_prefix(text, "...")) {
        prose_add(prose, "…", marks);
        return text + 3;
    }
    size_t letters = 0;
    while (g_ascii_isalpha(text[letters])) {
        letters++;
    }
    const char *end = letters > 0 ? text + letters : g_utf8_next_char(text);
    g_autofree char *term = g_strndup(text, (size_t)(end - text));
    prose_add(prose, *text == '-' ? "−" : term, letters == 1 ? marks | PROSE_ITALIC : marks);
    return end;
}

/* Adds what follows `^` or `_`: a number, one term, or anything in braces. */
static const char *add_script(Prose *prose, const char *text, unsigned marks) {
    if (*text == '{') {
        for (text++; *text && *text != '}';) {
            text = add_term(prose, text, marks);
        }
        return *text ? text + 1 : text;
    }
    const bool is_number = g_ascii_isdigit(*text);
    do {
        text = add_term(prose, text, marks);
    } while (is_number && g_ascii_isdigit(*text));
    return text;
}

void prose_add_maths(Prose *prose, const char *formula, unsigned marks) {
    const bool may_break = strlen(formula) > LONGEST_UNBROKEN_FORMULA;
    bool after_term = false;
    marks &= ~(unsigned)PROSE_ITALIC;
    for (const char *text = formula; *text;) {
        const size_t spaces = strspn(text, " ");
        const Sign *sign = sign_at(text + spaces);
        if (sign) {
            const char *after = may_break && sign->is_relation ? " " : NO_BREAK_SPACE;
            prose_add(prose, after_term ? NO_BREAK_SPACE : "", marks);
            prose_add(prose, sign->printed, marks);
            prose_add(prose, after_term || sign->is_relation ? after : "", marks);
            text += spaces + strlen(sign->typed);
            text += strspn(text, " ");
            after_term = false;
        } else if (spaces > 0) {
            prose_add(prose, may_break ? " " : NO_BREAK_SPACE, marks);
            text += spaces;
        } else if ((*text == '^' || *text == '_') && text[1] && text[1] != '_') {
            text =
                add_script(prose, text + 1, marks | (*text == '^' ? PROSE_RAISED : PROSE_LOWERED));
        } else if (*text == '_') {
            for (; *text == '_'; text++) { /* a blank to fill in */
                prose_add(prose, "_", marks);
            }
            after_term = true;
        } else {
            after_term = *text != '(' && *text != ',';
            text = add_term(prose, text, marks);
        }
    }
}
