/* Markdown, parsed by md4c, into a flow. */
#include "base/words.h"
#include "press/template/tree.h"

#include <md4c.h>
#include <string.h>

enum { MOST_NESTED = 16, GO_ON = 0, STOP = -1 }; /* md4c heeds only a negative answer */

typedef struct {
    Composer *composer; /* NULL for text with no values */
    Flow *flow;         /* NULL when only the words are wanted */
    Span span;
    const char *masked;
    size_t reached; /* in the source, for messages */
    Problem *problem;

    Prose *words;
    size_t word_bytes;               /* since the latest block began */
    unsigned marks[MOST_NESTED + 1]; /* for each depth of emphasis */
    int span_depth;
    char *link;
    GString *formula; /* while inside $...$ */

    int next_number[MOST_NESTED + 1]; /* for each depth of list; -1 for bullets */
    int block_depth;
    Table *table;
    int column;
} MarkdownReading;

static int refuse(MarkdownReading *reading, ProblemCode code, const char *message) {
    problem_set(reading->problem, code, "%s", message);
    source_blame(reading->span.source, reading->reached, reading->problem);
    return STOP;
}

bool paragraph_fits(size_t bytes, Problem *problem) {
    return bytes <= TEMPLATE_MAX_PARAGRAPH_BYTES ||
           problem_set(problem, PROBLEM_LIMIT,
                       "a paragraph can hold at most %d letters; break it with an empty line",
                       TEMPLATE_MAX_PARAGRAPH_BYTES);
}

static Prose *take_words(MarkdownReading *reading) {
    Prose *words = reading->words;
    reading->words = prose_new();
    return words;
}

/* The text of a tight list's item has no paragraph of its own, so any block may have to end one. */
static void end_paragraph(MarkdownReading *reading) {
    if (reading->flow && !prose_is_empty(reading->words)) {
        flow_paragraph(reading->flow, take_words(reading), reading->composer->paragraph_kind);
    }
}

/* Removes a closing " {#name}" from a heading, and returns the name or NULL. */
static char *take_target(Prose *words) {
    if (prose_is_empty(words)) {
        return NULL;
    }
    char *text = g_array_index(words->runs, ProseRun, words->runs->len - 1).text;
    char *open = g_strrstr(text, " {#");
    if (!open || !g_str_has_suffix(open, "}")) {
        return NULL;
    }
    *open = '\0';
    return g_strndup(open + 3, strlen(open + 3) - 1);
}

static void begin_item(MarkdownReading *reading) {
    int *number = &reading->next_number[reading->block_depth];
    g_autofree char *label = *number < 0 ? NULL : g_strdup_printf("%d.", (*number)++);
    flow_begin_item(reading->flow, label);
}

static void begin_cell(MarkdownReading *reading, const MD_BLOCK_TD_DETAIL *cell) {
    const Align other = cell->align == MD_ALIGN_RIGHT ? ALIGN_RIGHT : ALIGN_LEFT;
    table_align(reading->table, reading->column++,
                cell->align == MD_ALIGN_CENTER ? ALIGN_CENTRE : other);
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *context) {
    MarkdownReading *reading = context;
    if (!reading->flow) {
        prose_add(reading->words, prose_is_empty(reading->words) ? "" : "\n", PROSE_PLAIN);
        return GO_ON;
    }
    end_paragraph(reading);
    reading->word_bytes = 0;
    if (++reading->composer->block_count > TEMPLATE_MAX_BLOCKS) {
        return refuse(reading, PROBLEM_LIMIT,
                      "a document can hold at most 20,000 paragraphs and table cells");
    }
    const bool nests = type == MD_BLOCK_UL || type == MD_BLOCK_OL || type == MD_BLOCK_QUOTE;
    if (nests && ++reading->block_depth > MOST_NESTED) {
        return refuse(reading, PROBLEM_LIMIT, "lists and quotations can be nested only 16 deep");
    }
    if (type == MD_BLOCK_QUOTE) {
        flow_begin_callout(reading->flow, CALLOUT_ASIDE, NULL);
    } else if (nests) {
        reading->next_number[reading->block_depth] =
            type == MD_BLOCK_OL ? (int)((const MD_BLOCK_OL_DETAIL *)detail)->start : -1;
        flow_begin_list(reading->flow);
    } else if (type == MD_BLOCK_LI) {
        begin_item(reading);
    } else if (type == MD_BLOCK_HR) {
        flow_rule(reading->flow);
    } else if (type == MD_BLOCK_TABLE) {
        reading->table = table_new((int)((const MD_BLOCK_TABLE_DETAIL *)detail)->col_count,
                                   reading->composer->table_options);
    } else if (type == MD_BLOCK_TR) {
        reading->column = 0;
    } else if (type == MD_BLOCK_TH) {
        begin_cell(reading, detail);
    }
    return GO_ON;
}

