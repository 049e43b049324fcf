// The two `main`s. This header includes nothing, so that the units that call them cost nothing.
#pragma once

namespace aoc21::detail {

struct embedded_day;

/// The program. `days` holds at least one day, and ends in a null pointer.
int run_program(int argc, const char* const* argv, const embedded_day* const* days);

/// Lets the build print why an input is refused, which few compilers can.
int check_input(int argc, const char* const* argv);

} // namespace aoc21::detail
