# How one step of the build leaves word for a later one.
include_guard(GLOBAL)

# Writes a script that sets the named variables to the values that they have now.
function(_aoc21_save_variables file)
  set(script "")
  foreach(variable IN LISTS ARGN)
    string(REGEX REPLACE "[\"$@\\]" "\\\\\\0" value "${${variable}}")
    string(APPEND script "set(${variable} \"${value}\")\n")
  endforeach()
  file(WRITE "${file}" "${script}")
endfunction()

# Sets `is_new` unless <file> holds <stamp>.
function(_aoc21_compare_stamp file stamp)
  set(old_stamp "")
  if(EXISTS "${file}")
    file(READ "${file}" old_stamp)
  endif()
  string(COMPARE NOTEQUAL "${stamp}" "${old_stamp}" is_new)
  return(PROPAGATE is_new)
endfunction()
