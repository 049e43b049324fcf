cmake_minimum_required(VERSION 3.25)

file(STRINGS include/aoc21/version.hpp version_line REGEX " version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
# The first is what a generator with several configurations builds by default.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR AND CMAKE_GENERATOR MATCHES "Multi-Config|Xcode"
   AND NOT DEFINED ENV{CMAKE_CONFIGURATION_TYPES})
  set(CMAKE_CONFIGURATION_TYPES Release Debug RelWithDebInfo CACHE STRING "The configurations")
endif()
project(aoc21 VERSION ${version} LANGUAGES CXX
        DESCRIPTION "Advent of Code 2021, days 21 to 25, solved while it compiles")

set_property(GLOBAL PROPERTY _AOC21_INCLUDE_DIR "${PROJECT_SOURCE_DIR}/include")
include(cmake/Dependencies.cmake)
include(cmake/AddSolver.cmake)
_aoc21_require_compiler()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Options.cmake)
  include(GNUInstallDirs)
endif()

add_library(aoc21_library INTERFACE)
add_library(aoc21::aoc21 ALIAS aoc21_library)
target_compile_features(aoc21_library INTERFACE cxx_std_20)
target_include_directories(aoc21_library INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
_aoc21_provide(hana hana_dir)
target_include_directories(aoc21_library SYSTEM INTERFACE "$<BUILD_INTERFACE:${hana_dir}>")

# A project that includes this one gets the library and aoc21_add_solver(), and nothing else.
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(aoc21_library PROPERTIES SYSTEM ON)
  return()
endif()

# Warnings are for those who work on the code, and errors only where they ask for that, as CI does.
if(AOC21_BUILD_TESTS AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)

_aoc21_add_solver_from_options(aoc21)
add_custom_target(run COMMAND aoc21 USES_TERMINAL)

include(cmake/Install.cmake)
include(cmake/Tools.cmake)
if(AOC21_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