/* A table that is typed a little wrongly would otherwise be printed as a paragraph of bars. */
static bool is_broken_table(const Prose *words) {
    g_autofree char *text = prose_text(words);
    return strchr(text, '|') && g_regex_match_simple("\\| ?:?[-–—]+:? ?\\|", text, 0, 0);
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *context) {
    MarkdownReading *reading = context;
    if (!reading->flow) {
        return GO_ON;
    }
    if (type == MD_BLOCK_P && is_broken_table(reading->words)) {
        return refuse(reading, PROBLEM_SYNTAX,
                      "a table needs an empty line above it, and --- under each of its headings");
    }
    if (type == MD_BLOCK_H) {
        g_autofree char *target = take_target(reading->words);
        flow_heading(reading->flow, (int)((const MD_BLOCK_H_DETAIL *)detail)->level,
                     take_words(reading), target);
    } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
        table_add(reading->table, take_words(reading));
    } else if (type == MD_BLOCK_TABLE) {
        flow_table(reading->flow, g_steal_pointer(&reading->table));
    }
    end_paragraph(reading);
    const bool nests = type == MD_BLOCK_UL || type == MD_BLOCK_OL || type == MD_BLOCK_QUOTE;
    if (nests || type == MD_BLOCK_LI) {
        flow_end(reading->flow);
        reading->block_depth -= nests;
    }
    return GO_ON;
}

/* The address as it was typed, before masking, with its entities read. */
static char *link_address(MarkdownReading *reading, const MD_ATTRIBUTE *href) {
    g_autofree char *parsed = g_strndup(href->size > 0 ? href->text : "", href->size);
    const char *end = reading->masked + span_length(reading->span);
    const char *found = href->text >= reading->masked && href->text < end
                            ? href->text
                            : g_strstr_len(reading->masked, end - reading->masked, parsed);
    const char *typed = parsed;
    if (found && *parsed) {
        reading->reached = reading->span.start + (size_t)(found - reading->masked);
        typed = reading->span.source->text + reading->reached;
    }
    GString *address = g_string_new(NULL);
    for (int i = 0; *parsed && href->substr_offsets[i] < href->size; i++) {
        g_autofree char *piece = g_strndup(typed + href->substr_offsets[i],
                                           href->substr_offsets[i + 1] - href->substr_offsets[i]);
        g_autofree char *meant =
            href->substr_types[i] == MD_TEXT_ENTITY ? entity_text(piece) : NULL;
        g_string_append(address, meant ? meant : piece);
    }
    return g_string_free(address, FALSE);
}

static int begin_link(MarkdownReading *reading, const MD_ATTRIBUTE *href) {
    g_autofree char *address = link_address(reading, href);

    if (!*address) {
        return refuse(reading, PROBLEM_SYNTAX, "this link has no address");
    }
    if (g_str_equal(address, "first") || g_str_equal(address, "second")) {
        reading->marks[reading->span_depth] |=
            *address == 'f' ? PROSE_FIRST_PLAYER : PROSE_SECOND_PLAYER;
        return GO_ON;
    }
    if (*address != '#' && !g_str_has_prefix(address, "http://") &&
        !g_str_has_prefix(address, "https://")) {
        return refuse(reading, PROBLEM_SYNTAX,
                      "a link goes to a web address, or to a heading as in [the end](#the-end)");
    }
    g_free(reading->link);
    reading->link = g_strdup(address + (*address == '#'));
    if (*address == '#' && reading->composer) {
        const LinkUse use = {g_strdup(reading->link),
                             {reading->span.source, reading->reached, reading->reached}};
        g_array_append_val(reading->composer->links, use);
    }
    return GO_ON;
}

static int enter_span(MD_SPANTYPE type, void *detail, void *context) {
    MarkdownReading *reading = context;
    if (reading->span_depth == MOST_NESTED) {
        return refuse(reading, PROBLEM_LIMIT, "emphasis can be nested only 16 deep");
    }
    unsigned *marks = &reading->marks[++reading->span_depth];
    *marks = marks[-1] | (type == MD_SPAN_EM ? PROSE_ITALIC : 0) |
             (type == MD_SPAN_STRONG ? PROSE_BOLD : 0) | (type == MD_SPAN_CODE ? PROSE_CODE : 0);
    if (type == MD_SPAN_IMG) {
        return refuse(reading, PROBLEM_SYNTAX,
                      "show a picture file in a lesson with \"::: picture FILE\", or draw a game "
                      "with \"::: figure\"");
    }
    if (type == MD_SPAN_LATEXMATH_DISPLAY && !reading->table) {
        end_paragraph(reading);
    }
    if ((type == MD_SPAN_LATEXMATH || type == MD_SPAN_LATEXMATH_DISPLAY) && !reading->formula) {
        reading->formula = g_string_new(NULL);
    }
    return type == MD_SPAN_A ? begin_link(reading, &((const MD_SPAN_A_DETAIL *)detail)->href)
                             : GO_ON;
}

