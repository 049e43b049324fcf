#pragma once

#include <string_view>

namespace aoc21 {

/// The build reads this line too.
inline constexpr std::string_view version = "1.0.0";

} // namespace aoc21
