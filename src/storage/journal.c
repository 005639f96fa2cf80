#include "storage/journal.h"

void journal_note_read(Journal *journal, const char *name, const Buffer *content)
{
    const Buffer *known = memory_files_find(&journal->known, name);
    if (!journal_is_on(journal) || (known && buffer_equals(known, content->bytes, content->size)))
        return;
    journal->record(journal->user, name, content);
    journal_note_write(journal, name, content, false);
}

void journal_note_write(Journal *journal, const char *name, const Buffer *content, bool append)
{
    if (journal_is_on(journal) &&
        !memory_files_write(&journal->known, name, content->bytes, content->size, append))
        journal->give_up(journal->user);
}

void journal_forget(Journal *journal)
{
    memory_files_clear(&journal->known);
}
