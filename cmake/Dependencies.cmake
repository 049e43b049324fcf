# Finds Boost.Hana and doctest, or brings their headers into the build tree without root.
include("${CMAKE_CURRENT_LIST_DIR}/Listing.cmake")

# Sets <result> to the folder to include for <name>, `hana` or `doctest`, or else `fault` to why
# there is none. A further argument is a folder to try after the installed ones.
function(_aoc21_provide name result)
  set(hana boost/hana boost/hana/tuple.hpp libboost-dev
           https://github.com/boostorg/hana.git e820551959996bc031e72622fd731e9e7acd95b0) # Boost 1.84.0
  set(doctest doctest doctest/doctest.h doctest-dev
              https://github.com/doctest/doctest.git ae7a13539fb71f270b87eb2e874fbac80bc8dda2) # 2.4.11
  list(POP_FRONT ${name} folder header package repository commit)
  string(TOUPPER AOC21_${name} upper)
  set(own "${CMAKE_BINARY_DIR}/_deps/aoc21-${name}")
  set(only_there PATH_SUFFIXES include NO_CACHE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)

  set(found found-NOTFOUND) # once it is found, find_path() does nothing
  foreach(option ${upper}_INCLUDE_DIR FETCHCONTENT_SOURCE_DIR_${upper})
    find_path(found ${header} PATHS "${${option}}" ${only_there})
    if(${option} AND NOT found)
      _aoc21_say(FATAL_ERROR "${option} is '${${option}}', which has no ${header}.")
    endif()
  endforeach()
  find_path(found ${header} ${only_there}
            PATHS ${Boost_INCLUDE_DIRS} ${Boost_ROOT} ${BOOST_ROOT} ENV Boost_ROOT ENV BOOST_ROOT)
  find_path(found ${header} NO_CACHE)
  if(CMAKE_CROSSCOMPILING) # headers alone serve any target, so the host's will do
    find_path(found ${header} PATHS /usr /usr/local ${only_there})
  endif()
  find_path(found ${header} PATHS ${ARGN} "${own}" ${only_there})
  if(NOT found AND NOT FETCHCONTENT_FULLY_DISCONNECTED
     AND (AOC21_FETCH_DEPS OR NOT DEFINED AOC21_FETCH_DEPS))
    message(STATUS "aoc21: fetching ${name} into the build tree")
    _aoc21_fetch(${package} ${folder} ${repository} ${commit} "${own}")
    find_path(found ${header} PATHS "${own}" ${only_there})
  endif()
  if(NOT found)
    string(CONCAT fault "<${header}> is not installed, and was not fetched. Install ${package} "
                        "(Debian, Ubuntu) or its like, or set ${upper}_INCLUDE_DIR to its folder.")
    return(PROPAGATE fault)
  endif()

  string(REGEX REPLACE "/$" "" found "${found}")
  if(found MATCHES "^/usr(/local)?/include$") # a compiler with its own sysroot must not see the rest
    _aoc21_copy_headers("${found}" ${folder} "${own}-copy")
    set(found "${own}-copy")
  endif()
  set(${result} "${found}" PARENT_SCOPE)
endfunction()

# The solvers need more than aoc21::split does. This sets `hana_dir`, or `_AOC21_NO_SOLVERS` to what
# they lack. Its arguments are further folders to try for Hana.
function(_aoc21_prepare_solvers)
  _aoc21_judge_compiler(fault)
  if(NOT fault)
    _aoc21_provide(hana hana_dir ${ARGN})
  endif()
  if(fault)
    _aoc21_say(STATUS "aoc21: only aoc21::split can be used: ${fault}")
  endif()
  set(_AOC21_NO_SOLVERS "${fault}" CACHE INTERNAL "Why there is no aoc21::aoc21")
  return(PROPAGATE hana_dir)
endfunction()

# Copies <folder> and <folder>.hpp. File by file, since file(COPY) would copy a link as a link.
function(_aoc21_copy_headers from folder to)
  _aoc21_glob("${from}" ${folder}/* headers GLOB_RECURSE FOLLOW_SYMLINKS)
  _aoc21_glob("${from}" ${folder}.hpp whole_library GLOB)
  foreach(header IN LISTS headers whole_library)
    cmake_path(GET header PARENT_PATH parent)
    file(MAKE_DIRECTORY "${to}/${parent}")
    file(COPY_FILE "${from}/${header}" "${to}/${header}" ONLY_IF_DIFFERENT)
  endforeach()
endfunction()

# From the distribution's package, else from git. <own>/include appears whole or not at all. This is
# not FetchContent, whose failure would end the run before we could say what to install.
function(_aoc21_fetch package folder repository commit own)
  set(scratch "${own}/scratch")
  file(REMOVE_RECURSE "${own}")
  file(MAKE_DIRECTORY "${scratch}/lists/partial" "${scratch}/archives/partial")
  set(quietly WORKING_DIRECTORY "${scratch}" ERROR_QUIET TIMEOUT 300)
  # The system's package lists may be missing or stale. Private ones need no root.
  set(options -o "Dir::Cache=${scratch}" -o "Dir::State::Lists=${scratch}/lists"
              -o Dir::Cache::pkgcache=packages.bin -o Debug::NoLocking=1 -o Acquire::Languages=none)
  execute_process(COMMAND apt-get ${options} update OUTPUT_QUIET ${quietly})
  execute_process(COMMAND apt-cache ${options} depends ${package} OUTPUT_VARIABLE depends ${quietly})
  if(depends MATCHES "libboost[0-9.]+-dev") # libboost-dev is empty, and depends on the real one
    set(package ${CMAKE_MATCH_0})
  endif()
  execute_process(COMMAND apt-get ${options} download ${package} OUTPUT_QUIET ${quietly})
  _aoc21_glob("${scratch}" *.deb archive GLOB)
  execute_process(COMMAND dpkg-deb --fsys-tarfile ${archive}
                  COMMAND tar -x --wildcards ./usr/include/${folder}* RESULT_VARIABLE failed ${quietly})
  set(fetched "${scratch}/usr")
  if(failed)
    set(fetched "${scratch}")
    foreach(arguments "init" "fetch;--depth=1;${repository};${commit}" "checkout;FETCH_HEAD")
      execute_process(COMMAND git --git-dir=.git ${arguments}
                      RESULT_VARIABLE failed OUTPUT_QUIET ${quietly})
    endforeach()
  endif()
  if(NOT failed)
    _aoc21_copy_headers("${fetched}/include" ${folder} "${scratch}/whole")
    _aoc21_copy_headers("${fetched}" ${folder} "${scratch}/whole") # doctest's has no include folder
    file(RENAME "${scratch}/whole" "${own}/include")
  endif()
  file(REMOVE_RECURSE "${scratch}")
endfunction()
