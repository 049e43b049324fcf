# The code that depends on no input. These functions read the keywords of aoc21_add_solver(),
# KNOWN_DAYS and OWN_DAYS.
include("${CMAKE_CURRENT_LIST_DIR}/Compiler.cmake")

function(_aoc21_fill template path)
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/templates/${template}.in" "${path}" @ONLY)
endfunction()

# Spells hexadecimal bytes as the inside of a C++ string literal.
function(_aoc21_escape hex result)
  string(REGEX REPLACE "([^;][^;])" "\\\\x\\1" ${result} "${hex}")
  return(PROPAGATE ${result})
endfunction()

# Sets `header` and `type` to how C++ names the day; `stems` to the names of its units; its `eval` and
# `budget`; and `eval_setting` and `budget_setting` to what a message calls those two.
function(_aoc21_describe_day day)
  set(header "<aoc21/day${day}/day.hpp>")
  set(type ::aoc21::day${day})
  set(stems day${day})
  set(is_own false)
  if(day IN_LIST OWN_DAYS)
    set(header "\"${DAY${day}_HEADER}\"")
    string(REGEX REPLACE "^:*(.+)" "::\\1" type "${DAY${day}_TYPE}")
    list(APPEND stems day${day}_part1 day${day}_part2) # see engine/units.hpp
    set(is_own true)
  endif()
  foreach(name eval budget)
    string(TOUPPER DAY${day}_${name} keyword)
    set(${name}_setting "${keyword} in aoc21_add_solver(${target})")
    if("${${keyword}}" STREQUAL "")
      string(TOUPPER ${name} keyword)
    endif()
    set(${name} ${${keyword}})
    if(target STREQUAL _AOC21_MAIN_PROGRAM)
      set(${name}_setting AOC21_${keyword})
    endif()
  endforeach()
  return(PROPAGATE header type stems is_own eval eval_setting budget budget_setting)
endfunction()

function(_aoc21_add_objects target level)
  _aoc21_processor_flags(${NATIVE} processor)
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${target} PRIVATE aoc21::aoc21)
  target_compile_options(${target} PRIVATE "${level}" ${processor})
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
endfunction()

# Only a native build pays for -O3, which takes GCC twice as long as the flags below.
function(_aoc21_add_hot_objects target)
  set(level -O2)
  if(NATIVE)
    # GCC would pack the scanner's pointers into a vector, which slows day 24 by an eighth.
    set(level -O3 $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set(level -O1 -fpeel-loops -fstrict-aliasing)
    # These passes would take a sixth of its time, to speed the solvers up by a twentieth.
    list(APPEND level -fno-tree-dominator-opts -fno-thread-jumps -fno-tree-pta -fno-ipa-modref -fno-dse)
  endif()
  _aoc21_add_objects(${target} "$<$<CONFIG:,Release>:${level}>" ${ARGN})
endfunction()

# Writes the sources in <output>. Sets `solver_units`, `program` and the `level` to optimise that at.
function(_aoc21_write_runtime output)
  set(solver_units "")
  set(includes "")
  set(each_day "")
  foreach(day IN LISTS KNOWN_DAYS)
    _aoc21_describe_day(${day})
    _aoc21_fill(solver.cpp "${output}/solver${day}.cpp")
    list(APPEND solver_units "${output}/solver${day}.cpp")
    string(APPEND includes "#include ${header}\n")
    string(APPEND each_day " AOC21_DAY(${day}, ${is_own}, ${type})")
  endforeach()
  string(REPLACE "/day.hpp>" "/explain.hpp>" explainers "${includes}")
  string(REPLACE "/day.hpp>" "/generate.hpp>" generators "${includes}")
  _aoc21_fill(runners.hpp "${output}/runners.hpp")
  _aoc21_fill(generators.hpp "${output}/generators.hpp")

  # Its speed does not matter; the time that it takes to compile does. But hardening needs an optimiser.
  set(program "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program")
  string(TOUPPER "CMAKE_CXX_FLAGS_${CMAKE_BUILD_TYPE}" flags)
  get_directory_property(options COMPILE_OPTIONS)
  get_directory_property(definitions COMPILE_DEFINITIONS)
  set(level -O0)
  if("${CMAKE_CXX_FLAGS} ${${flags}} ${options} ${definitions}" MATCHES "_FORTIFY_SOURCE|-fhardened")
    set(level -O1)
  endif()
  return(PROPAGATE solver_units program level)
endfunction()

# A project's programs share one build of the five days. The solvers come first: of an inline function
# that both hold, the linker keeps the first copy, the optimised one.
function(_aoc21_link_shared_runtime target)
  set(name aoc21-runtime-native-${NATIVE})
  if(NOT TARGET ${name})
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.sources")
    _aoc21_write_runtime("${output}")
    _aoc21_add_hot_objects(${name}-solvers ${solver_units})
    set_target_properties(${name}-solvers PROPERTIES UNITY_BUILD ON) # compiles the engine only once
    _aoc21_add_objects(${name}-program ${level} "${program}/program.cpp" "${program}/platform.cpp")
    target_include_directories(${name}-program PRIVATE "${output}")
    add_library(${name} INTERFACE)
    target_sources(${name} INTERFACE $<TARGET_OBJECTS:${name}-solvers> $<TARGET_OBJECTS:${name}-program>)
    target_link_libraries(${name} INTERFACE aoc21::aoc21)
    add_executable(${target}-generate EXCLUDE_FROM_ALL "${program}/generate.cpp"
                   "${program}/generate_main.cpp")
    target_include_directories(${target}-generate PRIVATE "${output}")
    target_compile_options(${target}-generate PRIVATE -Og) # half the compile time of -O3, and fast enough
    target_link_libraries(${target}-generate PRIVATE ${name})
  endif()
  target_link_libraries(${target} PRIVATE ${name})
endfunction()
