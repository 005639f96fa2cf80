#include "host/carts.h"

#include "host/files.h"
#include "host/lookup.h"
#include "host/message.h"

#include <stdlib.h>
#include <string.h>

bool carts_names_text(const char *name)
{
    return path_ends_with(name, ".lua") || path_ends_with(name, ".p8") ||
           path_ends_with(name, ".p8l") || path_ends_with(name, ".txt");
}

Path carts_include_path(FolderCache *cache, const char *folder, const char *name)
{
    Path tidy = path_tidy(name);
    if (tidy.text[0] == '/')
        return tidy;
    FolderCache once = {0};
    Path spelt = lookup_spelling(cache ? cache : &once, folder, tidy.text);
    folder_cache_clear(&once);
    return path_join(folder, spelt.text);
}

// Only what is outside the cart's folder counts, and only from where the two paths part: the folder
// may itself lie in a hidden one, as PICO-8's home does.
static bool is_hidden_outside(const char *folder, const char *resolved)
{
    Path shared = path_resolve(folder);
    if (path_below(shared.text, resolved))
        return false;
    while (strlen(shared.text) > 1 && !path_below(shared.text, resolved))
        shared = path_folder(shared.text);
    const char *rest = path_below(shared.text, resolved);
    return path_is_hidden(rest ? rest : resolved);
}

static bool may_include(const char *folder, const char *path, fc8_message *why)
{
    Path resolved = path_resolve(path);
    // What cannot be resolved cannot be checked, so it must not be read either.
    if (!*resolved.text && files_exist(path))
        return message_fail(why, "its path is too long");
    if (!carts_names_text(path) || (*resolved.text && !carts_names_text(resolved.text)))
        return message_fail(why, "only .lua, .p8, .p8l and .txt files can be included");
    if (is_hidden_outside(folder, resolved.text))
        return message_fail(why, "a hidden file outside the cart's folder cannot be included");
    return true;
}

uint8_t *carts_read_include(const char *folder, const char *path, size_t *size, fc8_message *why)
{
    return may_include(folder, path, why) ? files_read(path, FC8_MAX_FILE_SIZE, size, why) : NULL;
}

fc8_cart *carts_parse(const char *path, const uint8_t *bytes, size_t size,
                      const fc8_includer *includer, fc8_message *why)
{
    static const char line[] = "line ";
    fc8_message fault;
    fc8_cart *cart = fc8_cart_parse(bytes, size, includer, &fault);
    if (cart)
        return cart;
    if (strncmp(fault.text, line, strlen(line)) == 0)
        message_fail(why, "%s:%s", path, fault.text + strlen(line));
    else
        message_fail(why, "%s: %s", path, fault.text);
    return NULL;
}

fc8_cart *carts_blank(fc8_message *why)
{
    static const char text[] = "pico-8 cartridge\nversion 43\n__lua__\n";
    return fc8_cart_parse((const uint8_t *)text, strlen(text), NULL, why);
}

static uint8_t *read_include(void *folder, const char *name, size_t *size, fc8_message *why)
{
    return carts_read_include(folder, carts_include_path(NULL, folder, name).text, size, why);
}

fc8_cart *carts_read(const char *path, fc8_message *why)
{
    size_t size = 0;
    uint8_t *bytes = files_read(path, FC8_MAX_FILE_SIZE, &size, why);
    if (!bytes)
        return NULL;
    Path folder = path_folder(path);
    fc8_cart *cart =
        carts_parse(path, bytes, size, &(fc8_includer){folder.text, read_include}, why);
    free(bytes);
    return cart;
}
