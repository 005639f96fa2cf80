# Holds C files, named from the repository's top, to the layout in docs/architecture.md.

function make_set(set, words,    list, i) {
    for (i = split(words, list); i > 0; i--)
        set[list[i]] = i
}

BEGIN {
    make_set(rank, "fc8 base core/memory core/cart core/gfx core/audio core/vm core/machine " \
        "core/builtins core/console platform storage bbs session commands debug ui player " \
        "studio cli frontends")
    # What every system has, and the libraries that go everywhere with fc8.
    make_set(portable, "assert.h ctype.h errno.h float.h inttypes.h limits.h math.h setjmp.h " \
        "stdalign.h stdarg.h stdatomic.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h " \
        "cJSON.h gif_lib.h minizip/ioapi.h minizip/unzip.h minizip/zip.h png.h zlib.h " \
        "wasm_simd128.h")
    make_set(for_core, "sha1.h arm_neon.h tmmintrin.h immintrin.h " \
        "sanitizer/asan_interface.h lcode.h ldebug.h " \
        "ldo.h lfunc.h lgc.h llex.h lmem.h lobject.h lopcodes.h lparser.h lstate.h lstring.h " \
        "ltable.h ltm.h lua.h lvm.h lzio.h")
}

function layer_of(path,    parts) {
    split(path, parts, "/")
    return parts[1] == "core" ? parts[1] "/" parts[2] : parts[1]
}

function front_end_of(path,    parts) {
    split(path, parts, "/")
    return parts[2]
}

function complain(text) {
    print FILENAME ":" FNR ": " text > "/dev/stderr"
    has_failed = 1
}

function check_own_header(header,    theirs) {
    theirs = layer_of(header)
    if (!(theirs in rank) || header ~ /\.\./)
        complain("name " header " by its path from src/ or include/")
    else if (rank[theirs] > rank[layer])
        complain(layer "/ may not import from " theirs "/, which comes after it")
    else if (theirs ~ /^core/ && layer !~ /^core/)
        complain("the core is reached through include/fc8/, not by " header)
    else if (theirs == "frontends" && front_end_of(header) != front_end_of(own_path))
        complain("one front end may not import from another")
    else if (header ~ /^platform\/.*\// && layer != "platform")
        complain(header " is one system's own")
}

function check_other_header(header) {
    if (layer_of(header) in rank)
        check_own_header(header)
    else if (header in for_core ? layer !~ /^core/ : !(header in portable) && !knows_system)
        complain("<" header "> does not belong in " layer "/; the system is reached through platform/")
}

function check_code(code) {
    gsub(/"([^"\\]|\\.)*"/, "", code)
    sub(/\/\/.*/, "", code)
    code = " " code " "
    if (layer != "platform" && code ~ /^ *#.*(_WIN32|_WIN64|__APPLE__|__linux|__unix|__EMSCRIPTEN__)/)
        complain("only platform/ may ask which system this is")
    if (!knows_system && code ~ /[^A-Za-z0-9_.>](fopen|remove|rename|getenv|system|time)\(/)
        complain("files, the clock and the environment are reached through platform/")
    if (layer != "cli" && layer != "platform" &&
        code ~ /[^A-Za-z0-9_.>](std(out|err)[^A-Za-z0-9_]|(puts|putchar|perror|v?printf)\()/)
        complain("only cli/ writes to the terminal; take a Terminal")
}

FNR == 1 {
    own_path = FILENAME
    sub(/^(src|include)\//, "", own_path)
    layer = layer_of(own_path)
    knows_system = layer == "platform" || layer == "frontends"
    is_placed = layer in rank
    if (!is_placed)
        complain(layer " has no place in the layout")
}

is_placed && /^[ \t]*#[ \t]*include/ {
    match($0, /["<][^">]*/)
    header = substr($0, RSTART + 1, RLENGTH - 1)
    if (substr($0, RSTART, 1) == "<")
        check_other_header(header)
    else
        check_own_header(header)
    next
}

is_placed { check_code($0) }

END { exit has_failed }
