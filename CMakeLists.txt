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

include(cmake/Dependencies.cmake)
include(cmake/AddSolver.cmake)
set(_AOC21_EXPLORER "python3 '${PROJECT_SOURCE_DIR}/cmake/limits'" CACHE INTERNAL "Its command")

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Options.cmake)
  get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(NOT multi_config AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
  endif()
endif()

add_library(aoc21_split INTERFACE)
add_library(aoc21::split ALIAS aoc21_split)
# In a project that has only CUDA, CMake would refuse the feature.
target_compile_features(aoc21_split INTERFACE $<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_20>)
target_include_directories(aoc21_split INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")

_aoc21_prepare_solvers()
if(NOT _AOC21_NO_SOLVERS)
  add_library(aoc21_library INTERFACE)
  add_library(aoc21::aoc21 ALIAS aoc21_library)
  target_link_libraries(aoc21_library INTERFACE aoc21::split)
  target_include_directories(aoc21_library SYSTEM INTERFACE "$<BUILD_INTERFACE:${hana_dir}>")
endif()

# A project that includes this one gets those libraries and aoc21_add_solver(), and nothing else.
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(aoc21_split PROPERTIES SYSTEM ON)
  return()
endif()

# Warnings are for those who work on the code, and errors only where they ask for that, as CI does.
if(AOC21_BUILD_TESTS AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
                      -Wold-style-cast)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)

set(_AOC21_MAIN_PROGRAM aoc21)
aoc21_add_solver(aoc21)
add_custom_target(run COMMAND aoc21 USES_TERMINAL)
add_custom_target(single-header BYPRODUCTS aoc21.hpp COMMENT "Writing aoc21.hpp" VERBATIM
  COMMAND "${CMAKE_COMMAND}" -D "OUTPUT=${PROJECT_BINARY_DIR}/aoc21.hpp"
          -P "${PROJECT_SOURCE_DIR}/cmake/SingleHeader.cmake")

# Tests build these by default; the explorer asks for them by name.
get_target_property(runtime aoc21 LINK_LIBRARIES)
list(GET runtime -1 runtime)
add_executable(aoc21-bench tests/bench/bench.cpp)
target_link_libraries(aoc21-bench PRIVATE ${runtime})
set_target_properties(aoc21-generate aoc21-bench PROPERTIES
  EXCLUDE_FROM_ALL $<NOT:$<BOOL:${AOC21_BUILD_TESTS}>>
  RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>") # with no folder for the configuration

# A relocatable package: headers, the program, and what aoc21_add_solver() needs.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir "${CMAKE_INSTALL_DATADIR}/cmake/aoc21")
set_target_properties(aoc21_library PROPERTIES EXPORT_NAME aoc21)
set_target_properties(aoc21_split PROPERTIES EXPORT_NAME split)
install(TARGETS aoc21)
install(TARGETS aoc21_split EXPORT aoc21Split INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(TARGETS aoc21_library EXPORT aoc21Targets)
install(EXPORT aoc21Split NAMESPACE aoc21:: DESTINATION "${package_dir}")
install(EXPORT aoc21Targets NAMESPACE aoc21:: DESTINATION "${package_dir}")
install(DIRECTORY include/aoc21 TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

# Hana comes along, for a machine that has no Boost. Scripts give this copy to any compiler, too.
set(hana_install_dir "${CMAKE_INSTALL_DATADIR}/aoc21/hana")
if(NOT CMAKE_SKIP_INSTALL_RULES)
  _aoc21_copy_headers("${hana_dir}" boost/hana "${PROJECT_BINARY_DIR}/hana")
  set(hana_dir "${PROJECT_BINARY_DIR}/hana")
endif()
file(WRITE "${PROJECT_BINARY_DIR}/hana-include-dir.txt" "${hana_dir}")
install(DIRECTORY "${hana_dir}/" DESTINATION "${hana_install_dir}")
install(FILES cmake/hana-license.txt DESTINATION "${hana_install_dir}" RENAME LICENSE_1_0.txt)

configure_package_config_file(cmake/templates/aoc21Config.cmake.in package/aoc21Config.cmake
  INSTALL_DESTINATION "${package_dir}" PATH_VARS hana_install_dir CMAKE_INSTALL_BINDIR
  NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(package/aoc21ConfigVersion.cmake COMPATIBILITY AnyNewerVersion
                                 ARCH_INDEPENDENT)
install(DIRECTORY cmake/ "${PROJECT_BINARY_DIR}/package/" DESTINATION "${package_dir}"
        REGEX "/(limits|hana-license.txt|(Options|SingleHeader).cmake)$" EXCLUDE)

add_subdirectory(cmake/limits)
if(AOC21_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
