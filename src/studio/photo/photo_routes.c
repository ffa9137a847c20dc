#include "studio/photo/photo_routes.h"

#include "studio/photo/mends.h"
#include "studio/photo/tracing_job.h"
#include "studio/print/order.h"
#include "studio/rates.h"
#include "studio/studio.h"

/* A class shares one address, and each pupil may need several tries and many mends. */
static const Rate PHOTOS = {.per_second = 1, .burst = 200, .what = "photos from here"};
static const Rate READINGS = {.per_second = 5, .burst = 1000, .what = "readings from here"};

static const FormPart *part_named(const Exchange *exchange, const char *name) {
    return order_part(&(Order){.parts = exchange->form}, name);
}

/* HEIC and its relations all open with a box of this type. */
static bool is_heic(const GString *file) {
    return file->len >= 12 && memcmp(file->str + 4, "ftyp", 4) == 0 &&
           (memcmp(file->str + 8, "he", 2) == 0 || memcmp(file->str + 9, "if1", 3) == 0);
}

static const char *advice_on(const GString *file) {
    return is_heic(file)
               ? "this is a HEIC picture, which cannot be read; export it as a JPEG, or open this "
                 "page on the phone and take the photo from there"
               : "this is not a JPEG or a PNG; open it, and export or save it as one of those";
}

void photos_add(Exchange *exchange) {
    const FormPart *photo = part_named(exchange, "photo");
    if (!rates_take_for_client(exchange, &PHOTOS)) {
        return;
    }
    if (!photo) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "usage",
                        "the form needs a field called \"photo\"");
    } else if (!pixmap_can_load(photo->value->str, photo->value->len)) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "syntax", "%s",
                        advice_on(photo->value));
    } else {
        const Secret id = secret_new();
        album_add(exchange->studio->album, id.text, photo->value);
        exchange_answer_json(exchange, MHD_HTTP_CREATED, json_pack("{ss}", "id", id.text));
    }
}

static bool admit_mends(Exchange *exchange) {
    const FormPart *asked = part_named(exchange, "mends");
    g_auto(Problem) problem = {0};
    g_autoptr(GArray) mends = asked ? mends_read(asked->value, &problem) : NULL;
    if (asked && !mends) {
        exchange_refuse_problem(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, &problem);
    }
    return !asked || mends;
}

void photos_read(Exchange *exchange) {
    if (!rates_take_for_client(exchange, &READINGS) || !shop_admit(exchange, &TRACING_JOB) ||
        !admit_mends(exchange)) {
        return;
    }
    const GString *file = album_look(exchange->studio->album, exchange->step);
    if (!file) {
        exchange_refuse(exchange, MHD_HTTP_NOT_FOUND, "not-found",
                        "the studio no longer has this photo; send it again");
        return;
    }
    FormPart photo = {(char[]){"record"}, NULL, (GString *)file};
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    g_ptr_array_extend(parts, exchange->form, NULL, NULL);
    g_ptr_array_add(parts, &photo);
    shop_run(exchange, &TRACING_JOB, order_pack((OrderHead){.command = ""}, parts));
}

void photos_delete(Exchange *exchange) {
    album_remove(exchange->studio->album, exchange->step);
    exchange_answer(exchange, MHD_HTTP_NO_CONTENT, "text/plain", g_bytes_new(NULL, 0));
}
