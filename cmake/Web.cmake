# The build for WebAssembly, which scripts/web configures.

# Emscripten has POSIX's files and clock, but no threads or signals.
glob_sources(sources platform/web)
set(from_posix clock.c files_read.c files_write.c lock.c paths.c spelling.c streams.c volumes.c)
list(TRANSFORM from_posix PREPEND src/platform/posix/)
target_sources(fc8_platform PRIVATE ${sources} ${from_posix})

option(FC8_WEB_SIMD "Use WebAssembly's SIMD, which Safari has from 16.4" ON)

# scripts/lib/web.sh asks for the least size. What runs in every tick gives some of that for speed.
glob_sources(sources core/audio core/builtins core/gfx core/memory core/vm platform/web
  session/rewind)
list(FILTER sources EXCLUDE REGEX /persist/)
set_source_files_properties(${sources} src/frontends/web/picture.c PROPERTIES COMPILE_OPTIONS -Os)
target_compile_options(fc8_lua PRIVATE -Os)
if(FC8_WEB_SIMD)
  glob_sources(sources core/audio core/gfx)
  set_property(SOURCE ${sources} src/core/builtins/shapes.c src/frontends/web/picture.c
    APPEND PROPERTY COMPILE_OPTIONS -msimd128 -fno-slp-vectorize)
  # At -Os clang vectorises few of their loops.
  set_property(SOURCE src/core/audio/channel.c src/core/audio/mixer.c src/core/audio/voice.c
    APPEND PROPERTY COMPILE_OPTIONS -O2)
endif()
set_target_properties(fc8_lua fc8_objects fc8_platform fc8_player PROPERTIES
  POSITION_INDEPENDENT_CODE OFF)

# How every WebAssembly program is linked. Left to inline each function that has one caller,
# wasm-opt takes more than twice as long, for code that compresses worse.
add_library(fc8_emscripten INTERFACE)
target_link_libraries(fc8_emscripten INTERFACE fc8_player)
target_link_options(fc8_emscripten INTERFACE -Os -sWASM_BIGINT
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40
  -sTOTAL_STACK=4MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH)

include(cmake/WebPlayer.cmake)

# The command line under Node.js, by which the conformance suite reaches the code that browsers run.
add_executable(fc8_node EXCLUDE_FROM_ALL src/frontends/node/main.c)
set_target_properties(fc8_node PROPERTIES OUTPUT_NAME fc8 SUFFIX .cjs)
target_link_libraries(fc8_node PRIVATE fc8_emscripten)
file(CONFIGURE OUTPUT shebang.js CONTENT "#!/usr/bin/env node\n")
target_link_options(fc8_node PRIVATE -sENVIRONMENT=node -sNODERAWFS -sSINGLE_FILE -sEXIT_RUNTIME
  -sNODEJS_CATCH_EXIT=0 --extern-pre-js=shebang.js)
add_custom_command(TARGET fc8_node POST_BUILD COMMAND chmod +x $<TARGET_FILE:fc8_node>)
