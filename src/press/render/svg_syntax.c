#include "press/render/svg_syntax.h"

#include "press/render/numbers.h"

#include <math.h>

void svg_append_text(GString *svg, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) allowed = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool forbidden = g_unichar_iscntrl(character) || character == 0xfffe || character == 0xffff;
        g_string_append_unichar(allowed, forbidden ? ' ' : character);
    }
    g_autofree char *escaped = g_markup_escape_text(allowed->str, -1);
    g_string_append(svg, escaped);
}

static void open_attribute(GString *svg, const char *name) {
    g_string_append_c(svg, ' ');
    g_string_append(svg, name);
    g_string_append(svg, "=\"");
}

void svg_text_attribute(GString *svg, const char *name, const char *text) {
    if (text) {
        open_attribute(svg, name);
        svg_append_text(svg, text);
        g_string_append_c(svg, '"');
    }
}

void svg_number_attribute(GString *svg, const char *name, double value, int decimals) {
    open_attribute(svg, name);
    number_append(svg, value, decimals);
    g_string_append_c(svg, '"');
}

void svg_colour_attributes(GString *svg, const char *name, const char *opacity_name,
                           Colour colour) {
    g_string_append_printf(svg, " %s=\"#%02lx%02lx%02lx\"", name, lround(colour.red * 255),
                           lround(colour.green * 255), lround(colour.blue * 255));
    if (colour.alpha < 1) {
        svg_number_attribute(svg, opacity_name, colour.alpha, 3);
    }
}

void svg_transform_attribute(GString *svg, Transform transform) {
    Vec axis = transform.axis;
    g_string_append(svg, " transform=\"matrix(");
    number_append_list(svg, (const double[]){axis.x, axis.y, -axis.y, axis.x}, 4, 7);
    g_string_append_c(svg, ' ');
    number_append_list(svg, (const double[]){transform.offset.x, transform.offset.y}, 2, 4);
    g_string_append(svg, ")\"");
}

void svg_pen_attributes(GString *svg, Pen pen, int decimals) {
    svg_number_attribute(svg, "stroke-width", pen.width, decimals);
    if (pen.flat_ends) {
        g_string_append(svg, " stroke-linecap=\"butt\"");
    }
    if (pen.gap > 0) {
        open_attribute(svg, "stroke-dasharray");
        number_append_list(svg, (const double[]){pen.dash, pen.gap}, 2, decimals);
        g_string_append_c(svg, '"');
    }
}

/* Each point is given from the one before. Both are rounded first, so errors never add up. */
typedef struct {
    GString *svg;
    double scale;
    int decimals;
    gint64 x, y;    /* the current point, in steps */
    char command;   /* what more numbers would mean */
    bool in_number; /* the text ends with one... */
    bool has_point; /* ...that has a decimal point */
} PathWriter;

static void write_command(PathWriter *writer, char command) {
    if (command != writer->command || command == 'm') {
        g_string_append_c(writer->svg, command);
        writer->in_number = false;
    }
    writer->command = command;
}

static void write_steps(PathWriter *writer, gint64 steps) {
    gint64 one = number_steps(1, writer->decimals);
    bool stands_apart = steps < 0 || (writer->has_point && steps > 0 && steps < one);
    if (writer->in_number && !stands_apart) {
        g_string_append_c(writer->svg, ' ');
    }
    number_append_steps(writer->svg, steps, writer->decimals);
    writer->in_number = true;
    writer->has_point = steps % one != 0;
}

static gint64 steps_of(const PathWriter *writer, double length) {
    return number_steps(length * writer->scale, writer->decimals);
}

static void write_point(PathWriter *writer, Vec point) {
    write_steps(writer, steps_of(writer, point.x) - writer->x);
    write_steps(writer, steps_of(writer, point.y) - writer->y);
}

void svg_path_attribute(GString *svg, const Path *path, double scale, int decimals) {
    static const char COMMANDS[] = {
        [STEP_MOVE] = 'm', [STEP_LINE] = 'l', [STEP_CURVE] = 'c', [STEP_CLOSE] = 'z'};
    PathWriter writer = {.svg = svg, .scale = scale, .decimals = decimals};
    int count = 0;
    const PathStep *steps = path_steps(path, &count);
    open_attribute(svg, "d");
    for (int i = 0; i < count; i++) {
        write_command(&writer, COMMANDS[steps[i].kind]);
        if (steps[i].kind == STEP_CURVE) {
            write_point(&writer, steps[i].handles[0]);
            write_point(&writer, steps[i].handles[1]);
        }
        if (steps[i].kind != STEP_CLOSE) {
            write_point(&writer, steps[i].to);
        }
        writer.x = steps_of(&writer, steps[i].to.x);
        writer.y = steps_of(&writer, steps[i].to.y);
    }
    g_string_append_c(svg, '"');
}

void svg_append_gradient(GString *svg, const Paint *paint, int decimals) {
    g_string_append(svg, " gradientUnits=\"userSpaceOnUse\"");
    svg_number_attribute(svg, "fx", paint->from.x, decimals);
    svg_number_attribute(svg, "fy", paint->from.y, decimals);
    svg_number_attribute(svg, "cx", paint->to.x, decimals);
    svg_number_attribute(svg, "cy", paint->to.y, decimals);
    svg_number_attribute(svg, "r", paint->radius, decimals);
    g_string_append_c(svg, '>');
    for (int i = 0; i < paint->stop_count; i++) {
        g_string_append(svg, "<stop");
        svg_number_attribute(svg, "offset", paint->stops[i].offset, 4);
        svg_colour_attributes(svg, "stop-color", "stop-opacity", paint->stops[i].colour);
        g_string_append(svg, "/>");
    }
    g_string_append(svg, "</radialGradient>\n");
}
