# cmake -D OUTPUT=<file> -P SingleHeader.cmake writes the library as one file, which needs only Hana.
cmake_minimum_required(VERSION 3.25)

# Appends a header after those that it includes, unless it is there already.
function(append header)
  if(header IN_LIST seen)
    return()
  endif()
  list(APPEND seen ${header})
  file(READ "${CMAKE_CURRENT_LIST_DIR}/../include/${header}" text)
  string(REGEX MATCHALL "\n#include <aoc21/[^>]+>" lines "\n${text}")
  foreach(line IN LISTS lines)
    string(REGEX MATCH "aoc21/[^>]+" included "${line}")
    append(${included})
  endforeach()
  string(REGEX REPLACE "\n(#include <aoc21/[^>]+>|#pragma once)[^\n]*" "" text "\n${text}")
  string(REGEX REPLACE "\n\n\n+" "\n\n" text "${text}")
  string(APPEND library "\n// ---- ${header}${text}")
  return(PROPAGATE seen library)
endfunction()

append(aoc21/aoc21.hpp)
append(aoc21/table.hpp)
file(READ "${CMAKE_CURRENT_LIST_DIR}/../LICENSE" licence)
file(WRITE "${OUTPUT}" "/* aoc21 as one generated file, for C++20 and Boost.Hana.\n\n${licence}*/\n"
     "#ifndef AOC21_SINGLE_HEADER\n#define AOC21_SINGLE_HEADER\n${library}\n#endif\n")
