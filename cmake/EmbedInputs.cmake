# Runs in every build: cmake -D SETTINGS=<file> -P EmbedInputs.cmake
# Writes each day's unit, but only what changed. It goes by content, not by time stamps, so an input
# that is replaced by an older file is noticed too.
cmake_minimum_required(VERSION 3.25)

include("${SETTINGS}")
include("${CMAKE_CURRENT_LIST_DIR}/Inputs.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Records.cmake")
cmake_path(GET SETTINGS PARENT_PATH output)
set(templates "${CMAKE_CURRENT_LIST_DIR}/templates")

# Spells hexadecimal bytes as the inside of a C++ string literal.
function(escape hex result)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  set(${result} "${escaped}" PARENT_SCOPE)
endfunction()

function(write_input_header)
  set(header "${output}/day${day}_input.hpp")
  if(way STREQUAL "linked")
    file(COPY_FILE "${input}" "${output}/day${day}.bytes")
    file(CHMOD "${output}/day${day}.bytes" PERMISSIONS OWNER_READ OWNER_WRITE)
    configure_file("${templates}/linked_input.hpp.in" "${header}" @ONLY)
  elseif(way STREQUAL "embed")
    # A copy, because #embed cannot name a path with a quote in it. With one byte in front, because
    # Clang refuses to embed a file that starts with a UTF-16 byte order mark.
    file(WRITE "${output}/padding" "-")
    execute_process(COMMAND "${CMAKE_COMMAND}" -E cat "${output}/padding" "${input}"
                    OUTPUT_FILE "${output}/day${day}.bytes" COMMAND_ERROR_IS_FATAL ANY)
    configure_file("${templates}/embedded_input.hpp.in" "${header}" @ONLY)
  else()
    file(READ "${input}" hex HEX)
    escape("${hex}" escaped_bytes)
    configure_file("${templates}/literal_input.hpp.in" "${header}" @ONLY)
  endif()
endfunction()

# No build tool or cache sees the assembler read the file. So its hash is in the assembly itself,
# which changes the source and all that is made of it, such as the bitcode that ThinLTO caches by.
function(add_to_assembly)
  string(REGEX REPLACE "[\"\\]" "\\\\\\0" path "${output}/day${day}.bytes")
  set(label aoc21_day${day}_input)
  string(APPEND assembly "__asm__(R\"(.text\n.globl ${label}\n${label}:\n.incbin \"${path}\"\n"
                         ".ascii \"${hash}\"\n.p2align 4\n)\");\n")
  return(PROPAGATE assembly)
endfunction()

# Sets `tidy_points`: see engine/ahead.hpp. They last for a required proof at the default budget.
function(spell_tidy_points)
  set(tidy_points "")
  set(before 0)
  foreach(links RANGE 3 240 3)
    string(APPEND tidy_points
      "[[maybe_unused]] constexpr bool goes_on_${links} = "
      "evaluate_ahead<puzzle, ${links}, goes_on_${before}>();\n"
      "[[maybe_unused]] inline void tidy_${links}() {}\n")
    set(before ${links})
  endforeach()
  return(PROPAGATE tidy_points)
endfunction()

function(write_unit)
  set(header "${DAY${day}_INCLUDE}")
  set(type "${DAY${day}_CLASS}")
  set(is_own ${DAY${day}_IS_OWN})
  set(expected_parts "")
  foreach(hex IN LISTS expected)
    escape(${hex} spelling)
    string(APPEND expected_parts "answer::spelled(\"${spelling}\"), ")
  endforeach()
  string(HEX "${name}" hex)
  escape("${hex}" escaped_name)
  set(budget_value default_budget)
  if(NOT BUDGET STREQUAL "")
    set(budget_value ${BUDGET}U)
  endif()
  foreach(fact evaluate too_large may_fall_back require_proof)
    set(${fact} false)
  endforeach()
  if(EVAL STREQUAL "runtime")
  elseif(way STREQUAL "linked")
    set(too_large true)
  else()
    set(evaluate true)
  endif()
  if(NOT EVAL STREQUAL "compile")
    set(may_fall_back true)
  endif()
  if(REQUIRE_PROOF)
    set(require_proof true)
  endif()
  configure_file("${templates}/day.cpp.in" "${output}/day${day}.cpp" @ONLY)
endfunction()

_aoc21_report_strays()
spell_tidy_points()
set(assembly "")
foreach(day IN LISTS DAYS)
  _aoc21_resolve(${day})
  if(NOT input STREQUAL DAY${day}_CONFIGURED_INPUT)
    _aoc21_say(STATUS "aoc21: day ${day} now reads ${name}")
  endif()
  file(SIZE "${input}" size)
  if(size GREATER 134217728) # the reader's limit: such a file is not even copied
    _aoc21_refuse("${name}: the input is larger than the limit of 128 MiB")
  endif()
  set(way ${EMBED})
  # A byte costs more than a unit of work to read, and the default budget is below this size.
  if(size GREATER 1048576 AND (EVAL STREQUAL "runtime" OR NOT size LESS "${BUDGET}"))
    set(way linked)
    add_to_assembly()
  endif()

  set(stamp "${hash} ${way} ${EVAL} ${BUDGET} ${DAY${day}_CLASS}")
  _aoc21_save_variables("${output}/day${day}.cmake" input name stamp)
  _aoc21_compare_stamp("${output}/day${day}.stamp" "${stamp}")
  if(is_new OR NOT EXISTS "${output}/day${day}_input.hpp")
    if(way STREQUAL "linked" AND EVAL STREQUAL "compile")
      _aoc21_refuse("day ${day}: reading the ${size} bytes of '${name}' takes more than the "
                    "budget; raise AOC21_BUDGET, or set AOC21_EVAL to 'auto'.")
    endif()
    write_input_header()
    file(WRITE "${output}/day${day}.stamp" "${stamp}")
  endif()
  write_unit()
endforeach()
configure_file("${templates}/large_inputs.cpp.in" "${output}/large_inputs.cpp" @ONLY)
