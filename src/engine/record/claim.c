#include "engine/record/claim.h"

#include "base/pattern.h"
#include "base/words.h"

#include <string.h>

/* Moves past the first of these phrases, parted by |, that comes next as whole words. */
static bool take(const char **cursor, const char *phrases) {
    for (size_t length = 0; *phrases; phrases += length + (phrases[length] == '|')) {
        length = strcspn(phrases, "|");
        if (strncmp(*cursor, phrases, length) == 0 &&
            !g_unichar_isalnum(g_utf8_get_char(*cursor + length))) {
            *cursor += length + strspn(*cursor + length, " ,;:.!()");
            return true;
        }
    }
    return false;
}

/* The longest match, since one name may begin the other; NOBODY when the two are level. */
static Player take_player(const char **cursor, const Headers *headers) {
    static const char *const SIDES[] = {
        "i|first player|the first player|first|player 1|p1|red",
        "ii|second player|the second player|second|player 2|p2|blue"};
    const char *after[] = {*cursor, *cursor};
    for (int side = 0; side < 2; side++) {
        take(&after[side], SIDES[side]);
    }
    const bool is_numeral = **cursor == 'i' && !*MAX(after[0], after[1]);
    for (int side = 0; side < 2 && !is_numeral; side++) {
        const char *name = side == 0 ? headers->first : headers->second;
        g_autofree char *key = words_key(name ? name : "");
        g_autofree char *forename = g_strndup(key, strcspn(key, " ,"));
        const char *named = *cursor;
        if (take(&named, key) || take(&named, forename)) {
            after[side] = MAX(after[side], named);
        }
    }
    if (after[0] == after[1]) {
        return NOBODY;
    }
    *cursor = MAX(after[0], after[1]);
    return after[0] > after[1] ? PLAYER_FIRST : PLAYER_SECOND;
}

static bool take_score(const char **cursor, int score[2]) {
    const char *ahead = *cursor;
    const bool has_first = words_read_count(&ahead, &score[0]);
    words_skip_spaces(&ahead);
    ahead += g_str_has_prefix(ahead, "to") ? 2 : strspn(ahead, "-:,;");
    words_skip_spaces(&ahead);
    if (!has_first || !words_read_count(&ahead, &score[1])) {
        score[0] = 0;
        return false;
    }
    *cursor = ahead + strspn(ahead, " ,;()");
    return true;
}

static void take_manner(const char **cursor, bool has_verb, Claim *claim) {
    int moves = 0;
    /* A bare "Ada forfeit" does not say whose it was. */
    if (take(cursor, "by forfeit|on forfeit|by default|by walkover|walkover|w/o") ||
        (has_verb && take(cursor, "forfeit"))) {
        claim->report.kind = REPORT_FORFEIT;
    } else if (take(cursor, "by bye|bye|had a bye|has a bye")) {
        claim->report.kind = REPORT_BYE;
    } else if (take(cursor, "in") && words_read_count(cursor, &moves)) {
        take(cursor, " moves| move");
    } else {
        claim->by_resignation = take(cursor, "by resignation");
    }
    take(cursor, "reported, not checked");
}

/* After a winner's name the larger score is theirs, whichever is written first. */
static bool settle_score(Claim *claim, bool is_draw) {
    int *score = claim->report.score;
    const Player ahead = score[0] > score[1] ? PLAYER_FIRST : PLAYER_SECOND;
    if (score[0] == score[1]) {
        return claim->winner == NOBODY;
    }
    if (claim->winner == player_other(ahead)) {
        const int first = score[0];
        score[0] = score[1];
        score[1] = first;
    }
    claim->winner = claim->winner == NOBODY ? ahead : claim->winner;
    return !is_draw;
}

static bool parse(const char *text, const Headers *headers, Claim *claim) {
    ResultReport *report = &claim->report;
    const char *after_score = text;
    if (take_score(&after_score, report->score) && !*after_score) {
        report->has_score = claim->is_bare_score = true;
        return settle_score(claim, false);
    }
    *report = (ResultReport){0};
    if (take(&text, "double forfeit|both forfeited")) {
        report->kind = REPORT_DOUBLE_FORFEIT;
        take(&text, "reported, not checked");
        return !*text;
    }
    const bool is_draw = take(&text, "drawn|draw|a draw|tied|tie|1/2-1/2|0.5-0.5");
    claim->winner = is_draw || g_str_equal(text, "bye") ? NOBODY : take_player(&text, headers);
    if (claim->winner != NOBODY && take(&text, "resigned|resigns")) {
        claim->winner = player_other(claim->winner);
        claim->by_resignation = true;
        return !*text;
    }
    if (claim->winner != NOBODY && take(&text, "forfeited|forfeits|absent")) {
        claim->winner = player_other(claim->winner);
        report->kind = REPORT_FORFEIT;
        return !*text;
    }
    const bool has_verb = take(&text, "won|wins|win");
    report->has_score = take_score(&text, report->score);
    claim->is_two_faced = !has_verb && claim->winner == PLAYER_FIRST && report->has_score &&
                          report->score[0] < report->score[1];
    take_manner(&text, has_verb, claim);
    const bool is_clear =
        is_draw ? report->kind == REPORT_PLAYED
                : claim->winner != NOBODY || (report->kind == REPORT_BYE && !has_verb);
    return !*text && is_clear && (!report->has_score || settle_score(claim, is_draw));
}

static bool looks_like_a_date(const char *text) {
    /* A day and a month's name in any language, three numbers, or a count of days. */
    return pattern_matches("^(\\d{1,4}[-/. ]+\\pL{3,}\\.?([-/., ]+\\d+)?|"
                           "\\pL{3,9}\\.?[-/. ]+\\d{1,4}([, ]+\\d+)?|"
                           "\\d+[-/.]\\d+[-/.]\\d+.*|\\d{5})$",
                           text);
}

