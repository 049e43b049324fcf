_aoc21_provide(doctest doctest_dir)
if(NOT doctest_dir)
  _aoc21_say(FATAL_ERROR "${fault}")
endif()
if(NOT AOC21_CORPUS STREQUAL "" AND NOT EXISTS "${AOC21_CORPUS}/answers.tsv")
  _aoc21_say(FATAL_ERROR "AOC21_CORPUS is '${AOC21_CORPUS}', which has no answers.tsv.")
endif()

# Unit tests: one CTest test for each doctest suite.
set(suites day21 day22 day23 day24 day25 lemmas hashes jobs reading engine plain corpus)
list(TRANSFORM suites REPLACE "(.+)" "unit/\\1_test.cpp" OUTPUT_VARIABLE sources)
list(TRANSFORM _AOC21_CALENDAR REPLACE "(.+)" "forgeries/day\\1.cpp" OUTPUT_VARIABLE forgeries)
add_library(unit-tests OBJECT unit/main.cpp unit/support.cpp unit/after_windows_h.cpp ${sources}
            ${forgeries} fuzz/fuzz.cpp) # the last only so that it keeps compiling
target_link_libraries(unit-tests PRIVATE aoc21::aoc21)
target_include_directories(unit-tests SYSTEM PRIVATE "${doctest_dir}")
target_compile_definitions(unit-tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                           DOCTEST_CONFIG_NO_MULTITHREADING "AOC21_INPUTS=\"${PROJECT_SOURCE_DIR}/inputs\"")
_aoc21_processor_flags(${AOC21_NATIVE} processor)
target_compile_options(unit-tests PRIVATE -Og -Wno-psabi ${processor})
# With CMAKE_UNITY_BUILD, as in the preset, all but the three sources below are one unit, so that each
# day is compiled once. That is why each has a namespace of its own.
set_target_properties(unit-tests PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(unit/lemmas_test.cpp PROPERTIES COMPILE_OPTIONS -O1) # long searches
set_source_files_properties(unit/main.cpp PROPERTIES COMPILE_OPTIONS -O0)
set_source_files_properties(unit/after_windows_h.cpp PROPERTIES COMPILE_OPTIONS -Wno-shadow) # `byte`
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  target_compile_options(unit-tests PRIVATE -Wno-cpp) # <ciso646>, in doctest before 2.5
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
  target_compile_options(unit-tests PRIVATE -Wno-c2y-extensions) # doctest's __COUNTER__
endif()
# Of an inline function the linker keeps the first copy. That is to be the one that users run.
add_executable(aoc21-tests $<TARGET_PROPERTY:${runtime},INTERFACE_SOURCES> $<TARGET_OBJECTS:unit-tests>)
list(APPEND suites forgeries)
if(NOT AOC21_CORPUS)
  list(REMOVE_ITEM suites corpus)
endif()
foreach(suite IN LISTS suites)
  add_test(NAME unit.${suite} COMMAND aoc21-tests --test-suite=${suite})
  set_tests_properties(unit.${suite} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 \\|"
                       ENVIRONMENT "AOC21_CORPUS=${AOC21_CORPUS}")
endforeach()

foreach(example IN ITEMS sixth-day raw-lines prime-sieve crc-table)
  string(REPLACE - _ source ${example})
  add_executable(${example} examples/${source}.cpp)
  target_link_libraries(${example} PRIVATE aoc21::aoc21)
  target_compile_options(${example} PRIVATE -O0)
  add_test(NAME ${example} COMMAND ${example})
endforeach()

add_executable(aoc21-units EXCLUDE_FROM_ALL bench/units.cpp)
target_link_libraries(aoc21-units PRIVATE aoc21::aoc21)
target_compile_options(aoc21-units PRIVATE -O2)
set_target_properties(aoc21-units PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")

# Each compiler has its own blocks, and the limits on their count are for GCC's.
add_executable(aoc21-prices EXCLUDE_FROM_ALL prices/main.cpp prices/costs.cpp)
target_link_libraries(aoc21-prices PRIVATE aoc21::aoc21)
set_target_properties(aoc21-prices PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
target_compile_options(aoc21-prices PRIVATE -O0)
set_source_files_properties(prices/costs.cpp PROPERTIES
                            COMPILE_OPTIONS "-fsanitize-coverage=trace-pc;-Wno-psabi")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_CROSSCOMPILING
   AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize|coverage|_GLIBCXX_")
  set_target_properties(aoc21-prices PROPERTIES EXCLUDE_FROM_ALL OFF)
  foreach(day RANGE 21 25)
    file(GLOB finds CONFIGURE_DEPENDS prices/finds/day${day}-*.txt)
    add_test(NAME prices.day${day} COMMAND aoc21-prices ${day} ${finds}
             "${PROJECT_SOURCE_DIR}/inputs/day${day}.txt")
  endforeach()
endif()

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link") # which brings libFuzzer's coverage
  add_executable(aoc21-fuzz fuzz/fuzz.cpp)
  target_link_libraries(aoc21-fuzz PRIVATE ${runtime})
  target_link_options(aoc21-fuzz PRIVATE -fsanitize=fuzzer)
endif()

# Tests that drive the program, the compiler or CMake.
if(NOT AOC21_PYTHON)
  message(WARNING "python3 was not found, so only the unit tests will run.")
  return()
endif()
include(system/ShippedProgram.cmake)

# The longest come first. Those that configure the project anew take turns with one build tree.
set(configuring options inputs answers diagnostics left_open)
set(scripts package ${configuring} own_day plain_days mutation probe explorer profile released runaways library
            conventions headers docs split toolchains program)
if(AOC21_CORPUS)
  list(APPEND scripts corpus)
endif()
if(CMAKE_CROSSCOMPILING)
  set(scripts cross)
endif()
string(REPLACE ";" "|" emulator "${CMAKE_CROSSCOMPILING_EMULATOR}")
set(environment
  "AOC21_PROGRAM=$<TARGET_FILE:${shipped_program}>" "AOC21_EMULATOR=${emulator}"
  "AOC21_DAY_OBJECTS=$<JOIN:$<TARGET_OBJECTS:${shipped_days}>,|>"
  "AOC21_DOCTEST=${doctest_dir}"
  "AOC21_BUILD=${PROJECT_BINARY_DIR}" "AOC21_CXX=${CMAKE_CXX_COMPILER}"
  "AOC21_CMAKE=${CMAKE_COMMAND}" "AOC21_CORPUS=${AOC21_CORPUS}"
  "AOC21_FLAGS=${CMAKE_CXX_FLAGS}"
  "AOC21_RUNTIME=$<JOIN:$<TARGET_PROPERTY:${runtime},INTERFACE_SOURCES>,|>"
  # Python starts a hundred times. Its bytecode is kept, and not among the sources.
  "PYTHONPYCACHEPREFIX=${CMAKE_CURRENT_BINARY_DIR}/bytecode" "PYTHONDONTWRITEBYTECODE=")
list(LENGTH scripts cost)
foreach(script IN LISTS scripts)
  add_test(NAME system.${script} COMMAND "${AOC21_PYTHON}" -m unittest test_${script}
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/system")
  set_tests_properties(system.${script} PROPERTIES ENVIRONMENT "${environment}" COST ${cost})
  math(EXPR cost "${cost} - 1")
  if(script IN_LIST configuring)
    set_tests_properties(system.${script} PROPERTIES RESOURCE_LOCK project-tree)
  endif()
endforeach()
