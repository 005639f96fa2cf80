# Gives the targets fc8::fc8, which is the shared library, and fc8::static.

include(CMakeFindDependencyMacro)
find_dependency(PNG)
find_dependency(ZLIB)
include("${CMAKE_CURRENT_LIST_DIR}/fc8-targets.cmake")
