#include "studio/class/rounds.h"

#include "engine/club/pairing.h"
#include "studio/action.h"
#include "studio/new_game.h"
#include "studio/setup.h"

/* It is held, so that the shelf keeps it until it is saved or dropped. */
static OpenGame *start_game(const RoomChange *change, const int pupils[2], Problem *problem) {
    const Classroom *room = change->draft;
    const bool has_computer = pupils[0] == THE_COMPUTER || pupils[1] == THE_COMPUTER;
    g_autoptr(json_t) body = json_copy(room->settings);
    json_object_update_new(
        body, json_pack("{ss ss ss si}", "first", classroom_name_of(room, pupils[0]), "second",
                        classroom_name_of(room, pupils[1]), "opponent",
                        COMPANY_NAMES[has_computer ? COMPANY_COMPUTER : COMPANY_LINK], "side",
                        pupils[0] == THE_COMPUTER ? PLAYER_SECOND : PLAYER_FIRST));
    g_auto(KeptGame) kept = {0};
    if (!setup_read(body, &kept, problem)) {
        return NULL;
    }
    kept.room = room->id;
    OpenGame *game = new_game_open(change->exchange->studio, &kept, problem);
    if (game) {
        shelf_hold(game);
    }
    return game;
}

bool rounds_set_board(RoomChange *change, json_t *settings, Problem *problem) {
    static const char *const OURS[] = {"first", "second",   "opponent",
                                       "side",  "practice", "rematch"};
    if (!json_is_object(settings)) {
        return problem_set(problem, PROBLEM_SYNTAX, "settings must be those of a new game");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(OURS); i++) {
        if (json_object_get(settings, OURS[i])) {
            return problem_set(problem, PROBLEM_SYNTAX, "a class has no setting \"%s\"", OURS[i]);
        }
    }
    json_decref(change->draft->settings);
    change->draft->settings = json_incref(settings);
    OpenGame *trial = start_game(change, (int[]){THE_COMPUTER, THE_COMPUTER}, problem);
    if (trial) {
        shelf_drop(trial);
    }
    return trial != NULL;
}

/* To the pairing, the computer is one more player after the pupils, and always absent. */
static int index_of(const Classroom *room, int pupil) {
    return pupil == THE_COMPUTER
               ? (int)room->pupils->len
               : (int)(classroom_pupil(room, pupil) - classroom_pupil_at(room, 0));
}

/* The pairing is told no scores. It would match them before it alternated sides, and on a small
 * board the side often settles the game. A game against the computer is a bye as well. */
static GArray *meetings_of(const Classroom *room) {
    GArray *meetings = g_array_new(false, false, sizeof(Meeting));
    for (guint i = 0; i < room->boards->len; i++) {
        const RoomBoard *board = classroom_board_at(room, i);
        const int first = index_of(room, board->pupils[0]);
        const int second = index_of(room, board->pupils[1]);
        const Meeting game_and_bye[] = {{.players = {first, second}},
                                        {.players = {MIN(first, second), NO_OPPONENT}}};
        g_array_append_vals(meetings, game_and_bye,
                            board_side_of(board, THE_COMPUTER) == NOBODY ? 1 : 2);
    }
    return meetings;
}

/* Against the computer, a pupil takes the side that they have had less, or else not had last. */
static bool is_due_to_start(const Classroom *room, int pupil) {
    int more_starts = 0;
    Player last = NOBODY;
    for (guint i = 0; i < room->boards->len; i++) {
        const Player side = board_side_of(classroom_board_at(room, i), pupil);
        more_starts += (side == PLAYER_FIRST) - (side == PLAYER_SECOND);
        last = side == NOBODY ? last : side;
    }
    return more_starts == 0 ? last != PLAYER_FIRST : more_starts < 0;
}

static bool seat_pair(RoomChange *change, const Pair *pair, Problem *problem) {
    Classroom *room = change->draft;
    const int first = classroom_pupil_at(room, (guint)pair->players[0])->number;
    RoomBoard board = {.round = room->round, .is_open = true};
    if (pair->players[1] == NO_OPPONENT) {
        board.pupils[is_due_to_start(room, first) ? 0 : 1] = first;
    } else {
        board.pupils[0] = first;
        board.pupils[1] = classroom_pupil_at(room, (guint)pair->players[1])->number;
    }
    OpenGame *game = start_game(change, board.pupils, problem);
    if (game) {
        board.game = game->kept.id;
        g_array_append_val(room->boards, board);
        g_ptr_array_add(change->new_games, game);
    }
    return game != NULL;
}

