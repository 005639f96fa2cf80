// Where a cart's slots are: see docs/save-states.md. A state fits one version of the code, so each
// version has a folder, and so has each cart that shares its name and code with another.
#ifndef FC8_STORAGE_SLOTS_SLOT_FOLDER_H
#define FC8_STORAGE_SLOTS_SLOT_FOLDER_H

#include "storage/home.h"
#include "storage/owners.h"

typedef struct {
    Writer *writer;
    Path own; // it need not exist yet
    // Slots with no notes say nothing of their cart, so any cart with their code may read them.
    Path shared; // or ""
} SlotFolder;

SlotFolder slot_folder_find(const Home *home, Writer *writer, const Owner *cart, uint32_t code_sum);

// Where the slot is written.
Path slot_folder_path(const SlotFolder *folder, int slot);

// Holds no bytes, and gives the reason, if the slot is empty or unreadable.
Buffer slot_folder_read(const SlotFolder *folder, int slot, fc8_message *why);

// Fills in the automatic slots, the latest first, and returns how many.
int slot_folder_list(const SlotFolder *folder, int *slots, int room);

// Makes room among the automatic slots, and names the next.
Path slot_folder_next(const SlotFolder *folder);

#endif
