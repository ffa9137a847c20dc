/* Jobs that tell the page what a file says, so that a person can check it. */
#include "studio/print/jobs.h"

#include "engine/layout/layout.h"
#include "engine/roster/roster.h"
#include "make/game_stream.h"
#include "print/figure/position.h"
#include "print/screen.h"

#define LEAST_FIGURE_MM 90.0

static Source *read_part(const Order *order, const char *name, Docket *docket, Problem *problem) {
    const FormPart *part = order_part(order, name);
    if (!part) {
        problem_set(problem, PROBLEM_USAGE, "the form needs a field called \"%s\"", name);
        return NULL;
    }
    Source *source = order_source(order, part, problem);
    if (source) {
        docket_add_all(docket, "warnings", source->doubts);
    }
    return source;
}

static void read_text(const Order *order, Docket *docket, Problem *problem) {
    g_autoptr(Source) source = read_part(order, "file", docket, problem);
    if (source) {
        docket_set(docket, "text", json_string(source->text));
    }
}

static void read_roster(const Order *order, Docket *docket, Problem *problem) {
    const FormPart *columns = order_part(order, "name-columns");
    g_autoptr(Source) source = read_part(order, "roster", docket, problem);
    g_autofree char *asked = columns ? g_utf8_make_valid(columns->value->str, -1) : NULL;
    g_autoptr(Roster) roster = source ? roster_read(source, asked, problem) : NULL;
    if (!roster) {
        return;
    }
    json_t *pupils = json_array();
    for (guint i = 0; i < roster->pupils->len; i++) {
        const Pupil *pupil = roster_pupil(roster, i);
        json_array_append_new(pupils,
                              json_pack("{ss ss ss si}", "name", pupil->name, "level", pupil->level,
                                        "class", pupil->class_name, "line", pupil->line));
    }
    json_t *names = json_array();
    for (guint i = 0; i < roster->columns->len; i++) {
        json_array_append_new(names, json_string(roster->columns->pdata[i]));
    }
    docket_set(docket, "pupils", pupils);
    docket_set(docket, "columns", names);
    docket_set(docket, "passed_over", json_array());
    docket_add_all(docket, "passed_over", roster->passed_over);
    docket_add_all(docket, "warnings", roster->doubts);
}

static json_t *keypad_json(const Game *game) {
    const Screen *screen = game_look(game->rules.kind)->screen;
    json_t *names = json_array();
    for (VertexId vertex = 0; vertex < game->map->vertex_count; vertex++) {
        g_autofree char *name = screen->vertex_name(game, vertex);
        if (name) {
            json_array_append_new(names, json_string(name));
        }
    }
    json_t *signs = json_array();
    g_autofree char *next = g_strdup_printf("%d", (int)json_array_size(names) + 1);
    for (const KeypadSign *sign = screen->keypad.signs; sign->typed; sign++) {
        g_autoptr(GString) typed = g_string_new(sign->typed);
        g_string_replace(typed, "#", next, 1);
        json_array_append_new(signs,
                              json_pack("{ss ss}", "typed", typed->str, "meaning", sign->meaning));
    }
    return json_pack("{ss ss so so}", "guide", screen->keypad.guide, "after_name",
                     screen->keypad.after_name, "names", names, "signs", signs);
}

static Record *record_to_show(const Request *request, Problem *problem) {
    g_autoptr(GameStream) stream = game_stream_new(request, false);
    Record *record = NULL;
    for (BatchGame *game; (!record || record_is_legal(record)) && (game = game_stream_next(stream));
         batch_game_free(game)) {
        g_clear_pointer(&record, record_free);
        record = game->transcript ? record_replay(game->transcript) : NULL;
        problem_copy(problem, record ? &record->error : &game->problem);
    }
    return record;
}

static void show_position(const Order *order, Docket *docket, Problem *problem) {
    g_autoptr(Request) request = order_request(order, order_recipe("check"), problem);
    g_autoptr(Record) record = request ? record_to_show(request, problem) : NULL;
    if (!record || !record->game) {
        return;
    }
    const Game *game = record->game;
    g_autofree char *result = record_result_text(record);
    docket_set(docket, "result", json_string(result));
    docket_set(docket, "is_over", json_boolean(record->ending != ENDING_NONE));
    docket_set(docket, "moves", json_integer(game->move_count));
    docket_set(docket, "to_move", json_integer(game_to_move(game)));
    docket_set(docket, "player", json_string(record_player_name(record, game_to_move(game))));
    docket_set(docket, "keypad", keypad_json(game));
    docket_add_all(docket, "warnings", record->warnings);
    g_autoptr(Drawing) drawing = layout_record(record, NULL, NULL);
    if (!drawing) {
        return;
    }
    PositionStyle style =
        position_style_for(record, MAX(LEAST_FIGURE_MM, position_comfortable_mm(game, drawing)));
    style.lives = true;
    style.move_numbers = false;
    style.refusal = record_is_whole(record) ? NULL : &record->refusal;
    style.shade_owned = !style.refusal || !style.refusal->regions;
    style.emphasised_move =
        style.refusal || !record_has_history(record) ? -1 : game->move_count - 1;
    g_autoptr(Scene) figure = position_figure(game, drawing, &style);
    const RenderOptions render = render_defaults(FORMAT_SVG);
    docket_send_scene(docket, figure, &render, NULL);
}

static void run_text(GBytes *input, JobLine *line) {
    docket_run(input, line, read_text);
}

static void run_roster(GBytes *input, JobLine *line) {
    docket_run(input, line, read_roster);
}

static void run_position(GBytes *input, JobLine *line) {
    docket_run(input, line, show_position);
}

const JobKind TEXT_JOB = {"text", LANE_PREVIEWS, 20, 512, 8 << 20, run_text};
const JobKind ROSTER_JOB = {"roster", LANE_PREVIEWS, 20, 512, 8 << 20, run_roster};
const JobKind POSITION_JOB = {"position", LANE_PREVIEWS, 60, 2048, 16 << 20, run_position};
