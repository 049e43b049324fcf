#pragma once

#include <aoc21/core/integers.hpp>

#include <charconv>
#include <optional>
#include <string_view>

namespace aoc21::detail {

inline std::optional<uint64_t> whole_number(std::string_view text) {
    uint64_t number = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (problem != std::errc{} || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return number;
}

} // namespace aoc21::detail
