#include "support/snapshot.h"

#include "engine/layout/layout.h"
#include "games/lacuna/look/scan/circle.h"
#include "press/render/render.h"
#include "scan/tally.h"

enum { PX_PER_MM = 6 };

static Pixmap *pixels_of(Scene *scene) {
    g_autoptr(Pages) pages = pages_new("");
    pages_add(pages, scene);
    RenderOptions options = render_defaults(FORMAT_JPEG);
    options.dpi = PX_PER_MM * MM_PER_INCH;
    GString *file = g_string_new(NULL);
    g_autoptr(Output) output = output_to_memory(file);
    render_pages(pages, &options, output, NULL, NULL);
    output_commit(output, NULL);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(file);
    return pixmap_load(bytes, NULL);
}

typedef struct {
    Scene *page;
    const Warp *board;
    const Handwriting *hand;
} Writer;

static Vec on_page(const Writer *writer, Vec units) {
    return vec_scale(vec_add(warp_to_photo(writer->board, units), (Vec){0.5, 0.5}),
                     1.0 / PX_PER_MM);
}

/* The hand bends the whole board alike, so lines come close but never cross. */
static Vec by_hand(const Writer *writer, Point point) {
    Vec at = {coord_units(point.x) - 50, coord_units(point.y) - 50};
    const double half_chord = sqrt(fmax(1e-6, 2500 - at.y * at.y));
    const double inside = fmax(0, 1 - vec_dot(at, at) / 2500);
    at.x -= writer->hand->crowding * half_chord * sin(G_PI * at.x / half_chord) / G_PI;
    at = vec_step(at, (Vec){sin(at.y / 2.3), sin(at.x / 1.9)}, 0.35 * sqrt(inside));
    return on_page(writer, vec_add(at, (Vec){50, 50}));
}

static void write_path(const Writer *writer, Path *path, Player player, bool dashed) {
    const Colour ink =
        colour_with_alpha(colour_hex(writer->hand->pens[player == PLAYER_SECOND]), 0.85);
    scene_stroke(writer->page, path, paint_solid(ink),
                 (Pen){writer->hand->pen_mm, dashed ? 2.2 : 0, dashed ? 1.9 : 0, false});
}

static void scribble(const Writer *writer, Vec from, Vec to, double half_height, int strokes,
                     Player player) {
    g_autoptr(Path) path = path_new();
    const Vec up = vec_quarter_turn(vec_unit(vec_minus(to, from)));
    path_move(path, from);
    for (int i = 1; i <= strokes; i++) {
        const double height = half_height * sqrt(sin(G_PI * i / (strokes + 0.1)));
        path_line(path,
                  vec_step(vec_mix(from, to, (double)i / strokes), up, i % 2 ? height : -height));
    }
    write_path(writer, path, player, false);
}

/* A ring stops short of closing, and a dot is a zigzag. Returns its radius. */
static double write_node(const Writer *writer, Vec at, Player player, int index) {
    const double radius = 1.3 + 0.2 * (index % 3);
    if (player == PLAYER_SECOND && writer->hand->hollow) {
        g_autoptr(Path) ring = path_new();
        path_arc(ring, at, radius + 0.2, index, index + 5.7);
        write_path(writer, ring, player, false);
        return radius + 0.2;
    }
    if (player == PLAYER_SECOND && writer->hand->adds_rings) {
        g_autoptr(Path) ring = path_new();
        path_circle(ring, at, radius + 1.5);
        write_path(writer, ring, player, false);
    }
    const Vec across = {radius * cos(index), radius * sin(index)};
    scribble(writer, vec_minus(at, across), vec_add(at, across), radius, 11, player);
    return radius;
}

static void write_strand(const Writer *writer, const Polyline *line, double clear, Player player) {
    g_autoptr(Path) path = path_new();
    const Vec node = by_hand(writer, line->points[0]);
    bool has_begun = false;
    for (int step = 0; step <= 8 * (line->count - 1); step++) {
        const Segment segment = polyline_segment(line, MIN(step / 8, line->count - 2));
        const Vec at =
            by_hand(writer, segment_point_at(segment, step / 8.0 - MIN(step / 8, line->count - 2)));
        if (has_begun || vec_distance(at, node) > clear) {
            (has_begun ? path_line : path_move)(path, at);
            has_begun = true;
        }
    }
    write_path(writer, path, player, player == PLAYER_SECOND && writer->hand->dashed);
}

