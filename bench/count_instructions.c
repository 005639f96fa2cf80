// A plugin for qemu-user: -plugin count_instructions.so,function=NAME counts the instructions that
// a program of one thread runs within calls of that function, and prints the sum to qemu's log.
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPORTED __attribute__((visibility("default")))

// Version 1 of QEMU's plugin interface, for which Debian 12 has no header.
typedef uint64_t PluginId;
typedef struct Translation Translation;
typedef struct Instruction Instruction;
enum { READS_NO_REGISTERS };

void qemu_plugin_register_vcpu_tb_trans_cb(PluginId id, void (*hear)(PluginId, Translation *));
void qemu_plugin_register_vcpu_tb_exec_cb(Translation *translation, void (*hear)(unsigned, void *),
                                          int flags, void *user);
void qemu_plugin_register_atexit_cb(PluginId id, void (*hear)(PluginId, void *), void *user);
size_t qemu_plugin_tb_n_insns(const Translation *translation);
Instruction *qemu_plugin_tb_get_insn(const Translation *translation, size_t index);
uint64_t qemu_plugin_insn_vaddr(const Instruction *instruction);
size_t qemu_plugin_insn_size(const Instruction *instruction);
const char *qemu_plugin_insn_symbol(const Instruction *instruction);
void qemu_plugin_outs(const char *text);

EXPORTED int qemu_plugin_version = 1;

// A run of instructions with no branch before the last.
typedef struct {
    uint64_t start, end, count;
    bool is_in_function;
} Block;

static char *function;
static uint64_t total, last_end;
static uint64_t return_address; // or 0 outside a call

static void run_block(unsigned processor, void *user)
{
    (void)processor;
    const Block *block = user;
    if (!return_address && block->is_in_function)
        return_address = last_end;
    else if (block->start == return_address)
        return_address = 0;
    total += return_address ? block->count : 0;
    last_end = block->end;
}

static void translate_block(PluginId id, Translation *translation)
{
    (void)id;
    size_t count = qemu_plugin_tb_n_insns(translation);
    const Instruction *first = qemu_plugin_tb_get_insn(translation, 0);
    const Instruction *last = qemu_plugin_tb_get_insn(translation, count - 1);
    const char *symbol = qemu_plugin_insn_symbol(first);
    Block *block = malloc(sizeof *block); // lasts as long as the process
    if (!block)
        abort();
    *block = (Block){.start = qemu_plugin_insn_vaddr(first),
                     .end = qemu_plugin_insn_vaddr(last) + qemu_plugin_insn_size(last),
                     .count = count,
                     .is_in_function = symbol && strcmp(symbol, function) == 0};
    qemu_plugin_register_vcpu_tb_exec_cb(translation, run_block, READS_NO_REGISTERS, block);
}

static void report(PluginId id, void *user)
{
    (void)id, (void)user;
    char line[32];
    snprintf(line, sizeof line, "%" PRIu64 "\n", total);
    qemu_plugin_outs(line);
}

EXPORTED int qemu_plugin_install(PluginId id, const void *info, int argc, char **argv)
{
    (void)info;
    static const char key[] = "function=";
    if (argc != 1 || strncmp(argv[0], key, strlen(key)) != 0) {
        fputs("usage: -plugin count_instructions.so,function=NAME\n", stderr);
        return 1;
    }
    function = strdup(argv[0] + strlen(key));
    qemu_plugin_register_vcpu_tb_trans_cb(id, translate_block);
    qemu_plugin_register_atexit_cb(id, report, NULL);
    return function ? 0 : 1;
}
