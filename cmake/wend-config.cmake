# find_package(wend) gives the target wend::wend, and with COMPONENTS render also wend::render.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/FindLibraries.cmake)

# The libraries that were fetched for the build are installed with it.
include(${CMAKE_CURRENT_LIST_DIR}/wend-fetched-targets.cmake OPTIONAL)
set(wend_needs zlib zstd pugixml)
if("render" IN_LIST wend_FIND_COMPONENTS)
  list(APPEND wend_needs agg png gif)
endif()
foreach(wend_needed ${wend_needs})
  wend_find_library(${wend_needed})
  if(NOT TARGET wend::${wend_needed})
    set(wend_FOUND FALSE)
    set(wend_NOT_FOUND_MESSAGE "wend needs the development files of ${wend_needed}")
    return()
  endif()
endforeach()

include(${CMAKE_CURRENT_LIST_DIR}/wend-targets.cmake)
if("render" IN_LIST wend_FIND_COMPONENTS)
  include(${CMAKE_CURRENT_LIST_DIR}/wend-render-targets.cmake)
endif()
