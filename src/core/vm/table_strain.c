#include "core/vm/table_strain.h"

#include <ltable.h>

enum { SLOT_STRAIN = 4, LINK_STRAIN = 16, MOVE_STRAIN = 80 };

// Lua's tables report the slots that they scan and the nodes that they move.
void luaH_strain(lua_State *L, int scanned, int moved)
{
    vm_strain(vm_of(L), (size_t)scanned * SLOT_STRAIN + (size_t)moved * MOVE_STRAIN);
}

void table_strain_search(Vm *vm, const Table *table, TValue key)
{
    if (value_is_nil(key))
        return;
    size_t compared = value_is_string(key) ? value_text_size(key) / sizeof(uint64_t) : 0;
    const Node *node = luaH_mainposition(table, &key);
    for (; node && gkey(node)->bits != key.bits; node = gnext(node))
        vm_strain(vm, LINK_STRAIN + (ttislngstring(gkey(node)) ? compared : 0));
}
