#include "cli/base/amounts.h"

#include "core/base/bits.h"

phrase grouped(uint64_t number)
{
    if (number < 1000)
        return phrasef("%" PRIu64, number);
    /* TRANSLATORS: a large number: its thousands, and its last three digits. Use a space where a comma would
     * be read as a decimal sign. */
    return phrasef(C_("number", "%s,%03u"), grouped(number / 1000).s, (unsigned)(number % 1000));
}

phrase in_time(double seconds)
{
    uint64_t years = (uint64_t)(seconds / 31557600 + 0.5), days = (uint64_t)(seconds / 86400 + 0.5),
             hours = (uint64_t)(seconds / 3600 + 0.5), minutes = (uint64_t)(seconds / 60 + 0.5),
             whole = LARGER((uint64_t)(seconds + 0.5), 1);
    if (seconds >= 2 * 31557600.0)
        return phrasef(P_("%s year", "%s years", years), grouped(years).s);
    if (seconds >= 2 * 86400.0)
        return phrasef(P_("%s day", "%s days", days), grouped(days).s);
    if (seconds >= 2 * 3600.0)
        return phrasef(P_("%s hour", "%s hours", hours), grouped(hours).s);
    if (seconds >= 2 * 60.0)
        return phrasef(P_("%s minute", "%s minutes", minutes), grouped(minutes).s);
    return phrasef(P_("%s second", "%s seconds", whole), grouped(whole).s);
}
