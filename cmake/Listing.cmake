# Lists the files in a folder.
#
# Paths here are relative, and "packed": the four characters that would break a CMake list stand
# for themselves again only after _aoc21_unpack().
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Messages.cmake")

# Sets <result> to <text> with each of the characters <from> exchanged for that of <to>. Each is
# `real` or `stand_in`.
function(_aoc21_exchange text from to result)
  set(real 59 91 92 93) # ; [ \ ]
  set(stand_in 1 2 3 4)
  foreach(old new IN ZIP_LISTS ${from} ${to})
    string(ASCII ${old} old)
    string(ASCII ${new} new)
    string(REPLACE "${old}" "${new}" text "${text}")
  endforeach()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(_aoc21_unpack packed result)
  _aoc21_exchange("${packed}" stand_in real text)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Sets <result> to the packed paths in <folder> that match <pattern>; "**" is every file below.
function(_aoc21_glob folder pattern with_folders result)
  string(REGEX REPLACE "[][*?]" "[\\0]" literal "${folder}")
  set(mode GLOB)
  if(pattern STREQUAL "**")
    set(mode GLOB_RECURSE)
  endif()
  file(${mode} paths LIST_DIRECTORIES ${with_folders} "${literal}/${pattern}")
  string(REPLACE ";${folder}/" "//" paths ";${paths}") # no path holds two slashes in a row
  if(paths MATCHES "[][;\\]")
    _aoc21_exchange("${paths}" real stand_in paths)
  endif()
  string(REPLACE "//" ";" paths "${paths}")
  list(POP_FRONT paths)
  set(${result} "${paths}" PARENT_SCOPE)
endfunction()

# Appends the files of <folder> and of <depth> levels below it to the global property <listing>.
function(_aoc21_walk folder prefix depth listing)
  _aoc21_glob("${folder}" * true folders)
  if(NOT prefix STREQUAL "" AND ";${folders};" MATCHES ";(CMakeFiles|CACHEDIR\\.TAG|pyvenv\\.cfg);")
    return()
  endif()
  _aoc21_glob("${folder}" * false files)
  list(REMOVE_ITEM folders ${files})
  list(FILTER files EXCLUDE REGEX "^\\.")
  list(TRANSFORM files PREPEND "${prefix}")
  set_property(GLOBAL APPEND PROPERTY "${listing}" ${files})
  if(depth EQUAL 0)
    return()
  endif()
  math(EXPR depth "${depth} - 1")
  set(made_by_tools "_?build|(build|cmake-build|bazel|zig)-.*|target|obj|out|dist|node_modules")
  list(FILTER folders EXCLUDE REGEX "^(\\..*|${made_by_tools})$")
  foreach(name IN LISTS folders)
    set(plain "${name}")
    if(name MATCHES "[^ -~]")
      _aoc21_unpack("${name}" plain)
    endif()
    # Links are followed near the top only, since they may lead in circles.
    if(NOT (prefix MATCHES "/.*/" AND IS_SYMLINK "${folder}/${plain}"))
      _aoc21_walk("${folder}/${plain}" "${prefix}${name}/" ${depth} "${listing}")
    endif()
  endforeach()
endfunction()

# Sets <result> to all files. Each folder is walked once, however many days ask.
function(_aoc21_list_files folder depth result)
  string(MD5 listing "${depth} ${folder}")
  get_property(known GLOBAL PROPERTY _aoc21_${listing} SET)
  if(NOT known)
    set_property(GLOBAL PROPERTY _aoc21_${listing} "")
    _aoc21_walk("${folder}" "" ${depth} _aoc21_${listing})
  endif()
  get_property(files GLOBAL PROPERTY _aoc21_${listing})
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

# Says once that <file> is skipped, if it is a link that leads nowhere.
function(_aoc21_report_broken_link file)
  string(MD5 key "${file}")
  get_property(reported GLOBAL PROPERTY _aoc21_broken_${key})
  if(NOT reported AND IS_SYMLINK "${file}" AND NOT EXISTS "${file}")
    set_property(GLOBAL PROPERTY _aoc21_broken_${key} TRUE)
    _aoc21_say(NOTICE "aoc21: warning: '${file}' is a link that leads nowhere, and is skipped.")
  endif()
endfunction()
