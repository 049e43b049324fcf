# cmake -D SETTINGS=<file> -D PROGRAM=<file> -P AfterLinking.cmake
# Has a new program say which days the compiler left to it.
cmake_minimum_required(VERSION 3.25)

include("${SETTINGS}")
execute_process(COMMAND ${EMULATOR} "${PROGRAM}" --after-linking TIMEOUT 60
                RESULT_VARIABLE status OUTPUT_VARIABLE findings ERROR_VARIABLE trouble
                OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_STRIP_TRAILING_WHITESPACE ENCODING UTF-8)
if(NOT findings STREQUAL "")
  message(NOTICE "${findings}")
endif()
if(NOT status EQUAL 0)
  message(NOTICE "aoc21: the new program could not be run (${PROGRAM}: ${status}), so the build "
                 "cannot say if a day was left to run time. ${trouble}")
endif()
