#include "studio/kept_game.h"

const char *const COMPANY_NAMES[COMPANY_COUNT + 1] = {"here", "computer", "link"};

const char *const OFFER_NAMES[] = {"", "undo", "end", "room", "rematch", NULL};

OfferKind offer_kind_named(const char *name) {
    OfferKind kind = OFFER_REMATCH;
    while (kind != OFFER_NONE && g_strcmp0(name, OFFER_NAMES[kind]) != 0) {
        kind--;
    }
    return kind;
}

static void script_clear(Script *script) {
    g_free(script->head);
    g_free(script->ending);
    g_clear_pointer(&script->moves, g_ptr_array_unref);
    *script = (Script){0};
}

void kept_game_clear(KeptGame *kept) {
    g_clear_pointer(&kept->setup, g_free);
    g_clear_pointer(&kept->draws, json_decref);
    script_clear(&kept->script);
}

guint64 kept_seed(const KeptGame *kept, const char *purpose, int turn) {
    enum { HEX_DIGITS = 16 };
    g_autofree char *label = g_strdup_printf("%s %d", purpose, turn);
    g_autofree char *digest = g_compute_hmac_for_string(
        G_CHECKSUM_SHA256, (const guchar *)kept->seed.text, strlen(kept->seed.text), label, -1);
    digest[HEX_DIGITS] = '\0';
    return g_ascii_strtoull(digest, NULL, 16);
}

void script_read(Script *script, json_t *record) {
    script_clear(script);
    script->moves = g_ptr_array_new_with_free_func(g_free);
    const json_t *moves = json_object_get(record, "moves");
    for (size_t i = 0; i < json_array_size(moves); i++) {
        script_add(script, json_array_get(moves, i));
    }
    json_object_del(record, "moves");
    json_object_del(record, "result"); /* which an undo would make untrue */
    script->head = compact_json(record);
}

void script_add(Script *script, const json_t *move) {
    g_ptr_array_set_size(script->moves, script->standing++);
    g_ptr_array_add(script->moves, compact_json(move));
}

char *script_text(const Script *script) {
    GString *text = g_string_new_len(script->head, (gssize)strlen(script->head) - 1);
    g_string_append(text, ",\"moves\":[");
    for (int i = 0; i < script->standing + (script->ending != NULL); i++) {
        g_string_append(text, i > 0 ? "," : "");
        g_string_append(text, i < script->standing ? script->moves->pdata[i] : script->ending);
    }
    return g_string_free(g_string_append(text, "]}\n"), FALSE);
}

LiveGame *script_replay(const char *text, Problem *problem) {
    g_autoptr(RecordReader) reader =
        record_reader_new(line_reader_from_bytes("game.json", text, strlen(text)), NULL);
    g_autoptr(Transcript) transcript = record_reader_next(reader, problem);
    return transcript ? live_open(transcript, problem) : NULL;
}
