# Reads SDL2's headers, and writes C that defines each function that SDL 2.0.10 has, and no other.
# A program that links to it therefore needs no newer SDL.

function define(name) {
    if (!(name in defined))
        printf "void %s(void) { __builtin_trap(); }\n", name
    defined[name]
}

BEGIN {
    # The headers give no version for SDL's C library. These have been in it since 2.0.0.
    count = split("malloc calloc realloc free getenv setenv memset memcpy memmove memcmp " \
        "strlen strlcpy strlcat strdup strchr strcmp strncmp strcasecmp strncasecmp snprintf", names)
    for (i = 1; i <= count; i++)
        define("SDL_" names[i])
}

/\\since This function is available since SDL / {
    split($NF, version, ".")
    is_old_enough = version[2] == 0 && version[3] <= 10
}

/^extern DECLSPEC/ {
    in_declaration = 1
}

# Some have their parameters on the next line.
in_declaration && /SDLCALL SDL_[A-Za-z0-9_]+ *$/ {
    $0 = $0 "("
}

in_declaration && match($0, /SDL_[A-Za-z0-9_]+ *\(/) {
    name = substr($0, RSTART, RLENGTH)
    sub(/ *\(/, "", name)
    if (is_old_enough)
        define(name)
    in_declaration = is_old_enough = 0
}