bool rounds_seat_waiting(RoomChange *change, Problem *problem) {
    const Classroom *room = change->draft;
    g_autofree bool *is_absent = g_new(bool, room->pupils->len + 1);
    is_absent[room->pupils->len] = true;
    guint waiting = 0;
    for (guint i = 0; i < room->pupils->len; i++) {
        is_absent[i] = !classroom_is_waiting(room, classroom_pupil_at(room, i));
        waiting += !is_absent[i];
    }
    if (waiting == 0) {
        return problem_set(problem, PROBLEM_USAGE, "nobody is waiting for a game");
    }
    if (room->boards->len + (waiting + 1) / 2 > MOST_ROOM_GAMES) {
        return problem_set(problem, PROBLEM_LIMIT,
                           "a class holds %d games at most, so download these and open another",
                           MOST_ROOM_GAMES);
    }
    g_autoptr(GArray) past = meetings_of(room);
    g_autoptr(GArray) pairs = pairing_next((int)room->pupils->len + 1, is_absent, past);
    bool is_seated = true;
    for (guint i = 0; is_seated && i < pairs->len; i++) {
        is_seated = seat_pair(change, &g_array_index(pairs, Pair, i), problem);
    }
    return is_seated;
}

bool rounds_pair(RoomChange *change, Problem *problem) {
    rounds_close(change, false);
    change->draft->round++;
    change->draft->is_playing = true;
    classroom_put_off_expiry(change->draft);
    return rounds_seat_waiting(change, problem);
}

static bool score_game(OpenGame *game, const Classroom *room G_GNUC_UNUSED,
                       const RoomBoard *board G_GNUC_UNUSED) {
    const Record *record = live_record(game->live);
    g_autoptr(json_t) end = json_pack("{sb}", "end", true);
    g_auto(Refusal) refusal = {0};
    const bool is_scored = record->ending == ENDING_NONE && !record_is_unplayed(record) &&
                           game_kind_is_scored(record->kind) &&
                           action_apply(game, &(Action){.kind = DO_END, .move = end},
                                        live_to_move(game->live), &refusal, NULL);
    game->kept.ply += is_scored;
    return is_scored;
}

void rounds_close(RoomChange *change, bool may_score) {
    change->draft->is_playing = false;
    change->touch = score_game;
    for (guint i = 0; i < change->draft->boards->len; i++) {
        RoomBoard *board = classroom_board_at(change->draft, i);
        if (board->is_open && may_score) {
            g_array_append_val(change->touched, i);
        }
        board->is_open = false;
    }
}

void rounds_withdraw(RoomChange *change, RoomPupil *pupil) {
    RoomBoard *board = classroom_open_board_of(change->draft, pupil->number);
    if (board && !result_is_final(rooms_result(change->open, board))) {
        board->is_open = false;
    }
    pupil->is_resting = true;
}

static bool rename_game(OpenGame *game, const Classroom *room, const RoomBoard *board) {
    bool is_renamed = false;
    for (Player side = PLAYER_FIRST; side <= PLAYER_SECOND; side++) {
        const char *name = classroom_name_of(room, board->pupils[side - PLAYER_FIRST]);
        is_renamed |= !g_str_equal(name, record_player_name(live_record(game->live), side)) &&
                      new_game_rename(game, side, name, NULL);
    }
    return is_renamed;
}

void rounds_rename(RoomChange *change, const RoomPupil *pupil) {
    change->touch = rename_game;
    for (guint i = 0; i < change->draft->boards->len; i++) {
        if (board_side_of(classroom_board_at(change->draft, i), pupil->number) != NOBODY) {
            g_array_append_val(change->touched, i);
        }
    }
}

void rounds_dismiss(RoomChange *change, RoomPupil *pupil) {
    Classroom *room = change->draft;
    rounds_withdraw(change, pupil);
    pupil->key = key_hash(NULL);
    for (guint i = 0; i < room->boards->len; i++) {
        if (board_side_of(classroom_board_at(room, i), pupil->number) != NOBODY) {
            return;
        }
    }
    g_array_remove_index(room->pupils, (guint)index_of(room, pupil->number));
}
