#include "base/words.h"

#include <math.h>
#include <string.h>

enum { LONGEST_COMPARED = 40, MOST_CHOICES_LISTED = 12, REPLACEMENT_CHARACTER = 0xfffd };

static gunichar plain_character(gunichar character) {
    if (character >= 0xff01 && character <= 0xff5e) {
        return character - 0xff01 + '!'; /* the full-width forms of East Asian keyboards */
    }
    if (character == 0x2212 || g_unichar_type(character) == G_UNICODE_DASH_PUNCTUATION) {
        return '-';
    }
    if (g_unichar_isspace(character) || g_unichar_type(character) == G_UNICODE_FORMAT) {
        return ' ';
    }
    if (character >= 0x201c && character <= 0x201f) {
        return '"';
    }
    if (character >= 0x2018 && character <= 0x201b) {
        return '\'';
    }
    if (character == 0xd7) {
        return 'x';
    }
    return character == 0x2044 || character == 0x2215 ? '/' : character;
}

char *words_plain(const char *text) {
    g_autofree char *mended = g_utf8_validate(text, -1, NULL) ? NULL : g_utf8_make_valid(text, -1);
    GString *plain = g_string_sized_new(strlen(text));
    for (const char *cursor = mended ? mended : text; *cursor; cursor = g_utf8_next_char(cursor)) {
        if ((unsigned char)*cursor < 0x80) {
            g_string_append_c(plain, *cursor);
        } else {
            g_string_append_unichar(plain, plain_character(g_utf8_get_char(cursor)));
        }
    }
    return g_string_free(plain, FALSE);
}

char *words_name(const char *text) {
    g_autofree char *plain = words_plain(text);
    g_autofree char *unaccented = g_strstrip(g_str_to_ascii(plain, "C"));
    return g_ascii_strdown(unaccented,
                           (gssize)strlen(unaccented) - g_str_has_suffix(unaccented, "."));
}

static gunichar printable_character(gunichar character) {
    if (character == '\t' || character == '\n' || character == '\r' || character == 0x2028 ||
        character == 0x2029) {
        return ' ';
    }
    const bool reorders = (character >= 0x202a && character <= 0x202e) ||
                          (character >= 0x2066 && character <= 0x2069);
    const bool is_noncharacter = (character & 0xfffe) == 0xfffe;
    return g_unichar_iscntrl(character) || reorders || is_noncharacter ? REPLACEMENT_CHARACTER
                                                                       : character;
}

char *words_key(const char *name) {
    g_autofree char *plain = words_plain(name);
    g_autofree char *folded = g_utf8_casefold(g_strstrip(g_strdelimit(plain, "\t", ' ')), -1);
    g_autoptr(GString) key = g_string_new(g_strdelimit(folded, "`", '\''));
    g_string_replace(key, "´", "'", 0);
    g_string_replace(key, "ʼ", "'", 0);
    g_string_replace(key, "½", "1/2", 0);
    while (g_string_replace(key, "  ", " ", 0) > 0) {
    }
    return g_utf8_normalize(key->str, -1, G_NORMALIZE_NFC);
}

char *words_printable(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *printable = g_string_sized_new(strlen(valid));
    for (const char *cursor = valid; *cursor; cursor = g_utf8_next_char(cursor)) {
        g_string_append_unichar(printable, printable_character(g_utf8_get_char(cursor)));
    }
    return g_string_free(printable, FALSE);
}

void words_copy_printable(char *to, size_t size, const char *text) {
    g_autofree char *printable = words_printable(text ? text : "");
    const char *end = NULL;
    g_strlcpy(to, printable, size);
    g_utf8_validate(to, -1, &end);
    to[end - to] = '\0';
}

static bool same_letter(char first, char second) {
    return g_ascii_tolower(first) == g_ascii_tolower(second);
}

int words_distance(const char *first, const char *second) {
    const int rows = (int)strnlen(first, LONGEST_COMPARED + 1);
    const int columns = (int)strnlen(second, LONGEST_COMPARED + 1);
    if (rows > LONGEST_COMPARED || columns > LONGEST_COMPARED) {
        return LONGEST_COMPARED;
    }
    int slips[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    slips[rows][columns] = 0;
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            int best = MIN(slips[i - 1][j], slips[i][j - 1]) + 1;
            best = MIN(best, slips[i - 1][j - 1] + !same_letter(first[i - 1], second[j - 1]));
            if (i > 1 && j > 1 && same_letter(first[i - 1], second[j - 2]) &&
                same_letter(first[i - 2], second[j - 1])) {
                best = MIN(best, slips[i - 2][j - 2] + 1);
            }
            slips[i][j] = best;
        }
    }
    return slips[rows][columns];
}

const char *words_nearest(const char *word, const char *const *choices) {
    const size_t length = strlen(word);
    const int allowed = length <= 4 ? 1 : 2;
    const char *nearest = NULL;
    int least = allowed + 1;
    int least_slips = 0;
    for (const char *const *choice = choices; *choice; choice++) {
        const bool begins_it = length >= 3 && g_ascii_strncasecmp(word, *choice, length) == 0;
        const int slips = words_distance(word, *choice);
        const int distance = begins_it ? MIN(slips, allowed) : slips;
        if (distance < least || (distance == least && slips < least_slips)) {
            least = distance;
            least_slips = slips;
            nearest = *choice;
        }
    }
    return nearest;
}

void words_suggest(Problem *problem, const char *word, const char *const *choices) {
    const char *nearest = words_nearest(word, choices);
    int count = 0;
    while (choices[count]) {
        count++;
    }
    if (nearest) {
        problem_append(problem, "; did you mean \"%s\"?", nearest);
    } else if (count > 0 && count <= MOST_CHOICES_LISTED) {
        g_autofree char *list = words_join(choices, "or");
        problem_append(problem, "; choose %s", list);
    }
}

char *words_join(const char *const *items, const char *conjunction) {
    GString *text = g_string_new(NULL);
    for (int i = 0; items[i]; i++) {
        if (i > 0 && items[i + 1]) {
            g_string_append(text, ", ");
        } else if (i > 0) {
            g_string_append_printf(text, " %s ", conjunction);
        }
        g_string_append(text, items[i]);
    }
    return g_string_free(text, FALSE);
}

char *words_of_number(gint64 number) {
    static const char *const WORDS[] = {
        "no",       "one",     "two",     "three",     "four",     "five",     "six",
        "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen",
        "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"};
    return number >= 0 && number < (gint64)G_N_ELEMENTS(WORDS)
               ? g_strdup(WORDS[number])
               : g_strdup_printf("%" G_GINT64_FORMAT, number);
}

void words_skip_spaces(const char **cursor) {
    *cursor += strspn(*cursor, " ");
}

bool words_read_count(const char **cursor, int *count) {
    if (!g_ascii_isdigit(**cursor)) {
        return false;
    }
    gint64 value = 0;
    for (; g_ascii_isdigit(**cursor); (*cursor)++) {
        value = MIN(value * 10 + (**cursor - '0'), WORDS_HUGE);
    }
    *count = (int)value;
    return true;
}

bool words_parse_number(const char *text, double *number) {
    g_autofree char *plain = g_strstrip(g_strdelimit(words_plain(text), ",", '.'));
    /* strtod alone would also take "nan", "inf" and hexadecimal. */
    if (plain[strspn(plain, "0123456789+-.eE")] != '\0') {
        return false;
    }
    char *end = NULL;
    const double value = g_ascii_strtod(plain, &end);
    if (end == plain || *end || !isfinite(value)) {
        return false;
    }
    *number = value;
    return true;
}
