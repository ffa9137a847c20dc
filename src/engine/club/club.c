#include "engine/club/club.h"

#include "base/cells.h"
#include "base/pattern.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

enum { HIGHEST_ROUND = 999, MOST_REMATCHES_SEARCHED = 200 };

static void clear_member(void *member) {
    record_free(((Member *)member)->best);
}

Club *club_new(void) {
    Club *club = g_new(Club, 1);
    *club = (Club){.members = g_array_new(FALSE, FALSE, sizeof(Member)),
                   .fixtures = g_array_new(FALSE, FALSE, sizeof(Fixture)),
                   .left_out = g_ptr_array_new_with_free_func(g_free),
                   .doubts = problem_list_new(),
                   .numbers = g_hash_table_new(g_str_hash, g_str_equal),
                   .likenesses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                   .by_couple = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                      (GDestroyNotify)g_array_unref),
                   .texts = g_string_chunk_new(1024)};
    g_array_set_clear_func(club->members, clear_member);
    return club;
}

void club_free(Club *club) {
    g_array_unref(club->members);
    g_array_unref(club->fixtures);
    g_ptr_array_unref(club->left_out);
    g_array_unref(club->doubts);
    g_hash_table_unref(club->numbers);
    g_hash_table_unref(club->likenesses);
    g_hash_table_unref(club->by_couple);
    g_string_chunk_free(club->texts);
    g_free(club);
}

static char *keep(const Club *club, const char *text) {
    return text ? g_string_chunk_insert_const(club->texts, cell_unguarded(text)) : NULL;
}

