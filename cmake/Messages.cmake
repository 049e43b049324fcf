# How the build speaks. The names of files are users' text, so all that may hold one comes here.

# As message(), but the characters that a terminal would act on are spelled as the program spells
# them, such as "\x1B" or "\u202E". Line breaks stay.
function(_aoc21_say mode)
  set(text "")
  math(EXPR last "${ARGC} - 1")
  foreach(index RANGE 1 ${last})
    string(APPEND text "${ARGV${index}}")
  endforeach()
  if(text MATCHES "[^\n -~]")
    foreach(range "1;9" "11;31" "127;159" "8203;8207" "8232;8238" "8288;8297")
      foreach(code RANGE ${range})
        math(EXPR digits "0x10000 + ${code}" OUTPUT_FORMAT HEXADECIMAL)
        string(SUBSTRING ${digits} 3 4 digits)
        string(TOUPPER ${digits} digits)
        string(JSON character GET "[\"\\u${digits}\"]" 0)
        string(REPLACE "u00" "x" spelling "u${digits}")
        string(REPLACE "${character}" "\\${spelling}" text "${text}")
      endforeach()
    endforeach()
  endif()
  if(mode STREQUAL "FATAL_ERROR")
    string(PREPEND text " aoc21: ") # the blank keeps CMake from wrapping it
  endif()
  message(${mode} "${text}")
endfunction()

function(_aoc21_require_plain_path what path)
  if(path MATCHES "[;\n]")
    string(REPLACE "\n" "\\x0A" path "${path}")
    _aoc21_say(FATAL_ERROR "${what} is '${path}', but CMake cannot carry a path with a ';' or a "
                           "line break. Rename it, or name a link to it.")
  endif()
endfunction()
