# Runs in every build: cmake -D SETTINGS=<file> -D CHECKER=<program> -P CheckInputs.cmake
# Shows the checker each new input that EmbedInputs.cmake has found.
cmake_minimum_required(VERSION 3.25)

include("${SETTINGS}")
include("${CMAKE_CURRENT_LIST_DIR}/Records.cmake")
cmake_path(GET SETTINGS PARENT_PATH output)

# Stops the build if the day's parser refuses the input.
function(check_input)
  set(parsing_budget "${BUDGET}") # the checker parses only what the compiler would
  if(EVAL STREQUAL "runtime")
    set(parsing_budget 0)
  endif()
  set(patience "")
  if(DAY${day}_IS_OWN)
    set(patience TIMEOUT 20) # it may never end, which the compiler will point out
  endif()
  execute_process(COMMAND ${EMULATOR} "${CHECKER}" ${day} "${input}" "${name}" "${parsing_budget}"
                  ${patience} RESULT_VARIABLE status OUTPUT_VARIABLE findings ERROR_VARIABLE trouble
                  OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_STRIP_TRAILING_WHITESPACE ENCODING UTF-8)
  if(NOT findings STREQUAL "")
    message(NOTICE "${findings}")
  endif()
  if(status MATCHES "^[23]$" AND NOT findings STREQUAL "")
    message(FATAL_ERROR "The input of day ${day} was refused: see above.")
  elseif(NOT status EQUAL 0 AND DAY${day}_IS_OWN)
    message(NOTICE "aoc21: day ${day} was run on its input, and crashed or did not end within 20 "
                   "seconds (${status}). ${trouble}")
  elseif(NOT status EQUAL 0)
    message(NOTICE "aoc21: the input checker could not be run (${CHECKER}: ${status}), so the "
                   "compiler alone judges day ${day}'s input. ${trouble}")
  endif()
endfunction()

foreach(day IN LISTS DAYS)
  include("${output}/day${day}.cmake")
  if(DAY${day}_IS_OWN)
    file(SHA256 "${CHECKER}" checkers_hash) # it changes with the day's code
    string(APPEND stamp " ${checkers_hash}")
  endif()
  _aoc21_compare_stamp("${output}/day${day}.checked" "${stamp}")
  if(is_new)
    check_input()
    file(WRITE "${output}/day${day}.checked" "${stamp}")
  endif()
endforeach()
