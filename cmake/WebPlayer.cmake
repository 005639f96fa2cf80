# The player as a module for web/player/runtime.ts. Each call of its factory makes a new instance.
file(GLOB sources CONFIGURE_DEPENDS src/frontends/web/*.c)
list(FILTER sources EXCLUDE REGEX "/no_studio\\.c$")
add_library(fc8_page OBJECT ${sources})
target_link_libraries(fc8_page PUBLIC fc8_emscripten)
# FS_DEBUG brings FS.trackingDelegate, by which the page hears of the files that change.
target_link_options(fc8_page INTERFACE --no-entry -sENVIRONMENT=web -sFS_DEBUG
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0
  -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString -sEXPORTED_FUNCTIONS=_malloc,_free)

add_executable(fc8_wasm src/frontends/web/no_studio.c)
set_target_properties(fc8_wasm PROPERTIES OUTPUT_NAME fc8-wasm)
target_link_libraries(fc8_wasm PRIVATE fc8_page)

# Only the site's has the studio.
glob_sources(sources frontends/web/studio)
add_executable(fc8_site_wasm ${sources})
set_target_properties(fc8_site_wasm PROPERTIES OUTPUT_NAME fc8-wasm
  RUNTIME_OUTPUT_DIRECTORY with-studio)
target_link_libraries(fc8_site_wasm PRIVATE fc8_page)
