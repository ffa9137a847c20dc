#include "make/ranges.h"

#include "base/words.h"

static bool read_range(const char *cursor, Range *range) {
    words_skip_spaces(&cursor);
    range->first = 1;
    const bool has_first = words_read_count(&cursor, &range->first);
    bool has_last = false;
    range->last = range->first;
    words_skip_spaces(&cursor);
    if (*cursor == '-') {
        cursor++;
        words_skip_spaces(&cursor);
        range->last = RANGES_OPEN_END;
        has_last = words_read_count(&cursor, &range->last);
        words_skip_spaces(&cursor);
    }
    return (has_first || has_last) && *cursor == '\0';
}

bool ranges_parse(const char *text, int most, Ranges *ranges, Problem *problem) {
    g_autofree char *plain = words_plain(text);
    g_auto(GStrv) parts = g_strsplit(plain, ",", -1);
    *ranges = (Ranges){0};
    if (!parts[0] || g_strv_length(parts) > RANGES_MOST_PARTS) {
        return problem_set(problem, PROBLEM_USAGE, "give from 1 to %d numbers or ranges",
                           RANGES_MOST_PARTS);
    }
    for (char **part = parts; *part; part++) {
        Range *range = &ranges->parts[ranges->count++];
        if (!read_range(*part, range)) {
            return problem_set(problem, PROBLEM_USAGE, "write numbers or ranges, like 2,4-6,9-");
        }
        if (range->first < 1 || ranges_highest_named(ranges) > most) {
            return problem_set(problem, PROBLEM_USAGE, "the numbers run from 1 to %d", most);
        }
        if (range->last < range->first) {
            return problem_set(problem, PROBLEM_USAGE, "put the smaller number first");
        }
    }
    return true;
}

bool ranges_contain(const Ranges *ranges, int number) {
    for (int i = 0; i < ranges->count; i++) {
        if (number >= ranges->parts[i].first && number <= ranges->parts[i].last) {
            return true;
        }
    }
    return ranges->count == 0;
}

int ranges_last(const Ranges *ranges) {
    int last = ranges->count == 0 ? RANGES_OPEN_END : 0;
    for (int i = 0; i < ranges->count; i++) {
        last = MAX(last, ranges->parts[i].last);
    }
    return last;
}

int ranges_highest_named(const Ranges *ranges) {
    int highest = 0;
    for (int i = 0; i < ranges->count; i++) {
        const Range range = ranges->parts[i];
        highest = MAX(highest, range.last == RANGES_OPEN_END ? range.first : range.last);
    }
    return highest;
}
