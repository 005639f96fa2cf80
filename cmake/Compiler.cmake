# How all C in the build is compiled.

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE= _FILE_OFFSET_BITS=64)

if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # gcc would pass a Point or a Box through a vector, and wait for it on the stack.
  add_compile_options(-fno-tree-slp-vectorize)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
    # gcc would copy and clear blocks with `rep`, which is slower than the C library.
    add_compile_options(-mstringop-strategy=libcall)
  endif()
endif()

if(FC8_FUZZ)
  if(NOT CMAKE_C_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "FC8_FUZZ needs clang: add -DCMAKE_C_COMPILER=clang in a new build folder")
  endif()
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(FC8_SANITIZE OR FC8_FUZZ)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
    -fno-omit-frame-pointer -g -O1 -UNDEBUG)
  add_link_options(-fsanitize=address,undefined)
elseif(FC8_LTO AND NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
  if(POLICY CMP0138) # or the check lacks a cross build's --sysroot
    cmake_policy(SET CMP0138 NEW)
  endif()
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  if(CMAKE_INTERPROCEDURAL_OPTIMIZATION AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    if(FC8_TESTS OR FC8_LIBRARY)
      # Objects then hold machine code too, for the tests to link and the compiler to warn about.
      list(TRANSFORM CMAKE_C_COMPILE_OPTIONS_IPO REPLACE "-fno-fat-lto" "-ffat-lto")
    endif()
    # At gcc's own limit the arguments of builtins are not all inlined, and any edit changes which.
    list(APPEND CMAKE_C_COMPILE_OPTIONS_IPO --param=inline-unit-growth=70)
  endif()
endif()

# For a folder of tests or tools. Each then links in a moment, where link-time optimisation would
# compile all of fc8 again for it.
macro(link_without_lto)
  if(CMAKE_INTERPROCEDURAL_OPTIMIZATION AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
    add_link_options(-fno-lto)
  endif()
endmacro()
