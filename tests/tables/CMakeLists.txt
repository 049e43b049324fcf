# A project that wants only aoc21::split, as firmware or GPU code does. LANGUAGE is CXX or CUDA.
cmake_minimum_required(VERSION 3.25)
set(LANGUAGE CXX CACHE STRING "Compile the program as CXX or CUDA")
project(tables LANGUAGES ${LANGUAGE})

find_package(aoc21 QUIET)
if(NOT aoc21_FOUND)
  add_subdirectory(../.. aoc21)
endif()

add_executable(tables tables.cpp)
set_source_files_properties(tables.cpp PROPERTIES LANGUAGE ${LANGUAGE})
target_compile_options(tables PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-std=c++20>)
target_link_libraries(tables PRIVATE aoc21::split)
