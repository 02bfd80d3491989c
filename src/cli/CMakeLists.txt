add_executable(wend_cli)
wend_add_folders(wend_cli ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src/platform/program)
wend_warn(wend_cli)
set_target_properties(wend_cli PROPERTIES
  OUTPUT_NAME wend RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(wend_cli PRIVATE wend::render Threads::Threads)
wend_split_sections(wend_cli)
wend_link_lean(wend_cli)
if(WIN32) # a stack as large as on Linux, which a walk through a large town needs
  target_link_options(wend_cli PRIVATE $<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()
