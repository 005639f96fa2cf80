#include "core/machine/cartdata.h"

#include "core/machine/machine.h"

#include <string.h>

void cartdata_flush(Machine *machine)
{
    const Cartdata *cartdata = &machine->cartdata;
    const fc8_host *host = machine_host(machine);
    HostCartdata *hosts = &machine->unsaved->cartdata;
    const uint8_t *bytes = machine->ram.bytes + RAM_CARTDATA;
    if (cartdata->id_count == 0 ||
        (hosts->is_known && memcmp(hosts->bytes, bytes, FC8_CARTDATA_SIZE) == 0))
        return;
    memcpy(hosts->bytes, bytes, FC8_CARTDATA_SIZE);
    hosts->is_known = true;
    if (host->write_cartdata)
        host->write_cartdata(host->user, cartdata->ids[cartdata->open], bytes);
}

bool cartdata_is_valid_id(const char *id)
{
    return *id && !id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_-")];
}

static int find_or_add_id(Vm *vm, Cartdata *cartdata, const char *id)
{
    for (int i = 0; i < cartdata->id_count; i++)
        if (strcmp(cartdata->ids[i], id) == 0)
            return i;
    if (cartdata->id_count == CARTDATA_MAX_IDS)
        vm_fail(vm, "too many cartdata() slots");
    memcpy(cartdata->ids[cartdata->id_count], id, strlen(id) + 1);
    return cartdata->id_count++;
}

bool cartdata_open(Machine *machine, const char *id)
{
    Cartdata *cartdata = &machine->cartdata;
    const fc8_host *host = machine_host(machine);
    HostCartdata *hosts = &machine->unsaved->cartdata;
    // Opening the same id again undoes the changes of this frame.
    if (strcmp(cartdata->ids[cartdata->open], id) != 0)
        cartdata_flush(machine);
    cartdata->open = find_or_add_id(&machine->vm, cartdata, id);
    hosts->is_known = host->read_cartdata && host->read_cartdata(host->user, id, hosts->bytes);
    if (!hosts->is_known)
        memset(hosts->bytes, 0, FC8_CARTDATA_SIZE);
    memcpy(machine->ram.bytes + RAM_CARTDATA, hosts->bytes, FC8_CARTDATA_SIZE);
    return hosts->is_known;
}

uint8_t *cartdata_number_at(Ram *ram, int index)
{
    if (index < 0 || index >= FC8_CARTDATA_SIZE / (int)sizeof(Fixed))
        return NULL;
    return ram->bytes + RAM_CARTDATA + (size_t)index * sizeof(Fixed);
}

static void stream_id(char id[CARTDATA_ID_LENGTH + 1], Stream *stream)
{
    size_t length = (size_t)stream_number(stream, (int64_t)strlen(id), 1, CARTDATA_ID_LENGTH);
    stream_bytes(stream, id, length);
    if (stream_is_loading(stream)) {
        id[length] = '\0';
        stream->failed |= !cartdata_is_valid_id(id);
    }
}

void cartdata_stream(Cartdata *cartdata, Stream *stream)
{
    if (stream_is_loading(stream))
        *cartdata = (Cartdata){0};
    STREAM_FIELD(stream, cartdata->id_count, 0, CARTDATA_MAX_IDS);
    STREAM_FIELD(stream, cartdata->open, 0, cartdata->id_count ? cartdata->id_count - 1 : 0);
    for (int i = 0; i < cartdata->id_count; i++)
        stream_id(cartdata->ids[i], stream);
}