static bool explain(const char *text, GameKind kind, Problem *problem) {
    if (looks_like_a_date(text)) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "a spreadsheet seems to have turned the result into a date; write it as "
                           "\"3 to 1\", or put the two scores in two cells");
    }
    return problem_set(problem, PROBLEM_SYNTAX,
                       "a %s result is %s; or name one of the two players, as in \"Ada won\" or "
                       "\"Ada won by forfeit\"",
                       game_kind_title(kind),
                       game_kind_is_scored(kind)
                           ? "the two scores, the first player's first, as in 3-1"
                           : "I if the first player won, or II if the second did");
}

static bool is_bye(const char *name) {
    return name && pattern_matches("(?i)^\\W*bye\\W*$", name);
}

/* The one who has no opponent, or NOBODY. */
static Player left_alone(const Headers *headers, bool may_be_blank) {
    const bool no_first = headers->first ? is_bye(headers->first) : may_be_blank;
    const bool no_second = headers->second ? is_bye(headers->second) : may_be_blank;
    if (no_first == no_second) {
        return NOBODY;
    }
    return no_second ? PLAYER_FIRST : PLAYER_SECOND;
}

bool claim_read(HeaderValue value, const Transcript *transcript, Claim *claim, Problem *problem) {
    const GameKind kind = transcript->rules.kind;
    g_autofree char *text = words_key(value.text);
    Claim read = {.given = true, .place = value.place};
    ResultReport *report = &read.report;
    if (!parse(text, &transcript->headers, &read)) {
        return explain(text, kind, problem);
    }
    if (report->kind == REPORT_BYE && read.winner == NOBODY) {
        read.winner = left_alone(&transcript->headers, true);
    }
    const bool is_scored = game_kind_is_scored(kind);
    const bool lacks_winner = read.winner == NOBODY && report->kind != REPORT_DOUBLE_FORFEIT &&
                              (!is_scored || report->kind != REPORT_PLAYED);
    const bool is_absurd = MAX(report->score[0], report->score[1]) > MAX_TOKENS * MAX_ANCHORS;
    if (lacks_winner || is_absurd ||
        (!is_scored && report->has_score && report->score[0] + report->score[1] != 1)) {
        return explain(text, kind, problem);
    }
    if (!is_scored || report->kind != REPORT_PLAYED) {
        *report = (ResultReport){.kind = report->kind}; /* 1-0 only names the winner */
    }
    *claim = read;
    return true;
}

/* The blank scoresheet prints a hint beside the result, and it gets typed in too. */
static char *without_hint(const char *value) {
    char *text = words_key(value);
    static const char *const HINTS[] = {"the first player's score", "i if the first player won"};
    for (size_t i = 0; i < G_N_ELEMENTS(HINTS); i++) {
        char *hint = strstr(text, HINTS[i]);
        while (hint && hint > text && strchr(" ,;", hint[-1])) {
            hint--;
        }
        if (hint) {
            *hint = '\0';
        }
    }
    return text;
}

/* A token adds one region fewer than its strands, and a region is at most one point. */
static int most_points(const TokenBag *bag) {
    int regions = 1;
    for (int value = MIN_TOKEN_VALUE; value <= MAX_ANCHORS; value++) {
        regions += bag->count[value] * (value - 1);
    }
    return bag->any ? G_MAXINT : regions;
}

/* With no moves, nothing else checks it. */
static void weigh_report(Transcript *transcript, const Claim *claim) {
    const int *score = claim->report.score;
    const int most = most_points(&transcript->rules.tokens);
    if (claim->report.has_score && score[0] + score[1] > most) {
        transcript_warn(transcript, claim->place, PROBLEM_DOUBTFUL_RESULT,
                        "%d to %d is counted, but by these rules the two scores add up to %d at "
                        "most; correct it, or give the Rules that were played",
                        score[0], score[1], most);
    } else if (claim->is_two_faced) {
        transcript_warn(transcript, claim->place, PROBLEM_DOUBTFUL_RESULT,
                        "this is counted as the first player's win by %d to %d; write \"won\" "
                        "after the winner's name",
                        score[0], score[1]);
    }
}

void header_claim_apply(HeaderValue result, Transcript *transcript) {
    Claim *claim = &transcript->claim;
    if (transcript->error.code != PROBLEM_NONE) {
        return;
    }
    g_autofree char *text = result.text ? without_hint(result.text) : NULL;
    if (text && *text &&
        !claim_read((HeaderValue){text, result.place}, transcript, claim, &transcript->error)) {
        claim->is_unreadable = true;
        transcript_fail(transcript, result.place);
        return;
    }
    const ReportKind kind = claim->report.kind;
    if (!transcript_has_moves(transcript)) {
        weigh_report(transcript, claim->given ? claim : &transcript->noted_claim);
        const Player alone = left_alone(&transcript->headers, false);
        if (alone != NOBODY && (!claim->given || claim->winner == alone)) {
            *claim = (Claim){
                .given = true, .place = result.place, .winner = alone, .report.kind = REPORT_BYE};
        }
    } else if (kind == REPORT_BYE || kind == REPORT_DOUBLE_FORFEIT) {
        transcript_refuse(transcript, result.place, PROBLEM_SYNTAX,
                          "a game with this result has no moves");
    } else if ((claim->by_resignation || kind == REPORT_FORFEIT) &&
               game_kind_is_scored(transcript->rules.kind)) {
        transcript_add(transcript, (Entry){.kind = ENTRY_RESIGN, .place = result.place});
    }
}
