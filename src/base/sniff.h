/* Tells from a file's first bytes how its text is encoded, or that it is no text file at all. */
#pragma once

#include <stddef.h>

/* The name of a wide charset, such as "UTF-16LE"; NULL for UTF-8 or Windows-1252. */
const char *sniff_charset(const char *bytes, size_t size);

/* Each gives a sentence that says what the file is and how to get text from it, or NULL. The first
 * is for documents made of plain characters, and the second for a file known not to be text. */
const char *sniff_markup(const char *start);
const char *sniff_binary(const char *name, const char *bytes, size_t size);
