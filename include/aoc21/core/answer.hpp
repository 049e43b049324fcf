#pragma once

#include <aoc21/core/integers.hpp>
#include <aoc21/core/message.hpp>

namespace aoc21 {

/// One part's answer: a number, `none`, or absent when the input has no such part.
class answer {
public:
    constexpr answer() = default;
    constexpr answer(uint128 number) : number_{number}, kind_{kind::number} {}

    static constexpr answer no_solution() {
        answer result;
        result.kind_ = kind::unsolvable;
        return result;
    }

    [[nodiscard]] constexpr bool is_absent() const { return kind_ == kind::absent; }
    [[nodiscard]] constexpr bool is_number() const { return kind_ == kind::number; }

    /// Zero unless `is_number()`.
    [[nodiscard]] constexpr uint128 number() const { return number_; }

    /// The decimal digits, "none" or "absent".
    [[nodiscard]] constexpr message text() const {
        return is_number() ? message::of(number_) : message::of(is_absent() ? "absent" : "none");
    }

    friend constexpr bool operator==(const answer&, const answer&) = default;

private:
    enum class kind : std::uint8_t { absent, unsolvable, number };

    uint128 number_ = 0;
    kind kind_ = kind::absent;
};

/// The answer to a puzzle that has no solution.
inline constexpr answer none = answer::no_solution();

} // namespace aoc21
