// The console's memory, by address and by the names of its regions.
#include "base/base64.h"
#include "base/words.h"
#include "debug/dap/parts.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    int address;
} regions[] = {
    {"sprites", 0},           {"sprites and map", 0x1000}, {"map", 0x2000},
    {"sprite flags", 0x3000}, {"music", 0x3100},           {"sound effects", 0x3200},
    {"general use", 0x4300},  {"custom font", 0x5600},     {"cart data", 0x5e00},
    {"draw state", 0x5f00},   {"hardware state", 0x5f40},  {"gpio", 0x5f80},
    {"screen", 0x6000},       {"upper memory", 0x8000},    {NULL, FC8_RAM_SIZE},
};

void memory_add_address(cJSON *to, const char *key, int address)
{
    char text[16];
    snprintf(text, sizeof text, "0x%04x", (unsigned)address);
    cJSON_AddStringToObject(to, key, text);
}

void memory_list_regions(cJSON *variables)
{
    for (int index = 0; regions[index].name; index++) {
        char range[32];
        snprintf(range, sizeof range, "0x%04x to 0x%04x", (unsigned)regions[index].address,
                 (unsigned)regions[index + 1].address - 1);
        cJSON *variable = json_add_item(variables);
        cJSON_AddStringToObject(variable, "name", regions[index].name);
        cJSON_AddStringToObject(variable, "value", range);
        cJSON_AddNumberToObject(variable, "variablesReference", 0);
        memory_add_address(variable, "memoryReference", regions[index].address);
    }
}

bool memory_find_region(const char *name, fc8_data *data)
{
    for (int index = 0; regions[index].name; index++) {
        if (strcmp(regions[index].name, name) == 0) {
            *data = fc8_data_of_memory((uint16_t)regions[index].address,
                                       regions[index + 1].address - regions[index].address);
            return true;
        }
    }
    return false;
}

bool memory_read_address(const char *text, int *address)
{
    int64_t number = 0;
    if (!words_integer(text, &number) || number < 0 || number >= FC8_RAM_SIZE)
        return false;
    *address = (int)number;
    return true;
}

bool handle_read_memory(Adapter *adapter, Request *request)
{
    const cJSON *arguments = request->arguments;
    const char *reference = request_text(request, arguments, "memoryReference");
    int count = request_int(request, arguments, "count", 0, 0);
    int64_t first = request_int(request, arguments, "offset", INT_MIN + 1, 0);
    int base = 0;
    if (!reference || !memory_read_address(reference, &base))
        request_fail(request, "\"memoryReference\" must be an address from 0 to 0xffff");
    if (!request_needs(request, arguments, "count"))
        return false;
    first += base;
    if (first < 0 || first >= FC8_RAM_SIZE) {
        char address[24];
        snprintf(address, sizeof address, "%lld", (long long)first);
        cJSON_AddStringToObject(request->body, "address", address);
        if (first < 0)
            cJSON_AddNumberToObject(request->body, "unreadableBytes",
                                    (double)(-first < count ? -first : count));
        return true;
    }

    uint8_t bytes[FC8_RAM_SIZE];
    size_t size = (size_t)(count < FC8_RAM_SIZE - first ? count : FC8_RAM_SIZE - first);
    fc8_read_ram(adapter_console(adapter), (uint16_t)first, bytes, size);
    Buffer text = {0};
    base64_append(&text, &BUFFER_VIEW(bytes, size), BASE64_LETTERS "+/");
    memory_add_address(request->body, "address", (int)first);
    cJSON_AddStringToObject(request->body, "data", text.bytes ? (const char *)text.bytes : "");
    buffer_free(&text);
    return true;
}
