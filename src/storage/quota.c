#include "storage/quota.h"

#include "base/message.h"

#include <stdlib.h>
#include <string.h>

static size_t index_of(const Quota *quota, const char *name)
{
    size_t index = 0;
    while (index < quota->count && strcmp(quota->files[index].name, name) != 0)
        index++;
    return index;
}

static bool charge(Quota *quota, const char *name, size_t size, bool append, fc8_message *why)
{
    size_t index = index_of(quota, name);
    if (index == QUOTA_FILES)
        return message_fail(why, "a cart may write %d files in a run, and no more", QUOTA_FILES);
    size_t freed = append ? 0 : quota->files[index].size;
    if (size > QUOTA_BYTES - (quota->bytes - freed))
        return message_fail(why, "a cart may write %d MiB in a run, and no more",
                            QUOTA_BYTES >> 20);
    if (index == quota->count) {
        quota->files[index].name = strdup(name);
        if (!quota->files[index].name)
            return message_no_memory(why);
        quota->count++;
    }
    quota->files[index].size += size - freed;
    quota->bytes += size - freed;
    return true;
}

bool quota_charge(Quota *quota, const char *name, size_t size, bool append, fc8_message *why)
{
    quota->has_refused = !charge(quota, name, size, append, why);
    return !quota->has_refused;
}

bool quota_holds(const Quota *quota, const char *name)
{
    return index_of(quota, name) < quota->count;
}

void quota_free(Quota *quota)
{
    for (size_t i = 0; i < quota->count; i++)
        free(quota->files[i].name);
    memset(quota, 0, sizeof *quota);
}
