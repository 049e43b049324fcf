# cmake -D SETTINGS=<file> -D PROGRAM=<file> -P AfterLinking.cmake
# Runs a new program once, for whatever the compiler left open: see cli/after_linking.hpp. The program
# has its name only after that, so a failure or an interruption has the next build link it again.
cmake_minimum_required(VERSION 3.25)
include("${SETTINGS}")
include("${CMAKE_CURRENT_LIST_DIR}/Inputs.cmake")
string(REGEX REPLACE "[^/]+$" "unchecked-\\0" unchecked "${PROGRAM}")
file(RENAME "${PROGRAM}" "${unchecked}")
set(status "no CMAKE_CROSSCOMPILING_EMULATOR is set")
if(CAN_RUN)
  execute_process(COMMAND ${EMULATOR} "${unchecked}" --after-linking RESULT_VARIABLE status
                  OUTPUT_VARIABLE output)
endif()

if(NOT output MATCHES "^started")
  file(STRINGS "${unchecked}" findings REGEX "^aoc21: (not checked|bad input): day ")
  if(NOT findings STREQUAL "")
    string(REPLACE ";aoc21: " "\naoc21: " findings "${findings}")
    _aoc21_say(NOTICE "aoc21: the build cannot run the program (${status}).\n${findings}")
  endif()
  if(findings MATCHES "bad input" OR (findings AND REQUIRE_PROOF))
    _aoc21_say(FATAL_ERROR "the built-in answers cannot be vouched for: see above.")
  endif()
elseif(NOT status EQUAL 0)
  _aoc21_settle_inputs("") # says again which files were read, and how to read others
  _aoc21_say(FATAL_ERROR "the program failed on a built-in input (${status}): see above.")
endif()
file(RENAME "${unchecked}" "${PROGRAM}")
