# The library and the program as one WebAssembly module, for the web app and the npm package.
# scripts/build-web configures this with emscripten.
file(GLOB program CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/cli/*.cpp)
list(FILTER program EXCLUDE REGEX "/host\\.cpp$") # native/program.cpp takes its place
add_executable(wend_wasm ${program})
wend_group_by_folder(wend_wasm ${program})
wend_add_folders(wend_wasm ${CMAKE_CURRENT_SOURCE_DIR}/native)
wend_warn(wend_wasm)
target_link_libraries(wend_wasm PRIVATE wend::render embind)
set_target_properties(wend_wasm PROPERTIES
  OUTPUT_NAME engine SUFFIX .cjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The script that loads it uses nothing of Node or of a page, so it runs in both and in a worker.
target_link_options(wend_wasm PRIVATE
  -O1 --strip-debug -sASSERTIONS=0 -sMODULARIZE -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
  -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain,HEAPU8 -sSTACK_SIZE=8MB
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sMAXIMUM_MEMORY=4GB)

# For the notices in the app and the package: "NAME=FILE" for all that is inside the module,
# but for Boost, whose licence asks for none in compiled code.
set(licences "emscripten=${EMSCRIPTEN_ROOT_PATH}/LICENSE\n")
foreach(name json toml pugixml zlib zstd stb agg gif png dejavu)
  get_property(file GLOBAL PROPERTY WEND_LICENCE_${name})
  string(APPEND licences "${name}=${file}\n")
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/licences.txt "${licences}")
