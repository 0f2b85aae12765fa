/* Files. The WebAssembly build has none. */
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

#include <nimtix/base.h>

/* False, with errno set, unless all was written. A negative offset means the file's own position. */
bool write_all(int file, const void *bytes, size_t length, int64_t offset);

#endif