static void cross_out_a_strand(const Writer *writer, Point node) {
    const Vec from = by_hand(writer, node);
    const Vec way = vec_quarter_turn(vec_unit(vec_minus(on_page(writer, (Vec){50, 50}), from)));
    g_autoptr(Path) path = path_new();
    path_move(path, from);
    path_line(path, vec_step(from, way, 20));
    write_path(writer, path, PLAYER_FIRST, false);
    scribble(writer, vec_step(from, way, 5), vec_step(from, way, 19), 2, 9, PLAYER_FIRST);
}

/* It joins the circle to the border. */
static void lay_pencil_down(const Writer *writer) {
    g_autoptr(Path) path = path_new();
    path_move(path, on_page(writer, (Vec){99.4, 62.6}));
    path_line(path, on_page(writer, (Vec){125, 85}));
    scene_stroke(writer->page, path, paint_solid(colour_hex(0x803020)), (Pen){.width = 3});
}

/* A node with one strand, which was given up. */
static void write_false_start(const Writer *writer, Vec at) {
    const Vec node = on_page(writer, at);
    const Vec out = vec_unit(vec_minus(node, on_page(writer, (Vec){50, 50})));
    write_node(writer, node, PLAYER_FIRST, 0);
    scribble(writer, node, on_page(writer, vec_step((Vec){50, 50}, out, 50)), 0, 1, PLAYER_FIRST);
}

static void write_game(const Writer *writer, const Game *game) {
    g_autoptr(Drawing) drawing = layout_game(game, NULL);
    for (int index = 0, strands = 0; index < game->move_count; index++) {
        const Move *move = &game->moves[index];
        const double radius = write_node(writer, by_hand(writer, drawing->vertices[move->vertex]),
                                         move->player, index);
        for (EdgeId edge = move->first_edge; edge < move->first_edge + move->edge_count; edge++) {
            if (strands++ >= writer->hand->strands_left_out) {
                write_strand(writer, &drawing->edges[edge], radius + (edge % 4 == 0), move->player);
            }
        }
    }
    if (writer->hand->crosses_out) {
        cross_out_a_strand(writer, drawing->vertices[game->moves[0].vertex]);
    }
    if (writer->hand->false_start.x > 0) {
        write_false_start(writer, writer->hand->false_start);
    }
    if (writer->hand->leaves_pencil) {
        lay_pencil_down(writer);
    }
    for (int side = 0; side < 2 && writer->hand->signs; side++) {
        scribble(writer, on_page(writer, (Vec){2 + 82 * side, -0.6}),
                 on_page(writer, (Vec){16 + 82 * side, -0.8}), 1.8, 14,
                 side ? PLAYER_SECOND : PLAYER_FIRST);
    }
}

static void cross_off(const Writer *writer, const Game *game, const GArray *boxes) {
    TokenBag spent = {0};
    for (int index = 0; index < game->move_count; index++) {
        const int value = game->moves[index].edge_count;
        int box = spent.count[value]++;
        for (int lower = 0; lower < value; lower++) {
            box += game->rules.tokens.count[lower];
        }
        g_assert(box < (int)boxes->len);
        const Vec centre = on_page(writer, g_array_index(boxes, SeenBox, box).centre);
        scribble(writer, vec_add(centre, (Vec){-3, 3}), vec_add(centre, (Vec){3.2, -3.2}), 0.2, 3,
                 game->moves[index].player);
    }
}

/* From the pixels of the picture to those of the page. */
static Warp aim(const Camera *camera, Vec page, Vec picture) {
    const double turn = camera->turn_degrees * G_PI / 180, tilt = camera->tilt_degrees * G_PI / 180;
    WarpPin pins[4];
    double zoom = INFINITY;
    for (int i = 0; i < 4; i++) {
        pins[i].sheet = (Vec){page.x * (i % 2), page.y * (i > 1)};
        const Vec flat = vec_step(pins[i].sheet, page, -0.5);
        const Vec at = vec_step(vec_scale(flat, cos(turn)), vec_quarter_turn(flat), sin(turn));
        pins[i].photo =
            vec_scale((Vec){at.x, at.y * cos(tilt)}, 1 / (1.3 * page.y - at.y * sin(tilt)));
        zoom = fmin(zoom, 0.49 * fmin(picture.x / fabs(pins[i].photo.x),
                                      picture.y / fabs(pins[i].photo.y)));
    }
    for (int i = 0; i < 4; i++) {
        pins[i] = (WarpPin){vec_step(vec_scale(picture, 0.5), pins[i].photo, zoom), pins[i].sheet};
    }
    Warp back;
    warp_fit(&back, pins, 4);
    return back;
}

