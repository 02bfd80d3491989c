# What `cmake --install` installs and CPack packs.
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/wend)
install(TARGETS wend EXPORT wend INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/wend TYPE INCLUDE)
install(EXPORT wend NAMESPACE wend:: FILE wend-targets.cmake DESTINATION ${config_folder})
write_basic_package_version_file(wend-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/wend-config.cmake cmake/FindLibraries.cmake
              ${PROJECT_BINARY_DIR}/wend-config-version.cmake
        DESTINATION ${config_folder})
if(TARGET wend_render)
  install(TARGETS wend_render EXPORT wend-render)
  install(EXPORT wend-render NAMESPACE wend:: FILE wend-render-targets.cmake
          DESTINATION ${config_folder})
endif()
set(fetched "")
foreach(name agg gif png pugixml zlib zstd)
  if(TARGET wend_${name})
    list(APPEND fetched wend_${name})
  endif()
endforeach()
if(fetched)
  install(TARGETS ${fetched} EXPORT wend-fetched)
  install(EXPORT wend-fetched NAMESPACE wend:: FILE wend-fetched-targets.cmake
          DESTINATION ${config_folder})
endif()
install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY docs examples integrations TYPE DOC USE_SOURCE_PERMISSIONS)

# Installs the notices of the font and the libraries that are inside the program: those of the
# fetched sources, or else as Debian ships them. The arguments go to `install`.
function(wend_install_licences)
  set(names agg dejavu gif json png pugixml stb toml zlib zstd)
  set(packages libagg-dev fonts-dejavu-core libgif-dev nlohmann-json3-dev libpng-dev libpugixml-dev
               libstb-dev libtomlplusplus-dev zlib1g-dev libzstd-dev)
  foreach(name package IN ZIP_LISTS names packages)
    get_property(notice GLOBAL PROPERTY WEND_LICENCE_${name})
    if(NOT notice)
      set(notice /usr/share/doc/${package}/copyright)
    endif()
    if(EXISTS ${notice})
      file(REAL_PATH ${notice} notice)
      install(FILES ${notice} ${ARGN} RENAME ${name}.txt)
    endif()
  endforeach()
endfunction()

# Installs what the program prints, such as its own man page.
function(wend_install_printed arguments file folder)
  set(printed ${PROJECT_BINARY_DIR}/share/${file})
  install(CODE "
    file(MAKE_DIRECTORY \"${PROJECT_BINARY_DIR}/share\")
    execute_process(COMMAND \"$<TARGET_FILE:wend_cli>\" ${arguments}
                    OUTPUT_FILE \"${printed}\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${printed} DESTINATION ${folder})
endfunction()

if(WEND_BUILD_PROGRAM)
  install(TARGETS wend_cli)
  wend_install_licences(DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences)
endif()
if(WEND_BUILD_PROGRAM AND NOT CMAKE_CROSSCOMPILING AND NOT WIN32)
  wend_install_printed("manual" wend.1 ${CMAKE_INSTALL_MANDIR}/man1)
  wend_install_printed("completions bash" wend ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  wend_install_printed("completions zsh" _wend ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
endif()

if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
  set(CPACK_GENERATOR DEB TGZ)
else()
  set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_PACKAGE_CONTACT "The wend project")
set(CPACK_PACKAGE_VENDOR "The wend project")
set(CPACK_PACKAGE_DESCRIPTION "Mazes with keys and doors, Tiled and LDtk levels, and toll towns.
The package holds the program and the C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
