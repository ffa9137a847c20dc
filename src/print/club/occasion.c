#include "print/club/occasion.h"

#include "base/pattern.h"
#include "base/words.h"

enum { MOST_NOTES = 100 };

static char *event_of(const Club *club) {
    const char *event = NULL;
    for (guint i = 0; i < club->fixtures->len; i++) {
        const char *own = club_fixture(club, i)->event;
        if (own && event && g_ascii_strcasecmp(own, event) != 0) {
            return NULL;
        }
        event = event ? event : own;
    }
    return g_strdup(event);
}

/* Only dates that start with the year can be put in order; others are taken as they come. */
static char *dates_of(const Club *club) {
    const char *first = NULL;
    const char *last = NULL;
    for (guint i = 0; i < club->fixtures->len; i++) {
        const char *date = club_fixture(club, i)->date;
        if (date && date != first && date != last) {
            const bool sorts = first && pattern_matches("^\\d{4}-\\d\\d-\\d\\d", date);
            last = !sorts || strcmp(date, last) > 0 ? date : last;
            first = !first || (sorts && strcmp(date, first) < 0) ? date : first;
        }
    }
    return first == last ? g_strdup(first) : g_strjoin(" to ", first, last, NULL);
}

Occasion occasion_of(const Club *club, Paper paper, Letterhead letterhead, const char *event,
                     const char *date) {
    return (Occasion){paper, letterhead, event && *event ? words_printable(event) : event_of(club),
                      date && *date ? words_printable(date) : dates_of(club)};
}

void occasion_clear(Occasion *occasion) {
    g_free(occasion->event);
    g_free(occasion->date);
}

char *occasion_line(const Occasion *occasion) {
    return g_strconcat(occasion->event ? occasion->event : "",
                       occasion->event && occasion->date ? "  ·  " : "", occasion->date, NULL);
}

Flow *occasion_flow(const Occasion *occasion, const char *title) {
    PageSetup setup = page_setup(occasion->paper, DESIGN_SHEET, title);
    setup.glazed = true;
    Flow *flow = flow_new(&setup);
    flow_letterhead(flow, occasion->letterhead);
    flow_heading(flow, 1, prose_of(title), NULL);
    g_autofree char *line = occasion_line(occasion);
    if (*line) {
        flow_paragraph(flow, prose_of(line), PARAGRAPH_LEAD);
    }
    return flow;
}

char *points_text(int half_points) {
    return half_points == 1 ? g_strdup("½")
                            : g_strdup_printf("%d%s", half_points / 2, half_points % 2 ? "½" : "");
}

char *name_within(const char *name, TextStyle style, double width_mm) {
    char *shown = g_strdup(name);
    glong kept = g_utf8_strlen(name, -1);
    for (double own_mm; kept > 1 && (own_mm = text_width_mm(shown, style)) > width_mm;) {
        kept = MAX(1, MIN(kept - 1, (glong)((double)kept * width_mm / own_mm)));
        g_autofree char *start = g_utf8_substring(name, 0, kept);
        g_free(shown);
        shown = g_strconcat(g_strchomp(start), "…", NULL);
    }
    return shown;
}

static void add_the_rest(Flow *flow, guint count) {
    if (count > MOST_NOTES) {
        flow_paragraph(flow, prose_printf("And %u more.", count - MOST_NOTES), PARAGRAPH_SMALL);
    }
}

void flow_club_doubts(Flow *flow, const Club *club) {
    for (guint i = 0; i < MIN(club->doubts->len, MOST_NOTES); i++) {
        flow_paragraph(flow, prose_printf("%s.", g_array_index(club->doubts, Problem, i).message),
                       PARAGRAPH_SMALL);
    }
    add_the_rest(flow, club->doubts->len);
    if (club->left_out->len > 0) {
        flow_heading(flow, 2, prose_of("Not counted, because of a mistake in the record"), NULL);
    }
    for (guint i = 0; i < MIN(club->left_out->len, MOST_NOTES); i++) {
        flow_paragraph(flow, prose_printf("%s.", (char *)club->left_out->pdata[i]), PARAGRAPH_BODY);
    }
    add_the_rest(flow, club->left_out->len);
}
