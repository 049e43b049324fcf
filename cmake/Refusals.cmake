# How the build says no.
include_guard(GLOBAL)

# Joins its arguments, whatever they hold, into an error. Leading blanks keep CMake from wrapping.
function(_aoc21_refuse)
  set(text "")
  foreach(index RANGE 1 ${ARGC})
    math(EXPR index "${index} - 1")
    string(APPEND text "${ARGV${index}}")
  endforeach()
  message(FATAL_ERROR " aoc21: ${text}")
endfunction()

function(_aoc21_require_plain_path what path)
  if(path MATCHES "[;\n]")
    _aoc21_refuse("${what} is '${path}', but CMake cannot carry a path with a ';' or a line break. "
                  "Rename it, or name a link to it.")
  endif()
endfunction()

function(_aoc21_require_compiler)
  if(MSVC OR CMAKE_SIZEOF_VOID_P LESS 8)
    _aoc21_refuse("the solvers need 128-bit integers, which MSVC and 32-bit targets lack: use GCC "
                  "12 or Clang 14 or later for a 64-bit target (on Windows, MinGW-w64).")
  endif()
endfunction()
