/* The language of text for people: errors, explanations, lessons, and the words that answers may use.
 *
 * It is English until a thread chooses another, whatever the locale. The choice is that thread's own, as with
 * uselocale(3). Text that a handle already holds stays as it was written. JSON's names and fixed values,
 * notation, links, codes and saved files are the same in every language. */
#ifndef NIMTIX_LANGUAGE_H
#define NIMTIX_LANGUAGE_H

#include <nimtix/base.h>

/* The codes of the languages that are built in, starting with "en". NULL past the last. */
NIMTIX_API const char *nimtix_language_at(size_t index);

/* The code that suits a tag or a locale's name, such as "es", "es-MX" or "de_DE.UTF-8". NULL if none does. */
NIMTIX_API const char *nimtix_language_match(const char *tag);

/* Chooses the calling thread's language. NULL is English. A tag that has no match is NIMTIX_BAD_INPUT, and
 * changes nothing. */
NIMTIX_API nimtix_status nimtix_language_use(const char *tag, nimtix_error *error);

/* The code of the calling thread's language. */
NIMTIX_API const char *nimtix_language(void);

#endif
