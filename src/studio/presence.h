/* Who is there. A key is present while a request of its is open, such as a stream, and for a few
 * seconds after, which covers a reload and the pause between two polls. */
#pragma once

#include "studio/exchange.h"
#include "studio/keys.h"

typedef struct Presence Presence;
typedef void (*PresenceHandler)(Studio *studio, const char *topic);

Presence *presence_new(void);

/* Once every exchange has finished. */
void presence_free(Presence *presence);

bool presence_has(const Presence *presence, const KeyHash *key);

/* For a key that has been checked. The handler hears at once if it has just come; and later that it
 * has gone, unless the key has been noted with another since. */
void presence_note(Exchange *exchange, const KeyHash *key, const char *topic,
                   PresenceHandler on_change);

/* When the exchange that was noted, or its stream, has finished. Does nothing with NULL. */
void presence_leave(Attendance *attendance);
