# Finds Boost.Hana and doctest, or brings their headers into the build tree without root.
include("${CMAKE_CURRENT_LIST_DIR}/Listing.cmake")

# Sets <result> to the folder to include for <name>, `hana` or `doctest`. A further argument is a
# folder to try after the installed ones.
function(_aoc21_provide name result)
  if(name STREQUAL "hana")
    set(folder boost/hana)
    set(header boost/hana/tuple.hpp)
    set(debian_package libboost-dev)
    set(repository https://github.com/boostorg/hana.git)
    set(commit e820551959996bc031e72622fd731e9e7acd95b0) # Boost 1.84.0
  else()
    set(folder doctest)
    set(header doctest/doctest.h)
    set(debian_package doctest-dev)
    set(repository https://github.com/doctest/doctest.git)
    set(commit ae7a13539fb71f270b87eb2e874fbac80bc8dda2) # 2.4.11
  endif()
  string(TOUPPER "AOC21_${name}_INCLUDE_DIR" override)
  set(own "${CMAKE_BINARY_DIR}/_deps/aoc21-${name}")

  if(${override})
    set(installed "${${override}}")
    if(NOT EXISTS "${installed}/${header}")
      _aoc21_refuse("${override} is '${installed}', which has no ${header}.")
    endif()
  else()
    set(installed installed-NOTFOUND)
    set(search ${header} HINTS ${Boost_INCLUDE_DIRS} ${BOOST_ROOT} ENV BOOST_ROOT
               PATH_SUFFIXES include NO_CACHE)
    find_path(installed ${search})
    if(CMAKE_CROSSCOMPILING) # headers alone serve any target, so the host's will do
      find_path(installed ${search} PATHS /usr /usr/local NO_CMAKE_FIND_ROOT_PATH)
    endif()
    if(NOT installed AND ARGC GREATER 2 AND EXISTS "${ARGV2}/${header}")
      set(installed "${ARGV2}")
    endif()
  endif()

  string(REGEX REPLACE "/$" "" installed "${installed}")
  if(installed MATCHES "^/usr(/local)?/include$"
     AND (CMAKE_CROSSCOMPILING OR NOT installed IN_LIST CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES))
    # A compiler with its own sysroot must not see the rest of the system's headers.
    _aoc21_copy_headers("${installed}" ${folder} "${own}")
  elseif(installed)
    set(${result} "${installed}" PARENT_SCOPE)
    return()
  elseif(DEFINED AOC21_FETCH_DEPS AND NOT AOC21_FETCH_DEPS)
    set(why "AOC21_FETCH_DEPS is OFF")
  elseif(NOT EXISTS "${own}/include/${header}")
    set(why "it could not be fetched")
    message(STATUS "aoc21: fetching ${name} into the build tree")
    _aoc21_fetch_from_apt(${debian_package} ${folder} "${own}")
    if(NOT EXISTS "${own}/include/${header}")
      _aoc21_fetch_from_git(${name} ${repository} ${commit} ${folder} "${own}")
    endif()
  endif()

  if(NOT EXISTS "${own}/include/${header}")
    message(FATAL_ERROR
      "aoc21 needs <${header}>. It is not installed, and ${why}. Install the package "
      "${debian_package} (Debian, Ubuntu) or your system's equivalent, or set ${override} to the "
      "folder that holds ${header}.")
  endif()
  set(${result} "${own}/include" PARENT_SCOPE)
endfunction()

# File by file, since file(COPY) would copy a link as a link, and Homebrew installs only links.
function(_aoc21_copy_headers from folder own)
  if(IS_SYMLINK "${own}/include/${folder}")
    file(REMOVE "${own}/include/${folder}")
  endif()
  _aoc21_glob("${from}/${folder}" ** false headers)
  foreach(header IN LISTS headers)
    set(copy "${own}/include/${folder}/${header}")
    cmake_path(GET copy PARENT_PATH parent)
    file(MAKE_DIRECTORY "${parent}")
    file(COPY_FILE "${from}/${folder}/${header}" "${copy}" ONLY_IF_DIFFERENT)
  endforeach()
endfunction()

function(_aoc21_fetch_from_apt package folder own)
  foreach(tool apt-get apt-cache dpkg-deb tar)
    find_program(_aoc21_${tool} ${tool} NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
    if(NOT _aoc21_${tool})
      return()
    endif()
  endforeach()
  set(scratch "${own}/apt")
  file(MAKE_DIRECTORY "${scratch}/lists/partial" "${scratch}/cache/archives/partial")
  set(quietly WORKING_DIRECTORY "${scratch}" ERROR_QUIET TIMEOUT 300)
  set(options -o "Dir::Cache=${scratch}/cache" -o Dir::Cache::pkgcache=packages.bin
              -o Dir::Cache::srcpkgcache= -o Debug::NoLocking=1 -o Acquire::Languages=none)

  # The system's package lists may be missing or stale. Private ones need no root.
  foreach(lists system private)
    if(lists STREQUAL "private")
      list(APPEND options -o "Dir::State::Lists=${scratch}/lists")
      execute_process(COMMAND apt-get ${options} update OUTPUT_QUIET ${quietly})
    endif()
    # libboost-dev is empty, and depends on the package of the current version.
    execute_process(COMMAND apt-cache ${options} depends ${package} OUTPUT_VARIABLE depends ${quietly})
    set(real_package ${package})
    if(depends MATCHES "libboost[0-9.]+-dev")
      set(real_package ${CMAKE_MATCH_0})
    endif()
    execute_process(COMMAND apt-get ${options} download ${real_package} OUTPUT_QUIET ${quietly})
    _aoc21_glob("${scratch}" *.deb false archive)
    if(archive)
      execute_process(COMMAND dpkg-deb --fsys-tarfile ${archive}
                      COMMAND tar -x ./usr/include/${folder} RESULT_VARIABLE failed ${quietly})
      if(NOT failed)
        _aoc21_copy_headers("${scratch}/usr/include" ${folder} "${own}")
      endif()
      break()
    endif()
  endforeach()
  file(REMOVE_RECURSE "${scratch}")
endfunction()

function(_aoc21_fetch_from_git name repository commit folder own)
  # A failure inside FetchContent would end the run before we could say what to install.
  execute_process(COMMAND git ls-remote ${repository} HEAD RESULT_VARIABLE unreachable
                  OUTPUT_QUIET ERROR_QUIET TIMEOUT 30)
  if(unreachable)
    return()
  endif()
  include(FetchContent)
  FetchContent_Declare(aoc21_${name} GIT_REPOSITORY ${repository} GIT_TAG ${commit}
                       GIT_SUBMODULES "" SOURCE_SUBDIR headers-only)
  FetchContent_MakeAvailable(aoc21_${name})
  set(source "${aoc21_${name}_SOURCE_DIR}")
  if(EXISTS "${source}/include/${folder}")
    string(APPEND source /include)
  endif()
  _aoc21_copy_headers("${source}" ${folder} "${own}")
endfunction()
