// Turns the input into a program of calls, pokes and remappings, which is played, saved and
// restored. Each call has a coroutine of its own, so an error does not end the program.
#include "core/builtins/builtins.h"
#include "support/autoplayer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

enum { MOST_STATEMENTS = 48, MOST_ARGUMENTS = 10, VARIABLES = 8 };

static const char prelude[] =
    "local make,resume,wait,put=cocreate,coresume,flip,poke\n"
    "local function try(f) local _,result=resume(make(f)) return result end\n"
    "local function busy(t,k) for i=1,40 do t={t,k..''} end stat(0) return 3 end\n"
    "v0,v1,v2,v3={1,2,3,'4',{}},{x=1,[0.5]=2},'12,3,,0x4',make(function(...) yield(...) end)\n"
    "v4=setmetatable({1,2},{__len=function() return v7 end,__eq=rawequal,__index=v0,__mode='v'})\n"
    "v5=setmetatable({},{__tostring=function(t) return busy(t,1) end,__index=busy,__call=busy})\n"
    "v6,v7=function(...) return ... end,3\n";

typedef struct {
    const uint8_t *at, *end;
    char code[64 * 1024];
    size_t size;
} Writer;

static int next_byte(Writer *writer)
{
    return writer->at < writer->end ? *writer->at++ : 0;
}

__attribute__((format(printf, 2, 3))) static void emit(Writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t room = sizeof writer->code - writer->size;
    size_t size = (size_t)vsnprintf(writer->code + writer->size, room, format, arguments);
    va_end(arguments);
    if (size >= room)
        abort();
    writer->size += size;
}

static const char *next_global(Writer *writer)
{
    return api_builtins[next_byte(writer) % API_FUNCTIONS].name;
}

static void emit_value(Writer *writer)
{
    // clang-format off
    static const char *const specials[] = {
        "nil", "true", "false", "{}", "0x8000", "0x7fff.ffff", "0x7fff", "0x0.0001", "0xffff.ffff",
        "0x2000", "0x3100", "0x3200", "0x42ff", "0x5e00", "0x5f00", "0x6000", "0xe000", "0xff00",
        "0x800", "0x804", "0x808", "'@clip'", "'screen'", "'reset'", "'breadcrumb'", "'pause'",
        "'#'", "'\\^d1ab'", "'\\^@60000004abcd'", "'\\^!5f54\\128\\160\\224'", "'\\ace-g'",
        "unpack(v0)",
    };
    // clang-format on
    int kind = next_byte(writer), byte = next_byte(writer);
    switch (kind % 10) {
    case 0:
    case 1:
        emit(writer, "%s", specials[byte % COUNT(specials)]);
        break;
    case 2:
        emit(writer, "0x%02x%02x", byte, next_byte(writer));
        break;
    case 3:
        emit(writer, "%d/64", (int8_t)byte);
        break;
    case 4:
        emit(writer, "v%d", byte % VARIABLES);
        break;
    case 5:
        emit(writer, "'");
        for (int left = byte % 24; left > 0; left--)
            emit(writer, "\\%03d", next_byte(writer));
        emit(writer, "'");
        break;
    case 6:
        emit(writer, "%s", next_global(writer));
        break;
    default:
        emit(writer, "%d", byte - 64);
    }
}

static void emit_call(Writer *writer)
{
    emit(writer, "v%d=try(function() return ", next_byte(writer) % VARIABLES);
    emit(writer, "%s(", next_global(writer));
    for (int left = next_byte(writer) % (MOST_ARGUMENTS + 1); left > 0; left--) {
        emit_value(writer);
        emit(writer, "%s", left > 1 ? "," : "");
    }
    emit(writer, ") end) or v6\n");
}

// Moves the sheet, the screen or the map to any page, or sets the map's width, and then uses them.
static void emit_remapping(Writer *writer)
{
    static const char *const uses[] = {
        "spr(250,120,120,16,16)",
        "sspr(0,0,128,128,-3,-3,140,140,true)",
        "map(250,120,0,0,32,32) mset(255,127,255) mget(127,255)",
        "tline(0,127,127,0,255,127,1,1)",
        "sset(127,127,9) pset(127,127,sget(127,127))",
        "memcpy(0x7f00,0x1f00,0x300) poke4(0x1ffe,$0x7ffe) memset(0xff00,7,0x200)",
        "cursor(0,122) print('\\^w\\^tab\\ncd')",
        "cls(3) circfill(127,127,30) reload(0x1f00,0,0x200)",
    };
    int choice = next_byte(writer);
    emit(writer, "put(0x%x,%d) %s\n", 0x5f54 + choice % 4, next_byte(writer),
         uses[choice / 4 % COUNT(uses)]);
}

static void emit_statement(Writer *writer)
{
    int kind = next_byte(writer);
    if (kind < 0x80 && kind % 2) {
        emit(writer, "put(0x%x,", 0x5f00 + next_byte(writer) % 0x80);
        emit(writer, "%d)\n", next_byte(writer));
    } else if (kind < 0x40) {
        emit_remapping(writer);
    } else if (kind == 0xff) {
        emit(writer, "wait()\n");
    } else {
        emit_call(writer);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static Writer writer;
    writer.at = bytes;
    writer.end = bytes + size;
    writer.size = 0;
    int ticks = 1 + next_byte(&writer) % 4;
    // Twice over, so that the calls also follow the restored state.
    emit(&writer, "%sfor pass=1,2 do\n", prelude);
    for (int count = 0; count < MOST_STATEMENTS && writer.at < writer.end; count++)
        emit_statement(&writer);
    emit(&writer, "wait() end");
    autoplayer_fuzz(writer.code, ticks);
    return 0;
}
