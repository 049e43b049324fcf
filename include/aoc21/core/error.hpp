#pragma once

#include <aoc21/core/message.hpp>

namespace aoc21 {

/// Lines and columns count characters from 1. Line 0 stands for the input as a whole.
struct place {
    std::size_t line = 0;
    std::size_t column = 0;

    friend constexpr bool operator==(const place&, const place&) = default;
};

/// Each value is also the program's exit status.
enum class error_kind : std::uint8_t { ok = 0, failed_check = 1, bad_input = 2, limit = 3 };

struct error {
    error_kind kind = error_kind::ok;
    place where{};
    message cause{};

    constexpr explicit operator bool() const { return kind != error_kind::ok; }
};

} // namespace aoc21
