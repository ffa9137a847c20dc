#include "engine/record/unordered.h"

#include "engine/game/house_rules.h"

static bool take_note(GArray *notes, const char *key) {
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        if (g_ascii_strcasecmp(note->key, key) == 0 &&
            g_ascii_strcasecmp(note->value, UNORDERED_VALUE) == 0) {
            g_array_remove_index(notes, i);
            return true;
        }
    }
    return false;
}

void unordered_recognise(Record *record, const Transcript *transcript) {
    if (!transcript->rules_known || !game_rules(record->kind)->settings->has_unordered_sheets ||
        !transcript_has_moves(transcript)) {
        return;
    }
    if (take_note(record->headers.notes, UNORDERED_KEY) || transcript->is_unordered) {
        record->form = FORM_UNORDERED;
        record->starts_unknown = take_note(record->headers.notes, UNORDERED_STARTS_KEY);
    }
}

void unordered_disown(Record *record) {
    for (int i = 0; record->form == FORM_UNORDERED && record->game && i < record->game->move_count;
         i++) {
        record->game->moves[i].player = NOBODY;
    }
}
