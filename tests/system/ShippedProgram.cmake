# Sets `shipped_program` to a target that has the shipped inputs and the default options, and
# `shipped_days` to the one that compiles its days. The main program serves if nothing has changed it.
file(GLOB differences CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/inputs/personal/*")
get_cmake_property(empty_by_default CACHE_VARIABLES)
list(FILTER empty_by_default INCLUDE REGEX "^AOC21_(INPUT|DAY|BUDGET)")
foreach(option IN LISTS empty_by_default)
  string(APPEND differences "${${option}}")
endforeach()

if(differences STREQUAL "" AND AOC21_EVAL STREQUAL "auto" AND AOC21_PROOF STREQUAL "standard"
   AND AOC21_READ_ANSWERS AND NOT AOC21_REQUIRE_PROOF)
  set(shipped_program aoc21)
  set(shipped_days aoc21-days)
else()
  aoc21_add_solver(shipped INPUT_DIR ../inputs INPUT_PATTERN day{day}.txt NATIVE ${AOC21_NATIVE})
  set(shipped_program shipped)
  set(shipped_days shipped)
endif()
