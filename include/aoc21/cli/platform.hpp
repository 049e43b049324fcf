// All that the program needs beyond the standard library. cmake/program/platform.cpp defines it.
#pragma once

#include <cstdio>

namespace aoc21::detail::platform {

/// Makes the standard streams carry bytes, and returns the arguments in UTF-8.
const char* const* start(const char* const* argv, int& argc);

/// In binary mode. The path is in UTF-8.
std::FILE* open_for_reading(const char* path);

bool is_terminal(std::FILE* stream);

/// Of standard output; zero if it is no terminal.
unsigned terminal_width();

} // namespace aoc21::detail::platform
