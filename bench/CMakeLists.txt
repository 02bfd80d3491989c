find_package(benchmark REQUIRED)

# One program for each folder.
function(wend_add_bench folder)
  add_executable(${folder}_bench)
  wend_add_folders(${folder}_bench ${folder})
  wend_warn(${folder}_bench)
  target_include_directories(${folder}_bench PRIVATE .)
  target_link_libraries(${folder}_bench PRIVATE wend_support benchmark::benchmark ${ARGN})
endfunction()

if(WEND_BUILD_PROGRAM)
  # An empty program never calls the C++ runtime, so it is timed both with it and without.
  file(GENERATE OUTPUT empty.cpp CONTENT "int main() {}\n")
  add_executable(empty_program ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
  target_link_options(empty_program PRIVATE LINKER:--no-as-needed)
  add_executable(bare_program ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
  target_link_options(bare_program PRIVATE LINKER:--as-needed)

  wend_add_bench(process ${CMAKE_DL_LIBS})
  add_dependencies(process_bench wend_cli empty_program bare_program)
  target_compile_definitions(process_bench PRIVATE
    WEND_PROGRAM="$<TARGET_FILE:wend_cli>" EMPTY_PROGRAM="$<TARGET_FILE:empty_program>"
    BARE_PROGRAM="$<TARGET_FILE:bare_program>" WEND_VAULT="${PROJECT_SOURCE_DIR}/examples/vault.txt")
endif()
wend_add_bench(sweep)
wend_add_bench(walk)
wend_add_bench(maze ${CMAKE_DL_LIBS})
wend_add_bench(level)
wend_add_bench(dungeon)
wend_add_bench(sokoban)
