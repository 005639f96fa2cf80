#include "debug/hit_count.h"

#include "base/message.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 15 };

static const char blanks[] = " \t";

static bool is_sign(const char *text, size_t size, const char *sign)
{
    return size == strlen(sign) && memcmp(text, sign, size) == 0;
}

bool hit_count_parse(const char *text, HitCount *count, fc8_message *why)
{
    *count = (HitCount){1, UINT64_MAX, 1};
    const char *sign = text + strspn(text, blanks);
    if (!*sign)
        return true;
    size_t size = strspn(sign, "<=>%");
    const char *digits = sign + size + strspn(sign + size, blanks);
    size_t digit_count = strspn(digits, "0123456789");
    const char *rest = digits + digit_count;
    uint64_t number = strtoull(digits, NULL, 10);
    if (size == 0 || is_sign(sign, size, "=") || is_sign(sign, size, "=="))
        count->least = count->most = number;
    else if (is_sign(sign, size, ">") || is_sign(sign, size, ">="))
        count->least = number + (size == 1);
    else if (is_sign(sign, size, "<") || is_sign(sign, size, "<="))
        count->most = number - (size == 1 && number > 0);
    else
        count->divisor = is_sign(sign, size, "%") ? number : 0;
    if (digit_count == 0 || digit_count > MOST_DIGITS || rest[strspn(rest, blanks)] ||
        count->divisor == 0)
        return message_fail(why, "a hit count is written as 5, >5, >=5, <5, <=5 or %%5");
    return count->most > 0 || message_fail(why, "hits are counted from 1");
}

bool hit_count_includes(HitCount count, uint64_t hit)
{
    return hit >= count.least && hit <= count.most && hit % count.divisor == 0;
}
