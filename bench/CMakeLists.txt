# The programs behind scripts/bench.

link_without_lto()

add_executable(time_command time_command.c)

add_executable(time_search time_search.c)
target_link_libraries(time_search PRIVATE fc8_player)

add_executable(time_typing time_typing.c)
target_link_libraries(time_typing PRIVATE fc8_player)

add_executable(time_step_back time_step_back.c)
target_link_libraries(time_step_back PRIVATE fc8_player)

pkg_check_modules(X11 QUIET IMPORTED_TARGET x11)
if(X11_FOUND AND NOT CMAKE_CROSSCOMPILING)
  add_executable(time_key time_key.c)
  target_link_libraries(time_key PRIVATE fc8_platform PkgConfig::X11)
endif()

add_executable(empty_program empty_program.c)
if(NOT APPLE) # whose linker keeps unused libraries anyway
  target_link_options(empty_program PRIVATE LINKER:--no-as-needed)
endif()
target_link_libraries(empty_program PRIVATE fc8_sdl)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux") # as qemu-user is
  add_library(count_instructions MODULE count_instructions.c)
  set_target_properties(count_instructions PROPERTIES PREFIX "")
endif()

if(TARGET libretro_api)
  add_library(retro_host STATIC retro_host.c)
  target_include_directories(retro_host PUBLIC .)
  target_link_libraries(retro_host PUBLIC fc8_player libretro_api ${CMAKE_DL_LIBS})

  add_executable(time_core time_core.c)
  target_link_libraries(time_core PRIVATE retro_host)
endif()
