/* Which glass each pane is cut from. */
#include "print/glass/window.h"

/* Whether each face touches each other, row by row. */
static bool *find_neighbours(const PlanarMap *map) {
    int count = map->face_count;
    bool *touch = g_new0(bool, (gsize)(count * count));
    for (DartId dart = 0; dart < 2 * map->edge_count; dart++) {
        FaceId face = planar_face(map, dart), other = planar_face(map, dart_twin(dart));
        touch[face * count + other] = face != other;
    }
    return touch;
}

/* Sets aside the face with fewest neighbours, again and again. A planar map always has one with
 * five or fewer, so taken in the reverse order no face finds more than five glasses in use. */
static FaceId *glazing_order(const bool *touch, int count, FaceId outside) {
    FaceId *order = g_new0(FaceId, (gsize)count);
    g_autofree int *degree = g_new0(int, (gsize)count);
    for (int i = 0; i < count * count; i++) {
        degree[i / count] += touch[i];
    }
    degree[outside] = G_MAXINT / 2;
    for (int place = count - 1; place >= 0; place--) {
        FaceId fewest = 0;
        for (FaceId face = 1; face < count; face++) {
            fewest = degree[face] < degree[fewest] ? face : fewest;
        }
        order[place] = fewest;
        degree[fewest] = G_MAXINT;
        for (FaceId face = 0; face < count; face++) {
            degree[face] -= touch[fewest * count + face];
        }
    }
    return order;
}

/* Prefers glass unlike any next to it, and glass of which the window has little so far. */
static double merit(const Window *window, const bool *touch, FaceId face, const Glass *glass) {
    const GlassField *field = window->field;
    int count = window->game->map->face_count;
    double contrast = 0.22, used = 0;
    for (FaceId other = 0; other < count; other++) {
        const Glass *theirs = window->panes[other].glass;
        bool touches = touch[face * count + other];
        if (theirs == glass) {
            used += touches
                        ? 100
                        : (double)field->patches[other].cell_count / (field->side * field->side);
        } else if (theirs && touches) {
            contrast =
                fmin(contrast, tint_distance(glass_colour(glass, 0.5), glass_colour(theirs, 0.5)));
        }
    }
    return contrast - used;
}

/* Hair-thin panes of every colour would blend to grey, so they keep to a hue that changes slowly
 * from the middle of the window outwards. */
static double banding(const Window *window, FaceId face, const GlassSet *set, const Glass *glass) {
    const GlassField *field = window->field;
    if (field->patches[face].clearance > 0.3 || set->count < THEME_LEAST_REGION_GLASSES) {
        return 0;
    }
    int band = (int)(vec_length(field->patches[face].heart) / 6.5);
    const Glass *wanted = &set->glasses[band % set->count];
    return -10 * tint_distance(glass_colour(glass, 0.5), glass_colour(wanted, 0.5));
}

static const GlassSet *glass_set(const Window *window, Player owner) {
    return !window->subject->region_owner ? &window->theme->regions
           : owner == NOBODY              ? &window->theme->unowned
                                          : &window_look(window, owner)->glass;
}

/* How much this window wants one of a set's glasses. The seed picks a palette of the regions'
 * glass, which is left only when neighbours could not otherwise differ, and one glass of any other
 * set to do without. */
static double favour(const Window *window, const GlassSet *set, int index, bool is_outside) {
    const Theme *theme = window->theme;
    Random random = window_random(window, STREAM_CHOICE, -1 - (set == &theme->players[1].glass));
    if (set != &theme->regions) {
        return set->count > 2 && random_below(&random, set->count) == index ? -0.25 : 0;
    }
    if (theme->palette_count == 0) {
        return is_outside && index == 0 ? 1000 : -0.008 * index;
    }
    const GlassPalette *palette = &theme->palettes[random_below(&random, theme->palette_count)];
    for (int i = 0; i < palette->count; i++) {
        if (palette->glasses[i] == index) {
            return is_outside && i == 0 ? 1000 : -0.025 * i;
        }
    }
    return -2;
}

/* The players' panes are painted differently, which also helps to tell them apart. */
static Ornament ornament_for(const Window *window, FaceId face, Player owner, int glass_index) {
    const Theme *theme = window->theme;
    const Patch *patch = &window->field->patches[face];
    const Pattern pattern = window->panes[face].pattern;
    const double area = patch->cell_count * window->field->cell_units * window->field->cell_units;
    if (theme->glass.paint == 0 || !theme_is_shaded(theme) || patch->clearance < 4 || area < 340 ||
        (theme->glass.hatching > 0 && pattern != PATTERN_NONE)) {
        return ORNAMENT_NONE;
    }
    bool is_diaper = window->subject->region_owner
                         ? owner == PLAYER_FIRST && (patch->clearance < 12 || glass_index == 0)
                         : glass_index % 2 == 1 && patch->clearance < 12;
    return is_diaper ? ORNAMENT_DIAPER : ORNAMENT_FOLIAGE;
}

void choose_glass(Window *window, FaceId outside) {
    const Subject *subject = window->subject;
    int count = window->game->map->face_count;
    g_autofree bool *touch = find_neighbours(window->game->map);
    g_autofree FaceId *order = glazing_order(touch, count, outside);
    for (int place = 0; place < count; place++) {
        FaceId face = order[place];
        if (face == outside && subject->has_rim) {
            continue;
        }
        Player owner = subject->region_owner ? subject->region_owner(window->game, face) : NOBODY;
        const GlassSet *set = glass_set(window, owner);
        Random random = window_random(window, STREAM_CHOICE, face);
        double best = -INFINITY;
        int chosen = 0;
        for (int i = 0; i < set->count; i++) {
            const Glass *glass = &set->glasses[i];
            double score = merit(window, touch, face, glass) + random_between(&random, 0, 0.06) +
                           favour(window, set, i, face == outside) +
                           banding(window, face, set, glass);
            if (score > best) {
                best = score;
                chosen = i;
            }
        }
        window->panes[face] = (Pane){
            &set->glasses[chosen], owner,
            subject->region_owner ? window_owner_pattern(owner) : (Pattern)chosen, ORNAMENT_NONE};
        window->panes[face].ornament = ornament_for(window, face, owner, chosen);
    }
}
