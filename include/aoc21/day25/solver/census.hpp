#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/core/work.hpp>
#include <aoc21/day25/puzzle.hpp>

namespace aoc21::detail::seafloor {

/// In a jam each sea cucumber waits for the next, so some of them form a ring round the floor: a
/// full row of '>', a full column of 'v', or a lap of each. No step changes what is counted here.
template <storage S>
class census {
public:
    constexpr progress take(const grid<S>& floor, work_meter& work) {
        return work.for_each(mark_, floor.height, floor.across * per_strip, [&](size_t y) {
            const size_t earlier = easts_;
            has_full_column_ = false;
            for (size_t x = 0; x < floor.across; ++x) {
                const auto [east, south] = floor.strips[y * floor.across + x];
                easts_ += static_cast<size_t>(count_ones(east));
                souths_ += static_cast<size_t>(count_ones(south));
                has_full_column_ |= (broken_columns_[x] |= ~south) != ~uint64_t{0};
            }
            has_full_row_ |= easts_ - earlier == floor.width;
        });
    }

    [[nodiscard]] constexpr bool may_jam(const grid<S>& floor) const {
        return (easts_ >= floor.width && souths_ >= floor.height) || has_full_row_ ||
               has_full_column_;
    }

private:
    static constexpr uint64_t per_strip = 3;

    bookmark mark_;
    size_t easts_ = 0;
    size_t souths_ = 0;
    uint64_t broken_columns_[longest_side / strip::length]{};
    bool has_full_row_ = false;
    bool has_full_column_ = false;
};

} // namespace aoc21::detail::seafloor
