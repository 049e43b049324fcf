# The code that depends on no input. These functions read KNOWN_DAYS and what _aoc21_settle_day()
# sets.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Compiler.cmake")

# Sets <result> to an #include for each day: of its <part>.hpp, or of a user's one header.
function(_aoc21_includes part result)
  set(lines "")
  foreach(day IN LISTS KNOWN_DAYS)
    string(REGEX REPLACE "/day\\.hpp>$" "/${part}.hpp>" header "${DAY${day}_INCLUDE}")
    string(APPEND lines "#include ${header}\n")
  endforeach()
  set(${result} "${lines}" PARENT_SCOPE)
endfunction()

function(_aoc21_fill template path)
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/templates/${template}.in" "${path}" @ONLY)
endfunction()

# Sets up objects as hot code. Only a native build pays for -O3, which takes GCC twice as long as the
# flags below.
function(_aoc21_tune target native)
  set(level -O2)
  if(native)
    set(level -O3)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set(level -O1 -fpeel-loops -fstrict-aliasing)
    # These passes would take a sixth of its time, to speed the solvers up by a twentieth.
    list(APPEND level -fno-tree-dominator-opts -fno-thread-jumps -fno-tree-pta -fno-ipa-modref -fno-dse)
  endif()
  target_link_libraries(${target} PRIVATE aoc21::aoc21)
  _aoc21_processor_flags(${native} processor)
  target_compile_options(${target} PRIVATE "$<$<CONFIG:,Release>:${level}>" ${processor})
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
endfunction()

# Lets <target> use the engine's headers as precompiled by <owner>-headers, which must have the same
# flags. Not under a compiler cache: by default, it stores nothing that uses a precompiled header.
function(_aoc21_precompile target owner native)
  if("${CMAKE_CXX_COMPILER_LAUNCHER};${CMAKE_CXX_COMPILER}" MATCHES "ccache|distcc|icecc"
     OR CMAKE_DISABLE_PRECOMPILE_HEADERS)
    return()
  endif()
  if(NOT TARGET ${owner}-headers)
    set(unit "${CMAKE_CURRENT_BINARY_DIR}/${owner}.sources/headers.cpp")
    file(CONFIGURE OUTPUT "${unit}" CONTENT "// Generated: a target needs a source.\n")
    add_library(${owner}-headers OBJECT EXCLUDE_FROM_ALL "${unit}")
    _aoc21_tune(${owner}-headers ${native})
    target_precompile_headers(${owner}-headers PRIVATE <aoc21/cli/solver_call.hpp>
                              <aoc21/engine/ahead.hpp> <aoc21/engine/embedded.hpp>
                              <aoc21/engine/rehearsal.hpp> <aoc21/diagnostics/ruling.hpp>)
    if(NOT own_days STREQUAL "")
      target_precompile_headers(${owner}-headers PRIVATE <algorithm> <aoc21/engine.hpp>)
    endif()
  endif()
  target_precompile_headers(${target} REUSE_FROM ${owner}-headers)
endfunction()

# Adds <name>, to link; the program <name>-check-input; and the objects <name>-solvers and
# <name>-program that both are made of.
function(_aoc21_add_runtime name native)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.sources")
  set(program "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program")
  foreach(variable solver_units solver_declarations runners)
    set(${variable} "")
  endforeach()
  foreach(day IN LISTS KNOWN_DAYS)
    set(header "${DAY${day}_INCLUDE}")
    set(type "${DAY${day}_CLASS}")
    set(is_own ${DAY${day}_IS_OWN})
    _aoc21_fill(solver.cpp "${output}/solver${day}.cpp")
    list(APPEND solver_units "${output}/solver${day}.cpp")
    string(APPEND solver_declarations "static_assert(is_a_day<${type}>());\n"
                                      "void solve_day${day}(solver_call& call);\n")
    string(APPEND runners "    runner_for<${type}, solve_day${day}>(${is_own}),\n")
  endforeach()
  _aoc21_includes(explain explainer_includes)
  _aoc21_fill(runners.hpp "${output}/runners.hpp")

  # Its speed does not matter; the time that it takes to compile does.
  add_library(${name}-program OBJECT EXCLUDE_FROM_ALL
              "${program}/program.cpp" "${program}/platform.cpp")
  target_include_directories(${name}-program PRIVATE "${output}")
  target_link_libraries(${name}-program PRIVATE aoc21::aoc21)
  _aoc21_processor_flags(${native} processor)
  target_compile_options(${name}-program PRIVATE -O0 ${processor})
  set_target_properties(${name}-program PROPERTIES UNITY_BUILD OFF)

  add_library(${name}-solvers OBJECT EXCLUDE_FROM_ALL ${solver_units})
  _aoc21_tune(${name}-solvers ${native})
  _aoc21_precompile(${name}-solvers ${name} ${native})
  if(own_days STREQUAL "" AND NOT native)
    # Each unit compiles the engine once more, and three days take no longer than the dearest input.
    set_target_properties(${name}-solvers PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 3)
  endif()

  # Of an inline function that both hold, the linker keeps the first copy: the optimised one.
  add_library(${name} INTERFACE)
  target_sources(${name} INTERFACE
                 $<TARGET_OBJECTS:${name}-solvers> $<TARGET_OBJECTS:${name}-program>)
  target_link_libraries(${name} INTERFACE aoc21::aoc21)

  add_executable(${name}-check-input EXCLUDE_FROM_ALL "${program}/check_input.cpp")
  target_link_libraries(${name}-check-input PRIVATE ${name})
endfunction()

# Sets <result> to the runtime of the calendar, which all solvers of a project share.
function(_aoc21_calendar_runtime native result)
  set(name aoc21-runtime)
  if(native)
    set(name aoc21-runtime-native)
  endif()
  set(${result} ${name} PARENT_SCOPE)
  if(NOT TARGET ${name})
    _aoc21_add_runtime(${name} ${native})
  endif()
endfunction()

function(_aoc21_add_generator name)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.sources")
  set(program "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program")
  set(types "")
  foreach(day IN LISTS KNOWN_DAYS)
    list(APPEND types "${DAY${day}_CLASS}")
  endforeach()
  list(JOIN types ", " types)
  _aoc21_includes(generate generator_includes)
  _aoc21_fill(generators.hpp "${output}/generators.hpp")
  add_executable(${name} EXCLUDE_FROM_ALL "${program}/generate.cpp" "${program}/platform.cpp")
  target_include_directories(${name} PRIVATE "${output}")
  target_link_libraries(${name} PRIVATE aoc21::aoc21)
endfunction()
