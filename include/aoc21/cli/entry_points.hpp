// What generated units call. This header includes nothing, so that they cost nothing to compile.
#pragma once

namespace aoc21::detail {

struct embedded_day;
struct solver_call;

/// The program. `days` holds the units of at least one day, in order, and ends in a null pointer.
int run_program(int argc, const char* const* argv, const embedded_day* const* days);

int run_generator(int argc, const char* const* argv);

} // namespace aoc21::detail