/* A warm lamp, a shadow with a slanting edge, and a sensor's grain. */
static void light(Pixmap *picture, double shadow) {
    static const double LAMP[] = {0.9, 0.84, 0.72};
    guint32 grain = 1;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            const double lit = 1 - shadow * clamp_share((x + 0.6 * y) / picture->width * 30 - 25);
            uint8_t *pixel = picture->rgb + pixmap_offset(picture, x, y);
            grain = grain * 1664525 + 1013904223;
            for (int i = 0; i < 3; i++) {
                pixel[i] = (uint8_t)(pixel[i] * lit * LAMP[i] + (grain >> 29) + 8);
            }
        }
    }
}

static GBytes *photograph(Scene *page, const Camera *camera, Warp *board) {
    g_autoptr(Pixmap) sheet = pixels_of(page);
    const bool is_wide =
        (fabs(sin(camera->turn_degrees * G_PI / 180)) > 0.7) != (sheet->width > sheet->height);
    const int width = is_wide ? camera->long_side_px : camera->long_side_px * 3 / 4;
    const int height = is_wide ? camera->long_side_px * 3 / 4 : camera->long_side_px;
    const Warp back = aim(camera, (Vec){sheet->width, sheet->height}, (Vec){width, height});
    g_autoptr(Pixmap) picture = warp_pixmap(&back, sheet, (Vec){0, 0}, 1, width, height);
    light(picture, camera->shadow);
    WarpPin pins[4];
    for (int i = 0; i < 4 && board; i++) {
        pins[i].sheet = (Vec){BOARD_UNITS * (i % 2), BOARD_UNITS * (i > 1)};
        pins[i].photo = warp_to_sheet(&back, warp_to_photo(board, pins[i].sheet));
    }
    if (board) {
        warp_fit(board, pins, 4);
    }
    g_autoptr(Bitmap) bitmap = bitmap_of_rgb(picture->rgb, width, height);
    return bitmap_encode(bitmap);
}

/* The circles and the tally are found on the clean page as a photo's are. Its A is at the top. */
GBytes *snapshot_take(const Snapshot *snapshot, const Record *const *games, int count,
                      Warp *first) {
    g_autoptr(Pages) blank =
        board_pages(&games[0]->game->rules, snapshot->paper, &snapshot->board, NULL);
    g_autoptr(Pixmap) clean = pixels_of(blank->scenes->pdata[0]);
    g_autoptr(Plane) darkness = inks_darkness(clean);
    g_autoptr(GArray) circles = circles_find(darkness, &(int){0});
    g_autoptr(Scene) page = scene_new(snapshot->paper.width_mm, snapshot->paper.height_mm);
    scene_place(page, blank->scenes->pdata[0], (Vec){0, 0}, 1);
    g_assert((int)circles->len >= count);
    for (int i = 0; i < count; i++) {
        const SeenCircle *circle = &g_array_index(circles, SeenCircle, i);
        const Writer writer = {page, &circle->warp, &snapshot->hand};
        const Vec up = vec_minus(on_page(&writer, (Vec){50, 0}), on_page(&writer, (Vec){50, 100}));
        g_assert(up.y < 0 && fabs(up.x) < 1);
        write_game(&writer, games[i]->game);
        if (snapshot->hand.tallies) {
            g_autoptr(GArray) boxes =
                tally_find(clean, &circle->warp, (Rect){-24, 103, 148, 42}, circle->mm_per_unit);
            cross_off(&writer, games[i]->game, boxes);
        }
    }
    Warp board = g_array_index(circles, SeenCircle, 0).warp;
    GBytes *photo = photograph(page, &snapshot->camera, &board);
    if (first) {
        *first = board;
    }
    return photo;
}

GBytes *snapshot_of_page(Scene *page, const Camera *camera) {
    return photograph(page, camera, NULL);
}
