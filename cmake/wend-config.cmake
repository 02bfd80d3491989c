# find_package(wend) gives the target wend::wend, and with COMPONENTS render also wend::render.
include(CMakeFindDependencyMacro)
find_dependency(Threads)

include(${CMAKE_CURRENT_LIST_DIR}/EditorLibraries.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/wend-targets.cmake)

if("render" IN_LIST wend_FIND_COMPONENTS)
  include(${CMAKE_CURRENT_LIST_DIR}/RenderLibraries.cmake)
  include(${CMAKE_CURRENT_LIST_DIR}/wend-render-targets.cmake)
endif()
