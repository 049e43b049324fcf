#pragma once

namespace aoc21::detail {

// Clang defines __GNUC__ too.
#if defined(__GNUC__) && !defined(__clang__)
inline constexpr bool compiler_is_gcc = true;
#else
inline constexpr bool compiler_is_gcc = false;
#endif

} // namespace aoc21::detail
