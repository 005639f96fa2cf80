# The programs that the tests beside this file run under Wine: see scripts/windows-test.

link_without_lto()
foreach(tool hold_file start_alone through_pipe)
  add_executable(${tool} ${tool}.c)
  target_link_options(${tool} PRIVATE -municode)
endforeach()

add_executable(version_text version_text.c)
target_link_libraries(version_text PRIVATE version)

add_executable(play_core ../cross/play_core.c "${PROJECT_SOURCE_DIR}/bench/retro_host.c")
target_include_directories(play_core PRIVATE shim "${PROJECT_SOURCE_DIR}/bench")
target_link_libraries(play_core PRIVATE libretro_api fc8_platform)
