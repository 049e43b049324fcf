# Lists the files in a folder. Paths here are relative, and "packed": the four characters that would
# break a CMake list, ; [ \ ], stand for themselves again only after _aoc21_unpack().
include("${CMAKE_CURRENT_LIST_DIR}/Messages.cmake")

function(_aoc21_exchange text from to result)
  foreach(old new IN ZIP_LISTS from to)
    string(ASCII ${old} old)
    string(ASCII ${new} new)
    string(REPLACE "${old}" "${new}" text "${text}")
  endforeach()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(_aoc21_unpack packed result)
  _aoc21_exchange("${packed}" "1;2;3;4" "59;91;92;93" ${result})
  return(PROPAGATE ${result})
endfunction()

# Sets <result> to the paths in <folder> that match <pattern>, in which only * is special. The
# further arguments are those of file(), such as GLOB LIST_DIRECTORIES false.
function(_aoc21_glob folder pattern result mode)
  string(REGEX REPLACE "[][*?]" "[\\0]" literal "${folder}")
  string(REGEX REPLACE "[][?]" "[\\0]" pattern "${pattern}")
  file(${mode} paths ${ARGN} "${literal}/${pattern}")
  string(REPLACE ";${folder}/" "//" paths ";${paths}") # no path holds two slashes in a row
  _aoc21_exchange("${paths}" "59;91;92;93" "1;2;3;4" paths)
  string(REPLACE "//" ";" paths "${paths}")
  list(POP_FRONT paths)
  set(${result} "${paths}" PARENT_SCOPE)
endfunction()

# Sets <result> to the files in <folder> and up to <depth> levels below, each after <prefix>.
function(_aoc21_list_files folder depth prefix result)
  _aoc21_glob("${folder}" * folders GLOB)
  _aoc21_glob("${folder}" * files GLOB LIST_DIRECTORIES false)
  if(NOT prefix STREQUAL "" AND ";${folders};" MATCHES ";(CMakeFiles|CACHEDIR\\.TAG|pyvenv\\.cfg);")
    set(${result} "" PARENT_SCOPE)
    return()
  endif()
  set(made_by_tools "_?build|(build|cmake-build|bazel|zig)-.*|target|obj|out|dist|node_modules")
  list(REMOVE_ITEM folders "" ${files})
  list(FILTER folders EXCLUDE REGEX "^(\\..*|${made_by_tools})$")
  list(FILTER files EXCLUDE REGEX "^\\.")
  list(TRANSFORM files PREPEND "${prefix}")
  math(EXPR depth "${depth} - 1")
  foreach(name IN LISTS folders)
    _aoc21_unpack("${folder}/${name}" inner)
    # Links are followed near the top only, since they may lead in circles.
    if(depth GREATER_EQUAL 0 AND NOT (prefix MATCHES "/.*/" AND IS_SYMLINK "${inner}"))
      _aoc21_list_files("${inner}" ${depth} "${prefix}${name}/" below)
      list(APPEND files ${below})
    endif()
  endforeach()
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

# Sets <result> to packed paths as lines of a message.
function(_aoc21_lines_of paths result)
  string(REPLACE "\n" "\\x0A" paths "${paths}")
  list(JOIN paths "\n   " lines)
  _aoc21_unpack("\n   ${lines}" ${result})
  return(PROPAGATE ${result})
endfunction()
