/* Pages of HTML to print. */
#ifndef CLI_PRINTABLE_H
#define CLI_PRINTABLE_H

#include "command.h"

/* Writes the page to a file, or for "-" to standard output, and frees it. */
int write_printable(invocation *call, char *html, const char *path);

#endif
