# The measuring tools as targets. They need Python, which nothing else in the build does.
find_program(AOC21_PYTHON python3)
mark_as_advanced(AOC21_PYTHON)
if(AOC21_PYTHON)
  set(explorer "${AOC21_PYTHON}" "${PROJECT_SOURCE_DIR}/cmake/limits")
  add_custom_target(limits COMMAND ${explorer} survey --out "${PROJECT_BINARY_DIR}/survey"
                    USES_TERMINAL VERBATIM)
  add_custom_target(compile-cost COMMAND ${explorer} cost USES_TERMINAL VERBATIM)
endif()

# Tests build these by default; the explorer asks for them by name.
_aoc21_add_runtime(${AOC21_NATIVE} runtime)
add_executable(aoc21-generate inputs/generate.cpp)
target_link_libraries(aoc21-generate PRIVATE aoc21::aoc21)
_aoc21_include_every(aoc21-generate generate)
add_executable(aoc21-bench tests/bench/bench.cpp)
target_link_libraries(aoc21-bench PRIVATE ${runtime})
if(NOT AOC21_BUILD_TESTS)
  set_target_properties(aoc21-generate aoc21-bench PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
file(WRITE "${PROJECT_BINARY_DIR}/hana-include-dir.txt" "${hana_dir}")
