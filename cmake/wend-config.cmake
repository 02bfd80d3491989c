# find_package(wend) gives the target wend::wend.
include(CMakeFindDependencyMacro)
find_dependency(Threads)

include(${CMAKE_CURRENT_LIST_DIR}/EditorLibraries.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/wend-targets.cmake)
