/* Records of a finished sheet whose lines have no order and no owner. Their moves are one way to
 * draw the sheet, so that they replay like any others, and notes say what is not known. */
#pragma once

#include "engine/record/transcript.h"

#define UNORDERED_KEY "Order"
#define UNORDERED_STARTS_KEY "Starts"
#define UNORDERED_VALUE "unknown"

/* Makes a record FORM_UNORDERED if its transcript is such a sheet, and takes out the notes that
 * said so. */
void unordered_recognise(Record *record, const Transcript *transcript);

/* Once its moves are played: none of them is anyone's. */
void unordered_disown(Record *record);
