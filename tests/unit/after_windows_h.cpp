// Only has to compile: <windows.h> takes many short names for its macros.
#ifdef _WIN32
#include <windows.h>
#else
#include <string_view> // the standard library's own names are not in question

// NOLINTBEGIN(readability-identifier-naming)
#define far
#define near
#define pascal
#define cdecl
#define small char
#define hyper long long
#define interface struct
// NOLINTEND(readability-identifier-naming)
#endif

#include <aoc21/aoc21.hpp>
#include <aoc21/engine.hpp>
#include <aoc21/split.hpp>
#include <aoc21/table.hpp>

static_assert(aoc21::solves_to<aoc21::day21, "4 8", 739785>);
