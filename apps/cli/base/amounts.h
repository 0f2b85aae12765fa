/* Large numbers and lengths of time, as people read them. */
#ifndef CLI_BASE_AMOUNTS_H
#define CLI_BASE_AMOUNTS_H

#include "core/base/text.h"

phrase grouped(uint64_t number); /* 5,166,659,293 */
phrase in_time(double seconds);  /* 3 minutes */

#endif
