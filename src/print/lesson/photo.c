/* `::: picture`: a teacher's own PNG or JPEG. */
#include "print/lesson/reading.h"

enum { MOST_PICTURES = 20, USUAL_WIDTH_MM = 80 };

/* The key under which the handout notes the name that the picture sent with it stands for. */
#define SENT "/"

/* A file beside the lesson; or else the one that came with the request, which can stand for one. */
static Bitmap *find_picture(const Handout *handout, const Directive *directive, const char *name,
                            Problem *problem) {
    g_autofree char *path = NULL;
    if (!directive_file_beside(directive, name, &path, problem)) {
        return NULL;
    }
    if (path) {
        g_autoptr(GBytes) bytes = bitmap_file_bytes(path, problem);
        return bytes ? bitmap_decode(path, bytes, LESSON_PICTURE_PX, problem) : NULL;
    }
    Bitmap *sent = handout->options.picture;
    if (sent && g_hash_table_insert(handout->pictures, g_strdup(SENT), bitmap_ref(sent))) {
        return bitmap_ref(sent);
    }
    problem_set(problem, PROBLEM_SYNTAX, "there is no picture \"%s\" with this lesson; %s", name,
                sent ? "⟦picture⟧ can stand for only one" : "give it as ⟦picture⟧");
    return NULL;
}

static Bitmap *picture_named(const Handout *handout, const Directive *directive, const char *name,
                             Problem *problem) {
    Bitmap *known = g_str_equal(name, SENT) ? NULL : g_hash_table_lookup(handout->pictures, name);
    if (known) {
        return known;
    }
    if (g_hash_table_size(handout->pictures) >= MOST_PICTURES) {
        problem_set(problem, PROBLEM_LIMIT, "a lesson can show at most %d pictures", MOST_PICTURES);
        return NULL;
    }
    g_autoptr(Bitmap) found = find_picture(handout, directive, name, problem);
    if (found) {
        known = handout->options.paper.mono ? bitmap_in_grey(found) : bitmap_ref(found);
        g_hash_table_insert(handout->pictures, g_strdup(name), known);
    }
    return known;
}

static bool compose_picture(Composer *composer, const Directive *directive, Problem *problem) {
    const LessonReading *reading = reading_of(composer);
    Flow *flow = composer_flow(composer);
    g_autofree char *name = NULL;
    int width_mm = USUAL_WIDTH_MM;
    if (!reading_is_inside(composer, directive, problem) ||
        !composer_text(composer, directive, NULL, &name, problem) ||
        !composer_number(composer, directive, "size", 10, 400, &width_mm, problem)) {
        return false;
    }
    Bitmap *bitmap = picture_named(reading->handout, directive, name, problem);
    Prose *caption = NULL;
    if (!bitmap || !composer_prose(composer, directive, "caption", &caption, problem)) {
        return false;
    }
    g_autoptr(Scene) scene =
        scene_of_bitmap(bitmap, MIN(composer_scaled_mm(composer, width_mm), flow_width_mm(flow)),
                        reading->deck ? SLIDE_BODY_MM : flow_page_height_mm(flow));
    flow_picture(flow, scene,
                 (PictureOptions){.caption = caption, .description = caption ? NULL : name});
    return true;
}

static const DirectiveType DIRECTIVES[] = {
    {"picture", ARGUMENT_NEEDED, false, KEYS("size", "caption"), compose_picture, NULL},
    {0},
};

const Vocabulary PHOTO_VOCABULARY = {.directives = DIRECTIVES};