static int compare_words(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

static char *likeness_of_name(const char *key) {
    g_autofree char *ascii = g_str_to_ascii(key, "C");
    /* A script with no Latin spelling is compared as it is. */
    g_autoptr(GString) name = g_string_new(strchr(ascii, '?') ? key : ascii);
    g_string_replace(name, "'", "", 0);
    g_auto(GStrv) words = g_strsplit_set(name->str, " ,.-*", -1);
    qsort((void *)words, g_strv_length(words), sizeof *words, compare_words);
    return g_strjoinv("", words);
}

int club_enrol(Club *club, const char *name) {
    g_autofree char *key = words_key(cell_unguarded(name));
    const int known = GPOINTER_TO_INT(g_hash_table_lookup(club->numbers, key));
    if (known) {
        return known - 1;
    }
    const Member member = {.name = keep(club, name), .key = keep(club, key)};
    g_array_append_val(club->members, member);
    g_hash_table_insert(club->numbers, (char *)member.key, GUINT_TO_POINTER(club->members->len));
    char *likeness = likeness_of_name(key);
    const char *twin = g_hash_table_lookup(club->likenesses, likeness);
    if (twin) {
        problem_set(
            problem_list_add(club->doubts), PROBLEM_SIMILAR_NAMES,
            "“%s” and “%s” are counted as two players; if they are one, spell the name one way",
            twin, member.name);
    }
    g_hash_table_insert(club->likenesses, likeness, (char *)member.name);
    return (int)club->members->len - 1;
}

static void leave_out(Club *club, const char *who, const char *file, const Problem *problem) {
    g_autofree char *name = g_path_get_basename(file);
    g_autofree char *line = g_strdup_printf(", line %d", problem->line);
    g_autofree char *text =
        g_strdup_printf("%s%s%s%s: %s", who, name, problem->line > 0 ? line : "", *who ? ")" : "",
                        problem->message);
    g_ptr_array_add(club->left_out, words_printable(text));
}

void club_leave_out(Club *club, const Problem *problem) {
    leave_out(club, "", problem->file ? problem->file : "A file", problem);
}

static int round_of(const Record *record) {
    for (guint i = 0; i < record->headers.notes->len; i++) {
        const Note *note = &g_array_index(record->headers.notes, Note, i);
        const char *digits = note->value + strcspn(note->value, G_CSET_DIGITS);
        int round = 0;
        if (g_ascii_strcasecmp(note->key, "Round") == 0 && words_read_count(&digits, &round)) {
            return round <= HIGHEST_ROUND ? round : 0;
        }
    }
    return 0;
}

static int merit(const Record *record, Player player) {
    const int half_points = record->winner == player ? 2 : record->winner == NOBODY;
    const int lead = game_kind_is_scored(record->kind)
                         ? record_score(record, player) - record_score(record, player_other(player))
                         : 0;
    return ((record->ending == ENDING_NONE ? -1 : half_points) * 10000 + lead) * 1000 +
           record->game->move_count;
}

/* A win before a draw, then the wider margin, then the longer game. */
static void keep_if_best(Member *member, const Record *record, Player player) {
    if (!member->best || merit(record, player) > merit(member->best, member->best_side)) {
        record_free(member->best);
        member->best = record_copy(record);
        member->best_side = player;
    }
}

static void seat(Club *club, Fixture *fixture, int side, const Record *record, Player player) {
    const int number = club_enrol(club, record_player_name(record, player));
    Member *member = &g_array_index(club->members, Member, number);
    member->is_unnamed |=
        !(player == PLAYER_FIRST ? record->headers.first : record->headers.second);
    fixture->meeting.players[side] = number;
    if (fixture_has_ended(fixture)) {
        const bool is_draw = record->winner == NOBODY && fixture->report.kind == REPORT_PLAYED;
        fixture->meeting.half_points[side] = record->winner == player ? 2 : is_draw;
        fixture->report.score[side] = record_score(record, player);
    }
    if (club->keeps_best && record_is_legal(record) && record->game->move_count > 0) {
        keep_if_best(member, record, player);
    }
}

static Fixture fixture_of(Club *club, const Record *record) {
    g_autofree char *result = record_result_text(record);
    Fixture fixture = {.meeting.players = {NO_OPPONENT, NO_OPPONENT},
                       .kind = record->game->rules.kind,
                       .round = round_of(record),
                       .result = keep(club, result),
                       .date = keep(club, record->headers.date),
                       .event = keep(club, record->headers.event)};
    if (record->ending == ENDING_REPORTED) {
        fixture.state = FIXTURE_REPORTED;
        fixture.report = record->report;
    } else if (record->ending != ENDING_NONE) {
        fixture.state = FIXTURE_CHECKED;
        fixture.report.has_score = game_kind_is_scored(fixture.kind);
    } else if (!record_is_unplayed(record)) {
        fixture.state = FIXTURE_UNFINISHED;
    }
    const Player first = record_is_bye(record, PLAYER_FIRST) ? PLAYER_SECOND : PLAYER_FIRST;
    seat(club, &fixture, 0, record, first);
    if (fixture.report.kind != REPORT_BYE) {
        seat(club, &fixture, 1, record, PLAYER_SECOND);
    }
    return fixture;
}

static bool is_row(const Fixture *fixture) {
    return fixture->round > 0 &&
           (fixture->state == FIXTURE_UNPLAYED || fixture->state == FIXTURE_REPORTED);
}

static bool may_agree(const char *first, const char *second) {
    return !first || !second || g_str_equal(first, second);
}

static bool may_be_one(const Fixture *a, const Fixture *b) {
    return (is_row(a) || is_row(b)) && !a->is_combined && a->kind == b->kind &&
           (a->round == b->round || !a->round || !b->round) && may_agree(a->date, b->date) &&
           may_agree(a->event, b->event);
}

static bool same_winner(const Fixture *a, const Fixture *b) {
    const bool is_turned = a->meeting.players[0] != b->meeting.players[0];
    return a->meeting.half_points[0] == b->meeting.half_points[is_turned];
}

/* The earlier fixture of these two players that this one may be another account of; or NULL. One
 * with the same sides is likelier, and then one with the same winner. */
static Fixture *other_account(const Club *club, const GArray *earlier, const Fixture *fixture) {
    Fixture *best = NULL;
    int best_fit = 0;
    for (guint i = earlier->len - MIN(earlier->len, MOST_REMATCHES_SEARCHED); i < earlier->len;
         i++) {
        Fixture *other = &g_array_index(club->fixtures, Fixture, g_array_index(earlier, guint, i));
        const int fit = 1 + 2 * (other->meeting.players[0] == fixture->meeting.players[0]) +
                        same_winner(other, fixture);
        if (may_be_one(other, fixture) && fit > best_fit) {
            best = other;
            best_fit = fit;
        }
    }
    return best;
}

static void doubt(Club *club, const Record *record, const Fixture *row, const char *trouble) {
    Problem *problem = problem_list_add(club->doubts);
    problem_set(problem, PROBLEM_DOUBTFUL_RESULT, "%s against %s, in %s %d, %s",
                club_member(club, row->meeting.players[0])->name,
                fixture_is_bye(row) ? "nobody" : club_member(club, row->meeting.players[1])->name,
                row->round ? "round" : "game", row->round ? row->round : record->index, trouble);
    problem_place(problem, record->file, 0, 0, NULL);
}

/* False when both must count. */
static bool combine(Club *club, Fixture *earlier, const Fixture *later, const Record *record) {
    static const int WEIGHTS[] = {
        [FIXTURE_UNFINISHED] = 1, [FIXTURE_REPORTED] = 2, [FIXTURE_CHECKED] = 3};
    const Fixture *row = is_row(earlier) ? earlier : later;
    if (earlier->state == FIXTURE_REPORTED && later->state == FIXTURE_REPORTED) {
        if (earlier->round == later->round) {
            doubt(club, record, row,
                  "is listed twice and counts twice; take one out, or give each its own Date");
        }
        return false;
    }
    if (fixture_has_ended(earlier) && fixture_has_ended(later) && !same_winner(earlier, later)) {
        doubt(
            club, record, row,
            "has one result in the table and another from its moves, which is the one that counts");
    }
    Fixture both = WEIGHTS[later->state] > WEIGHTS[earlier->state] ? *later : *earlier;
    both.round = row->round;
    both.date = earlier->date ? earlier->date : later->date;
    both.event = earlier->event ? earlier->event : later->event;
    both.is_combined = !is_row(earlier) || !is_row(later);
    *earlier = both;
    return true;
}

static bool is_name(const char *name) {
    return name && pattern_matches("(?i)^(?!\\W*(bye|nobody|none|n/a)\\W*$).*\\pL", name);
}

/* Or NULL. Moves need no names, and two players may both go by numbers. */
static const char *trouble_with_names(const Fixture *fixture, const Record *record) {
    const Headers *headers = &record->headers;
    const int *two = fixture->meeting.players;
    if (two[0] == two[1] && (fixture->round > 0 || fixture->state == FIXTURE_REPORTED)) {
        return "has one name on both sides; correct it, or give namesakes an initial";
    }
    if (record->game->move_count > 0 || fixture_is_bye(fixture)) {
        return NULL;
    }
    if (is_name(headers->first) != is_name(headers->second)) {
        return "seems to lack a name; write it in, or write \"bye\" for no opponent";
    }
    return !headers->first && !headers->second && headers->notes->len > 0 &&
                   !fixture_has_ended(fixture)
               ? "has only notes; head a table of results First,Second,Result"
               : NULL;
}

void club_add(Club *club, const Record *record) {
    if (!record_is_whole(record)) {
        g_autofree char *who =
            g_strdup_printf("%s against %s (game %d of ", record_player_name(record, PLAYER_FIRST),
                            record_player_name(record, PLAYER_SECOND), record->index);
        leave_out(club, who, record->file, &record->error);
        return;
    }
    const Fixture fixture = fixture_of(club, record);
    const int *two = fixture.meeting.players;
    const char *trouble = trouble_with_names(&fixture, record);
    if (trouble) {
        doubt(club, record, &fixture, trouble);
    }
    g_autofree char *couple = g_strdup_printf("%d %d", MIN(two[0], two[1]), MAX(two[0], two[1]));
    GArray *earlier = g_hash_table_lookup(club->by_couple, couple);
    if (!earlier) {
        earlier = g_array_new(FALSE, FALSE, sizeof(guint));
        g_hash_table_insert(club->by_couple, g_steal_pointer(&couple), earlier);
    }
    Fixture *other = other_account(club, earlier, &fixture);
    if (!other || !combine(club, other, &fixture, record)) {
        g_array_append_val(earlier, club->fixtures->len);
        g_array_append_val(club->fixtures, fixture);
    }
}