static int leave_span(MD_SPANTYPE type, void *detail G_GNUC_UNUSED, void *context) {
    MarkdownReading *reading = context;
    reading->span_depth--;
    if (type == MD_SPAN_A) {
        g_clear_pointer(&reading->link, g_free);
    }
    if ((type == MD_SPAN_LATEXMATH || type == MD_SPAN_LATEXMATH_DISPLAY) && reading->formula) {
        g_autofree char *formula = g_string_free(g_steal_pointer(&reading->formula), FALSE);
        prose_add_maths(reading->words, g_strstrip(formula), reading->marks[reading->span_depth]);
    }
    if (type == MD_SPAN_LATEXMATH_DISPLAY && reading->flow && !reading->table) {
        flow_paragraph(reading->flow, take_words(reading), PARAGRAPH_DISPLAY);
    }
    return GO_ON;
}

static void add_piece(const char *text, bool is_value, void *context) {
    enum { LONGEST_UNBROKEN_CODE = 16 };
    MarkdownReading *reading = context;
    const unsigned marks = reading->marks[reading->span_depth];
    g_autofree char *printable = words_printable(text);
    g_autoptr(GString) piece = g_string_new(printable);
    if (reading->formula) {
        g_string_append(reading->formula, piece->str);
    } else if (marks & PROSE_CODE) {
        if (piece->len <= LONGEST_UNBROKEN_CODE) {
            g_string_replace(piece, " ", "\u00a0", 0);
            g_string_replace(piece, "/", "/\u2060", 0); /* a line may otherwise end at a slash */
        }
        prose_add_link(reading->words, piece->str, marks, reading->link);
    } else {
        (is_value ? prose_add_link : prose_add_typed)(reading->words, piece->str, marks,
                                                      reading->link);
    }
}

static int read_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *context) {
    MarkdownReading *reading = context;
    reading->word_bytes += size;
    if (!paragraph_fits(reading->word_bytes, reading->problem)) {
        source_blame(reading->span.source, reading->reached, reading->problem);
        return STOP;
    }
    if (type == MD_TEXT_BR) {
        prose_add(reading->words, "\n", PROSE_PLAIN);
        return GO_ON;
    }
    const bool in_source =
        text >= reading->masked && text < reading->masked + span_length(reading->span);
    if (!in_source || type == MD_TEXT_ENTITY) {
        g_autofree char *written = g_strndup(text, size);
        g_autofree char *meant = type == MD_TEXT_ENTITY ? entity_text(written) : g_strdup(written);
        add_piece(meant, true, reading);
        return GO_ON;
    }
    const size_t start = reading->span.start + (size_t)(text - reading->masked);
    reading->reached = start + size;
    const Span span = {reading->span.source, start, reading->reached};
    return span_fill(reading->composer, span, add_piece, reading, reading->problem) ? GO_ON : STOP;
}

/* Returns the words that were not set in the flow, or NULL on failure. */
static Prose *read_markdown(Composer *composer, Flow *flow, Span span, Problem *problem) {
    const MD_PARSER parser = {
        .flags = MD_FLAG_COLLAPSEWHITESPACE | MD_FLAG_PERMISSIVEATXHEADERS | MD_FLAG_NOHTML |
                 MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS,
        .enter_block = enter_block,
        .leave_block = leave_block,
        .enter_span = enter_span,
        .leave_span = leave_span,
        .text = read_text,
    };
    g_autofree char *own = span_masked(span);
    g_autofree char *masked =
        composer ? with_definitions(own, composer->template->definitions) : g_strdup(own);
    MarkdownReading reading = {.composer = composer,
                               .flow = flow,
                               .span = span,
                               .masked = masked,
                               .reached = span.start,
                               .problem = problem,
                               .words = prose_new()};
    const int stopped = md_parse(masked, (MD_SIZE)strlen(masked), &parser, &reading);
    table_free(reading.table);
    g_free(reading.link);
    if (reading.formula) {
        g_string_free(reading.formula, TRUE);
    }
    if (stopped) {
        g_clear_pointer(&reading.words, prose_free);
    }
    return reading.words;
}

bool markdown_flow(Composer *composer, Span span, Problem *problem) {
    g_autoptr(Prose) rest = read_markdown(composer, composer->flow, span, problem);
    return rest != NULL;
}

Prose *markdown_words(Composer *composer, Span span, Problem *problem) {
    return read_markdown(composer, NULL, span, problem);
}

Prose *markdown_prose(const char *markdown) {
    g_autofree char *text = g_strdup(markdown);
    const Source source = {.name = text, .text = text};
    Prose *words = read_markdown(NULL, NULL, (Span){&source, 0, strlen(text)}, NULL);
    return words ? words : prose_of(markdown);
}
