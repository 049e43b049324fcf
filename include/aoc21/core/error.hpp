#pragma once

#include <aoc21/core/message.hpp>

namespace aoc21 {

/// Lines and columns count characters from 1. Line 0 stands for the input as a whole.
struct place {
    std::size_t line = 0;
    std::size_t column = 0;

    friend constexpr bool operator==(const place&, const place&) = default;
};

enum class error_kind : std::uint8_t {
    ok,
    failed_check,
    bad_input,
    limit,
    wrong_answer,
    not_proved
};

/// Up to `limit`, a kind's value is its status. Whatever leaves an answer in doubt gives 1.
constexpr int exit_status(error_kind kind) {
    return static_cast<int>(kind > error_kind::limit ? error_kind::failed_check : kind);
}

struct error {
    error_kind kind = error_kind::ok;
    place where{};
    message cause{};

    constexpr explicit operator bool() const { return kind != error_kind::ok; }
};

} // namespace aoc21
