# The compiler's launcher for a user's days: cmake -P CompileOwnDay.cmake -- <command>...
# C++ can tell that a plain day's solve() is no constant, but only the compiler's message tells why.
# If run time is a way out, this compiles the day's unit again and leaves the day to it.
cmake_minimum_required(VERSION 3.25)

# Spelled out as code, so that each word stays one argument whatever it contains.
set(command "")
math(EXPR last "${CMAKE_ARGC} - 1")
foreach(index RANGE 4 ${last})
  string(APPEND command " \"\${CMAKE_ARGV${index}}\"")
endforeach()

# Sets `status` and `errors`.
macro(compile option)
  cmake_language(EVAL CODE "execute_process(COMMAND ${command} \"\${${option}}\"
    RESULT_VARIABLE status ERROR_VARIABLE errors ERROR_STRIP_TRAILING_WHITESPACE)")
endmacro()

set(ENV{LC_ALL} C) # messages in English
set(all_errors -Wno-fatal-errors)
compile(all_errors)

# The compiler's reason is its first message after diagnostics/replay.hpp has taken the step again.
string(ASCII 27 escape)
string(REGEX REPLACE "${escape}\\[[0-9;]*[mK]" "" text "${errors}")
string(FIND "${text}" "::show" replay)
if(text MATCHES "unfinished_solve<" AND replay GREATER -1)
  string(SUBSTRING "${text}" ${replay} -1 text)
  string(REGEX MATCH "\n[^\n]*(error|note): ([^\n]*)\n[^\n]*" lines "${text}\n")
  set(reason "${CMAKE_MATCH_2}")
endif()

set(kind limit)
set(limit "solve() passes a limit of the compiler; raise it with")
# Any other reason may be undefined behaviour, and so may a call of the library's own alarms.
set(lacks_constexpr "non-'?constexpr'? function|undefined function|used before its definition")
set(alarm "[' :]_[a-z_]*(assert|unreachable|abort)")
set(library_fault "/bits/[^\n]*assignment to (object outside|member '_M_local_buf')") # vector, string
if(errors MATCHES "(^|\n)(virtual memory exhausted|(cc1plus|LLVM ERROR): out of memory)")
  set(cause "the compiler ran out of memory")
elseif(reason MATCHES "<throw-|__throw_" OR lines MATCHES "subexpression not valid.*throw")
  set(cause "solve() throws an exception")
  set(kind bad_input) # so the build runs it, to see what it throws
elseif(reason MATCHES "-fconstexpr-(ops|loop)-limit")
  set(cause "${limit} -fconstexpr-ops-limit=N and -fconstexpr-loop-limit=N")
elseif(reason MATCHES "-fconstexpr-steps|maximum step limit")
  set(cause "${limit} -fconstexpr-steps=N")
elseif(reason MATCHES "-fconstexpr-depth|maximum depth")
  set(cause "${limit} -fconstexpr-depth=N")
elseif((reason MATCHES "${lacks_constexpr}" AND NOT reason MATCHES "${alarm}")
       OR lines MATCHES "${library_fault}")
  set(cause "the compiler cannot evaluate solve(): ${reason}")
endif()

if(DEFINED cause)
  string(HEX "${cause}" hex)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  set(fall_back "-DAOC21_FALLBACK_ERROR={error_kind::${kind}, {}, message::of(\"${escaped}\")}")
  compile(fall_back)
endif()
if(NOT errors STREQUAL "")
  message(NOTICE "${errors}")
endif()
if(NOT status EQUAL 0)
  message(FATAL_ERROR "The compiler failed (${status}): see above.")
endif()
