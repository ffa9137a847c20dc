#include "studio/print/docket.h"

enum { MOST_MESSAGES = 100, LONGEST_EXCERPT_BYTES = 400 };

static json_t *valid_text(const char *text) {
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return json_string(valid);
}

static json_t *counted(int number) {
    return number > 0 ? json_integer(number) : NULL;
}

static json_t *problem_json(const Problem *problem) {
    const bool is_brief = problem->excerpt && strlen(problem->excerpt) <= LONGEST_EXCERPT_BYTES;
    return json_pack("{ss so so* so* so* so* so* so*}", "code", problem_code_name(problem->code),
                     "message", valid_text(problem->message), "file", valid_text(problem->file),
                     "line", counted(problem->line), "column", counted(problem->column), "excerpt",
                     is_brief ? valid_text(problem->excerpt) : NULL, "path",
                     valid_text(problem->path), "move", counted(problem->move));
}

void docket_add(Docket *docket, const char *list, const Problem *problem) {
    json_t *messages = json_object_get(docket->json, list);
    g_autoptr(json_t) message = problem_json(problem);
    bool is_news = json_array_size(messages) < MOST_MESSAGES;
    for (size_t i = 0; is_news && i < json_array_size(messages); i++) {
        is_news = !json_equal(message, json_array_get(messages, i));
    }
    if (is_news) {
        json_array_append(messages, message);
    }
}

void docket_add_all(Docket *docket, const char *list, const GArray *problems) {
    for (guint i = 0; i < problems->len; i++) {
        docket_add(docket, list, &g_array_index(problems, Problem, i));
    }
}

void docket_set(Docket *docket, const char *key, json_t *value) {
    json_object_set_new(docket->json, key, value);
}

static void hear_warning(const Sink *sink, const Problem *problem) {
    docket_add(sink->context, "warnings", problem);
}

static void hear_error(const Sink *sink, const Problem *problem) {
    docket_add(sink->context, "errors", problem);
}

Sink docket_sink(Docket *docket, SinkPlace place) {
    return (Sink){.place = place, .warning = hear_warning, .error = hear_error, .context = docket};
}

void docket_send_file(Docket *docket, const char *media_type, const void *bytes, size_t size) {
    docket_set(docket, "type", json_string(media_type));
    job_send(docket->line, TAG_FILE, bytes, size);
}

void docket_send_scene(Docket *docket, Scene *scene, const RenderOptions *render,
                       Problem *problem) {
    static const FileType TYPES[] = {[FORMAT_PNG] = FILE_PNG,
                                     [FORMAT_SVG] = FILE_SVG,
                                     [FORMAT_PDF] = FILE_PDF,
                                     [FORMAT_JPEG] = FILE_JPEG,
                                     [FORMAT_WEBP] = FILE_WEBP};
    g_autoptr(Pages) page = pages_new("Preview");
    pages_add(page, scene);
    g_autoptr(GString) bytes = g_string_new(NULL);
    g_autoptr(Output) output = output_to_memory(bytes);
    g_autoptr(GArray) warnings = problem_list_new();
    if (render_pages(page, render, output, warnings, problem)) {
        docket_add_all(docket, "warnings", warnings);
        docket_send_file(docket, media_type_of(TYPES[render->format]), bytes->str, bytes->len);
    }
}

void docket_run(GBytes *input, JobLine *line,
                void (*work)(const Order *order, Docket *docket, Problem *problem)) {
    g_auto(Order) order = order_unpack(input);
    g_auto(Problem) problem = {0};
    Docket docket = {line, json_pack("{s[]s[]}", "errors", "warnings"), NULL};
    work(&order, &docket, &problem);
    if (problem.code != PROBLEM_NONE) {
        docket_add(&docket, "errors", &problem);
    }
    g_autofree char *text = json_take_line(docket.json);
    job_send(line, TAG_DOCKET, text, strlen(text));
}

const char *media_type_of(FileType type) {
    static const char *const TYPES[FILE_TYPES] = {[FILE_PDF] = "application/pdf",
                                                  [FILE_PNG] = "image/png",
                                                  [FILE_JPEG] = "image/jpeg",
                                                  [FILE_WEBP] = "image/webp",
                                                  [FILE_SVG] = "image/svg+xml",
                                                  [FILE_CSV] = "text/csv; charset=utf-8",
                                                  [FILE_JSON] = "application/json",
                                                  [FILE_TEXT] = "text/plain; charset=utf-8",
                                                  [FILE_MARKDOWN] = "text/markdown; charset=utf-8",
                                                  [FILE_INI] = "text/plain; charset=utf-8",
                                                  [FILE_HTML] = "text/html; charset=utf-8"};
    return TYPES[type];
}
