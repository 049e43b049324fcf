# Runs in every build: cmake -D SETTINGS=<file> -P EmbedInputs.cmake
# Makes each day's unit anew, and touches only the files that differ. It remembers nothing, so neither
# an interruption nor an input with an old time stamp can mislead the next build.
cmake_minimum_required(VERSION 3.25)
include("${SETTINGS}")
include("${CMAKE_CURRENT_LIST_DIR}/Inputs.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Runtime.cmake")
cmake_path(GET SETTINGS PARENT_PATH output)

# Spells hexadecimal bytes as the inside of a C++ string literal.
function(escape hex result)
  string(REGEX REPLACE "([^;][^;])" "\\\\x\\1" ${result} "${hex}")
  return(PROPAGATE ${result})
endfunction()

# Sets `way` to how the input reaches the compiler.
function(write_input_header input)
  set(size 0)
  set(way literal)
  if(NOT input STREQUAL "")
    file(SIZE "${input}" size)
  endif()
  if(size GREATER 134217728) # the reader's limit: such a file is not even copied
    _aoc21_say(FATAL_ERROR "${name_${day}}: the input is larger than the limit of 128 MiB")
  elseif(size GREATER 0)
    # All else reads this copy: the input may change meanwhile, and #embed cannot name every path.
    set(copy "${output}/day${day}.bytes")
    file(COPY_FILE "${input}" "${copy}" ONLY_IF_DIFFERENT)
    file(CHMOD "${copy}" PERMISSIONS OWNER_READ OWNER_WRITE)
    file(SHA256 "${copy}" hash)
  endif()
  if(size GREATER 1048576 AND (EVAL STREQUAL "runtime" OR NOT size LESS BUDGET))
    set(way linked) # a byte costs more than a unit of work, and the default budget is below this size
    string(REGEX REPLACE "[\"\\]" "\\\\\\0" quoted_copy "${copy}")
  elseif(size GREATER 0)
    file(READ "${copy}" hex HEX)
    escape("${hex}" escaped_bytes)
    # Clang refuses to embed a file that starts like the byte order mark of any encoding but UTF-8.
    if(NOT EMBED STREQUAL "header" AND NOT hex MATCHES "^(ff|fe|00|2b2f76|f7|dd|0e|fb|84)")
      set(way embedded)
    endif()
  endif()
  _aoc21_fill(${way}_input.hpp "${output}/day${day}_input.hpp")
  return(PROPAGATE way)
endfunction()

_aoc21_settle_inputs("now ")
foreach(day IN LISTS DAYS)
  write_input_header("${input_${day}}")
  _aoc21_name_day(${day})
  set(is_sample ${is_sample_${day}})
  string(COMPARE EQUAL "${input_${day}}" "" is_missing)
  string(HEX "${name_${day}}" hex)
  escape("${hex}" name)
  escape("${expected_${day}}" expected)
  list(TRANSFORM expected REPLACE ".+" "answer::spelled(\"\\0\")")
  list(JOIN expected ", " expected)
  _aoc21_fill(day.cpp "${output}/day${day}.cpp")
endforeach()
