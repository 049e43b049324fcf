# A project that builds on aoc21. tests/system/test_package.py builds a copy of it outside the tree.
cmake_minimum_required(VERSION 3.20)
project(consumer CXX)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
enable_testing()

if(AOC21_URL)
  include(FetchContent) # ends in add_subdirectory, so this covers both
  FetchContent_Declare(aoc21 GIT_REPOSITORY "${AOC21_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(aoc21)
else()
  find_package(aoc21 1.0 REQUIRED)
endif()

add_executable(app app.cpp)
target_link_libraries(app PRIVATE aoc21::aoc21)

aoc21_add_solver(own DAYS 7 21 22 ${MORE_KEYWORDS}
                 DAY7_HEADER ledger.hpp DAY7_TYPE mine::ledger
                 DAY22_HEADER echo.hpp DAY22_TYPE echo)
aoc21_add_solver(plain DAY8_HEADER plain.hpp DAY8_TYPE staircases
                 DAY9_HEADER plain.hpp DAY9_TYPE long_sum DAY9_BUDGET 100000)

if(NOT AOC21_URL)
  aoc21_add_solver(ours DAYS 21 DAY21_EXPECT 739785 444356092776315)
  add_subdirectory(nested)
endif()
