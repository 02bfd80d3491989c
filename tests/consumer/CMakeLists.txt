cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(WEND_URL)
  include(FetchContent)
  FetchContent_Declare(wend GIT_REPOSITORY ${WEND_URL} GIT_TAG ${WEND_TAG})
  FetchContent_MakeAvailable(wend)
else()
  find_package(wend 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE wend::wend)
