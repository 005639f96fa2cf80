cmake_minimum_required(VERSION 3.18)
project(fc8 VERSION 0.1.0 LANGUAGES C
  DESCRIPTION "An open runtime for PICO-8 cartridges")

option(FC8_LTO "Optimise at link time" ON)
option(FC8_WERROR "Treat warnings as errors" OFF)
option(FC8_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(FC8_FUZZ "Link the fuzz targets to libFuzzer; needs clang and implies FC8_SANITIZE" OFF)
option(FC8_PLAYER "Build the player and the libretro core" ON)
option(FC8_LIBRARY "Build libfc8, shared and static" ON)
option(FC8_TESTS "Build the tests and the benchmark's tools" ON)

include(cmake/Compiler.cmake)

find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(MD REQUIRED IMPORTED_TARGET libmd)

# Every C file under these folders of src/.
function(glob_sources result)
  list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

add_subdirectory(third_party/lua)

# All that follows is fc8's own code.
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wvla $<$<BOOL:${FC8_WERROR}>:-Werror>)
if(MINGW)
  # gcc holds formats against Microsoft's printf, though _GNU_SOURCE gives MinGW's own.
  add_compile_options(-Wno-format)
endif()

add_library(fc8_core_needs INTERFACE)
target_include_directories(fc8_core_needs INTERFACE include src)
target_include_directories(fc8_core_needs SYSTEM INTERFACE "${fc8_lua_headers}")
target_link_libraries(fc8_core_needs INTERFACE PNG::PNG ZLIB::ZLIB PkgConfig::MD)

glob_sources(sources base core)
add_library(fc8_objects OBJECT ${sources})
target_link_libraries(fc8_objects PRIVATE fc8_core_needs)
# Lua and the core call each other, so they go everywhere together.
set(core_objects $<TARGET_OBJECTS:fc8_objects> $<TARGET_OBJECTS:fc8_lua>)

if(FC8_LIBRARY)
  include(cmake/Library.cmake)
endif()
if(NOT FC8_PLAYER)
  return()
endif()

find_package(GIF 5 REQUIRED)
pkg_check_modules(MINIZIP REQUIRED IMPORTED_TARGET minizip)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)

add_library(fc8_core STATIC ${core_objects})
target_link_libraries(fc8_core PUBLIC fc8_core_needs)

file(GLOB portable_sources CONFIGURE_DEPENDS src/platform/*.c src/platform/offline/*.c)
add_library(fc8_platform STATIC ${portable_sources})
target_link_libraries(fc8_platform PUBLIC fc8_core PkgConfig::MINIZIP)

# All that the front ends share.
glob_sources(sources storage bbs session commands debug ui player studio cli)
set(adapter_pattern "/debug/dap/|/cli/debug_adapter")
set(adapter_sources ${sources})
list(FILTER adapter_sources INCLUDE REGEX ${adapter_pattern})
list(FILTER sources EXCLUDE REGEX ${adapter_pattern})
add_library(fc8_player STATIC ${sources})
target_link_libraries(fc8_player PUBLIC fc8_platform PkgConfig::CJSON GIF::GIF m)

if(EMSCRIPTEN)
  include(cmake/Web.cmake)
  return()
endif()

# Only the SDL player goes online. As objects, these take the place of platform/offline there.
pkg_check_modules(CURL REQUIRED IMPORTED_TARGET libcurl)
glob_sources(sources platform/curl)
add_library(fc8_curl OBJECT ${sources})
target_link_libraries(fc8_curl PUBLIC fc8_platform PkgConfig::CURL)

pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2>=2.0.10)

glob_sources(sources frontends/sdl)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(fc8_sdl STATIC ${sources} ${adapter_sources}) # no other front end has -dap
target_link_libraries(fc8_sdl PUBLIC fc8_player fc8_curl PkgConfig::SDL2
  INTERFACE $<TARGET_OBJECTS:fc8_curl>)

add_executable(fc8 src/frontends/sdl/main.c)
target_link_libraries(fc8 PRIVATE fc8_sdl)

# fc8 looks for its bundled carts relative to its own binary.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/fc8")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/carts" "${PROJECT_BINARY_DIR}/share/fc8/carts" SYMBOLIC)

find_path(LIBRETRO_INCLUDE_DIR libretro.h PATH_SUFFIXES libretro-common)
if(LIBRETRO_INCLUDE_DIR)
  add_library(libretro_api INTERFACE)
  target_include_directories(libretro_api SYSTEM INTERFACE "${LIBRETRO_INCLUDE_DIR}")

  glob_sources(sources frontends/libretro)
  add_library(fc8_libretro MODULE ${sources})
  set_target_properties(fc8_libretro PROPERTIES PREFIX "")
  target_link_libraries(fc8_libretro PRIVATE fc8_player libretro_api)
  configure_file(src/frontends/libretro/fc8_libretro.info.in fc8_libretro.info)
else()
  message(STATUS "libretro.h is missing: leaving out the libretro core and the cart benchmark")
endif()

if(WIN32)
  include(cmake/Windows.cmake)
  return()
endif()

include(cmake/Posix.cmake)
add_subdirectory(packaging)

if(FC8_TESTS)
  enable_testing()
  add_subdirectory(bench)
  add_subdirectory(tests)
endif()
