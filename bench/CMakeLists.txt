find_package(benchmark REQUIRED)

# One program for each folder.
function(wend_add_bench folder)
  add_executable(${folder}_bench)
  wend_add_folders(${folder}_bench ${folder})
  wend_warn(${folder}_bench)
  target_include_directories(${folder}_bench PRIVATE .)
  target_link_libraries(${folder}_bench PRIVATE wend_support benchmark::benchmark ${ARGN})
endfunction()
