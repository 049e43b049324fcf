# Runs the compiler and the linker for a user's days: cmake -D SETTINGS=<file> -P Launcher.cmake -- …
# A plain day's units get the limits that the budget allows. If one fails, it is compiled again and
# shown its first error, from which diagnostics/first_error.hpp tells if run time is a way out.
cmake_minimum_required(VERSION 3.25)
include("${SETTINGS}")
include("${CMAKE_CURRENT_LIST_DIR}/../Runtime.cmake")

# Spelled out as code, so that each word stays one argument whatever it contains.
math(EXPR last "${CMAKE_ARGC} - 1")
foreach(index RANGE 6 ${last})
  string(APPEND command " \"\${CMAKE_ARGV${index}}\"")
  string(APPEND words " ${CMAKE_ARGV${index}}")
endforeach()

macro(run errors)
  cmake_language(EVAL CODE "execute_process(COMMAND ${command} \${flags}
    RESULT_VARIABLE status ERROR_VARIABLE ${errors} ERROR_STRIP_TRAILING_WHITESPACE)")
endmacro()

# Never below the stock limit, and never in place of the user's own flag.
function(raise flag per_unit stock most)
  math(EXPR value "${per_unit} * ${budget}")
  if(budget GREATER most OR value GREATER most)
    set(value ${most})
  endif()
  if(value GREATER stock AND NOT words MATCHES " ${flag}")
    set(flags ${flags} ${flag}=${value} PARENT_SCOPE)
  endif()
endfunction()

if(CMAKE_ARGV${last} MATCHES "\\.sources/day([0-9]+)_part[12]\\.cpp$")
  _aoc21_describe_day(${CMAKE_MATCH_1})
  set(ENV{LC_ALL} C) # messages in English, each on one line. Another unit shows the warnings
  set(flags -w -Wno-fatal-errors -fmessage-length=0 -fdiagnostics-color=never)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    list(APPEND flags -fmax-errors=1)
    set(operations 50)
    if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 14)
      set(operations 75) # its library checks each index, which takes many operations but little time
      if(NOT words MATCHES " -O[1-3gsz]") # or a limit that is passed in such a check has no name
        list(APPEND flags -D_GLIBCXX_NO_ASSERTIONS)
      endif()
    endif()
    raise(-fconstexpr-ops-limit ${operations} 33554432 1000000000000000)
    raise(-fconstexpr-loop-limit 2147483647 262144 2147483647) # as good as none
  else()
    list(APPEND flags -ferror-limit=1)
    raise(-fconstexpr-steps 8 1048576 2147483647)
  endif()
endif()
run(errors)

if(flags AND NOT status EQUAL 0)
  # Clang gives its reason in the first note.
  string(REGEX REPLACE "[^\n]*error: constexpr variable[^\n]*" "" text "${errors}\n")
  string(REGEX MATCH "[^\n]*((error|note): |memory exhausted|out of memory)[^\n]*\n[^\n]*" first "${text}")
  string(SUBSTRING "${first}" 0 2000 first)
  string(HEX "${first}" hex)
  _aoc21_escape("${hex}" first)
  string(REGEX MATCH "-fconstexpr-(ops|loop|steps)" own_limit "${words}")
  list(APPEND flags "-DAOC21_FIRST_ERROR=\"${first}\"" "-DAOC21_OWN_LIMIT=\"${own_limit}\"")
  run(later_errors)
  if(status EQUAL 0)
    return()
  endif()
endif()
if(errors MATCHES "multiple definition|duplicate symbol")
  string(APPEND errors "\naoc21: several units include a day's header. So a function or a variable that "
                       "it defines must be inline or constexpr.")
elseif(flags AND errors MATCHES "-fconstexpr-(ops|steps)|step limit")
  string(APPEND errors "\naoc21: raise ${budget_setting}, or set ${eval_setting} to auto.")
endif()
if(NOT errors STREQUAL "")
  message(NOTICE "${errors}")
endif()
if(NOT status EQUAL 0)
  message(FATAL_ERROR "The compiler failed (${status}): see above.")
endif()
