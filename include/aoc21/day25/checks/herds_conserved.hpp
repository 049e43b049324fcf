#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/core/day.hpp>
#include <aoc21/day25/puzzle.hpp>

namespace aoc21::detail::seafloor {

template <storage S>
class herds_conserved {
public:
    static constexpr std::string_view name = "herds-conserved";
    static constexpr std::string_view claim =
        "the last floor has as many '>' in each row and 'v' in each column as the first";
    static constexpr proof level = proof::standard;

    constexpr progress advance(const grid<S>& start, const solution<S>& claimed, work_meter& work) {
        if (claimed.after.strips.size() != start.strips.size()) {
            return progress::verdict(false);
        }
        return work.for_each(mark_, start.height, start.across * per_strip, [&](size_t y) {
            const bool is_last = y + 1 == start.height;
            int surplus = 0;
            uint64_t unbalanced = 0;
            for (size_t x = 0; x < start.across; ++x) {
                const strip first = start.strips[y * start.across + x];
                const strip last = claimed.after.strips[y * start.across + x];
                surplus += count_ones(first.east) - count_ones(last.east);
                // Counts the 64 columns at once: word n holds bit n of each one's surplus.
                for (uint64_t carry = first.south ^ last.south, bit = 0;
                     bit < bits && (carry != 0 || is_last); ++bit) {
                    carry &= (surpluses_[x][bit] ^= carry) ^ first.south;
                    unbalanced |= is_last ? surpluses_[x][bit] : 0;
                }
            }
            return progress::verdict(surplus == 0 && unbalanced == 0);
        });
    }

private:
    static constexpr size_t bits = 14;
    static constexpr uint64_t per_strip = 12;

    bookmark mark_;
    uint64_t surpluses_[longest_side / 64][bits]{};
};

} // namespace aoc21::detail::seafloor
