/* A bag of tokens, to and from text. */
#include "engine/game/rules.h"

#include "base/words.h"

#include <string.h>

int token_bag_total(const TokenBag *bag) {
    int total = 0;
    for (int value = MIN_TOKEN_VALUE; value <= MAX_ANCHORS; value++) {
        total += bag->count[value];
    }
    return total;
}

bool token_bags_equal(const TokenBag *first, const TokenBag *second) {
    return first->any == second->any &&
           memcmp(first->count, second->count, sizeof first->count) == 0;
}

char *token_bag_text(const TokenBag *bag) {
    GString *text = g_string_new(bag->any ? "any" : NULL);
    for (int value = MIN_TOKEN_VALUE; value <= MAX_ANCHORS; value++) {
        if (bag->count[value] > 0) {
            g_string_append_printf(text, "%s%dx%d", text->len ? " " : "", value, bag->count[value]);
        }
    }
    return g_string_free(text, FALSE);
}

bool token_bag_add(TokenBag *bag, int value, int count, Problem *problem) {
    if (value < MIN_TOKEN_VALUE || value > MAX_ANCHORS) {
        return problem_set(problem, PROBLEM_LIMIT, "a token's value must be from %d to %d",
                           MIN_TOKEN_VALUE, MAX_ANCHORS);
    }
    if (count < 0 || count > MAX_TOKENS - token_bag_total(bag)) {
        return problem_set(problem, PROBLEM_LIMIT, "a bag holds from 1 to %d tokens", MAX_TOKENS);
    }
    bag->count[value] += count;
    return true;
}

bool token_bag_check_filled(const TokenBag *bag, Problem *problem) {
    return bag->any || token_bag_total(bag) > 0 ||
           problem_set(problem, PROBLEM_LIMIT, "a bag holds from 1 to %d tokens", MAX_TOKENS);
}

static bool read_kind(const char **cursor, int *value, int *count) {
    if (!words_read_count(cursor, value)) {
        return false;
    }
    words_skip_spaces(cursor);
    if (!**cursor || !strchr("xX*", **cursor)) {
        return false;
    }
    *cursor += 1 + strspn(*cursor + 1, " ");
    return words_read_count(cursor, count);
}

bool token_bag_parse(const char *text, TokenBag *bag, Problem *problem) {
    g_autofree char *plain = g_strstrip(g_strdelimit(words_plain(text), ",;\t", ' '));
    TokenBag read = {.any = g_ascii_strcasecmp(plain, "any") == 0};
    for (const char *cursor = plain; !read.any && *cursor; words_skip_spaces(&cursor)) {
        int value = 0;
        int count = 0;
        if (!read_kind(&cursor, &value, &count)) {
            return problem_set(problem, PROBLEM_SYNTAX,
                               "write the tokens as value x count, such as \"2x6 3x8\", or write "
                               "\"any\" for no bag");
        }
        if (!token_bag_add(&read, value, count, problem)) {
            return false;
        }
    }
    if (!token_bag_check_filled(&read, problem)) {
        return false;
    }
    *bag = read;
    return true;
}
