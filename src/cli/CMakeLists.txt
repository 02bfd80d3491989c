add_executable(wend_cli)
wend_add_folders(wend_cli ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src/platform/program)
wend_warn(wend_cli)
set_target_properties(wend_cli PROPERTIES
  OUTPUT_NAME wend RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(wend_cli PRIVATE wend::render Threads::Threads)

# Loading shared libraries would take longer than solving a maze does.
if(WEND_STATIC_RUNTIME)
  target_link_options(wend_cli PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
endif()
foreach(target wend wend_cli)
  target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
endforeach()
