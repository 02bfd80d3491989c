# wend_embed(TARGET NAME FILE...) gives the target a function wend::render::embedded::NAME(), which
# returns the bytes of the files. This file is also the script that writes that function's source.
if(CMAKE_SCRIPT_MODE_FILE)
  set(digits "")
  foreach(input IN LISTS INPUTS)
    file(READ ${input} more HEX)
    string(APPEND digits ${more})
  endforeach()
  string(REGEX REPLACE ".." "\\\\x\\0" bytes "${digits}")
  string(REPEAT .... 256 line) # MSVC limits the length of each piece of a string
  string(REGEX REPLACE ${line} "\\0\"\n\"" bytes "${bytes}")
  file(WRITE ${OUTPUT} "#include \"render/embedded.hpp\"
std::string_view wend::render::embedded::${NAME}() {
  using namespace std::literals;
  return \"${bytes}\"sv;
}
")
  return()
endif()

function(wend_embed target name)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
  add_custom_command(OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DOUTPUT=${source} "-DINPUTS=${ARGN}"
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    COMMENT "Embedding ${name}" VERBATIM)
  target_sources(${target} PRIVATE ${source})
endfunction()
