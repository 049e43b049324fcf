# The options of a top-level build. See docs/options.md.

get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(NOT multi_config AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

function(_aoc21_choice_option name help default)
  set(${name} ${default} CACHE STRING "${help}")
  set_property(CACHE ${name} PROPERTY STRINGS ${default} ${ARGN})
endfunction()

function(_aoc21_switch_option keyword help default)
  option(AOC21_${keyword} "${help}" ${default})
  _aoc21_settle_switch(${keyword} "${AOC21_${keyword}}" ignored)
endfunction()

set(AOC21_INPUT_DIR "" CACHE PATH "A folder of inputs; empty for inputs/personal, then inputs")
set(AOC21_DAYS "" CACHE STRING "The days to build in, such as 22;25; empty for all")
set(AOC21_BUDGET "" CACHE STRING "Units of work that a day may cost the compiler; empty for 1000000")
set(AOC21_CORPUS "" CACHE PATH "A corpus folder for extra tests")
_aoc21_choice_option(AOC21_EVAL "When to solve" auto compile runtime)
_aoc21_choice_option(AOC21_EMBED "How inputs reach the compiler" auto embed header)
_aoc21_choice_option(AOC21_PROOF "How much is checked" standard off full)
_aoc21_switch_option(NATIVE "Tune the run-time solvers for this processor" OFF)
_aoc21_switch_option(FETCH_DEPS "Fetch Hana and doctest if they are not installed" ON)
_aoc21_switch_option(BUILD_TESTS "Build the tests, aoc21-bench and aoc21-generate" OFF)

if(NOT AOC21_CORPUS STREQUAL "" AND NOT EXISTS "${AOC21_CORPUS}/answers.tsv")
  _aoc21_refuse("AOC21_CORPUS is '${AOC21_CORPUS}', which has no answers.tsv.")
endif()

# The cache outlives a change of input. Answers that were given for one file are dropped when
# another is chosen, unless they are given again.
function(_aoc21_expect_option day)
  set(option AOC21_DAY${day}_EXPECT)
  set(help "Day ${day}'s answers, as part1;part2")
  get_property(help_now CACHE ${option} PROPERTY HELPSTRING) # -D resets it
  set(input "${AOC21_DAY${day}_INPUT}")
  if(input STREQUAL "")
    set(input "${AOC21_INPUT_DIR}")
  endif()
  if(help_now STREQUAL help AND NOT "${${option}}" STREQUAL ""
     AND "${${option}}" STREQUAL "${_${option}_WAS}" AND NOT input STREQUAL "${_${option}_FOR}")
    message(NOTICE "aoc21: ${option} was given for another input, and is dropped.")
    set_property(CACHE ${option} PROPERTY VALUE "")
  endif()
  set(${option} "" CACHE STRING "${help}")
  set_property(CACHE ${option} PROPERTY HELPSTRING "${help}")
  set(_${option}_WAS "${${option}}" CACHE INTERNAL "")
  set(_${option}_FOR "${input}" CACHE INTERNAL "")
endfunction()

function(_aoc21_add_solver_from_options name)
  _aoc21_calendar(calendar)
  set(keywords INPUT_DIR DAYS EVAL BUDGET EMBED PROOF)
  foreach(day IN LISTS calendar)
    set(AOC21_DAY${day}_INPUT "" CACHE FILEPATH "Day ${day}'s input; wins over AOC21_INPUT_DIR")
    _aoc21_expect_option(${day})
    list(APPEND keywords DAY${day}_INPUT DAY${day}_EXPECT)
  endforeach()
  # Spelled out as code, so that each value stays one argument whatever it contains.
  list(TRANSFORM keywords REPLACE "(.+)" "\\1 \"\${AOC21_\\1}\"")
  list(JOIN keywords " " arguments)
  _aoc21_settle_switch(NATIVE "${AOC21_NATIVE}" native)
  cmake_language(EVAL CODE "aoc21_add_solver(${name} NATIVE ${native} ${arguments})")
endfunction()
