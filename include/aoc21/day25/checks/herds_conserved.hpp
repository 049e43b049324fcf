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
            int surplus = 0;
            uint64_t unbalanced = 0;
            for (size_t x = 0; x < start.across; ++x) {
                const strip first = start.strips[y * start.across + x];
                const strip last = claimed.after.strips[y * start.across + x];
                surplus += count_ones(first.east) - count_ones(last.east);
                columns_[x].add(first.south, last.south);
                unbalanced |= y + 1 == start.height ? columns_[x].nonzero() : 0;
            }
            return progress::verdict(surplus == 0 && unbalanced == 0);
        });
    }

private:
    static constexpr uint64_t per_strip = price<S>(12, 8);

    /// A counter for each of 64 columns: word n holds bit n of them all.
    struct counters {
        uint64_t planes[16];

        constexpr void add(uint64_t plus, uint64_t minus) {
            for (uint64_t carry = plus ^ minus, bit = 0; carry != 0 && bit < 16; ++bit) {
                carry &= (planes[bit] ^= carry) ^ plus;
            }
        }

        [[nodiscard]] constexpr uint64_t nonzero() const {
            uint64_t found = 0;
            for (const uint64_t plane : planes) {
                found |= plane;
            }
            return found;
        }
    };

    bookmark mark_;
    counters columns_[longest_side / 64]{};
};

} // namespace aoc21::detail::seafloor
