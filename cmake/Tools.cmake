# The tools as targets. The explorer needs Python, which nothing else in the build does.
find_program(AOC21_PYTHON python3 NO_CMAKE_FIND_ROOT_PATH)
mark_as_advanced(AOC21_PYTHON)
if(AOC21_PYTHON)
  set(explorer "${AOC21_PYTHON}" "${PROJECT_SOURCE_DIR}/cmake/limits")
  add_custom_target(limits COMMAND ${explorer} survey --out "${PROJECT_BINARY_DIR}/survey"
                    USES_TERMINAL VERBATIM)
  add_custom_target(compile-cost COMMAND ${explorer} cost USES_TERMINAL VERBATIM)
endif()

add_custom_target(single-header
  COMMAND "${CMAKE_COMMAND}" -D "OUTPUT=${PROJECT_BINARY_DIR}/aoc21.hpp"
          -P "${CMAKE_CURRENT_LIST_DIR}/SingleHeader.cmake"
  BYPRODUCTS aoc21.hpp COMMENT "Writing aoc21.hpp" VERBATIM)

# Tests build these by default; the explorer asks for them by name.
block()
  _aoc21_calendar(KNOWN_DAYS)
  foreach(day IN LISTS KNOWN_DAYS)
    _aoc21_settle_day(${day})
  endforeach()
  _aoc21_add_generator(aoc21-generate)
endblock()
_aoc21_calendar_runtime(${AOC21_NATIVE} runtime)
add_executable(aoc21-bench tests/bench/bench.cpp)
target_link_libraries(aoc21-bench PRIVATE ${runtime})
set_target_properties(aoc21-generate aoc21-bench PROPERTIES
  EXCLUDE_FROM_ALL $<NOT:$<BOOL:${AOC21_BUILD_TESTS}>>
  RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>") # with no folder for the configuration

# For scripts that give it to any compiler with -isystem, which the system's own folder would break.
block()
  if(hana_dir IN_LIST CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
    set(alone "${PROJECT_BINARY_DIR}/hana-alone")
    file(MAKE_DIRECTORY "${alone}/boost")
    file(CREATE_LINK "${hana_dir}/boost/hana" "${alone}/boost/hana" SYMBOLIC RESULT failed)
    if(NOT failed)
      set(hana_dir "${alone}")
    endif()
  endif()
  file(WRITE "${PROJECT_BINARY_DIR}/hana-include-dir.txt" "${hana_dir}")
endblock()
