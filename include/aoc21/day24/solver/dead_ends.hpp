#pragma once

#include <aoc21/day24/solver/machine.hpp>

namespace aoc21::detail::alu {

/// Remembers machines from which no digits lead to a valid end. A newcomer may evict an old entry,
/// which costs time but bounds the memory.
template <storage S>
class dead_ends {
public:
    /// `live` has a bit for each register that the program reads before it overwrites it.
    [[nodiscard]] constexpr bool contains(const machine& state, unsigned live) const {
        const entry wanted = entry_for(state, live);
        return wanted.next != 0 && !entries_.empty() &&
               entries_[wanted.hash & (entries_.size() - 1)] == wanted;
    }

    constexpr void add(const machine& state, unsigned live) {
        if (++added_ > entries_.size() && entries_.size() < entries_.capacity) {
            entries_.assign_zeros(entries_.empty() ? 256 : 4 * entries_.size());
            added_ = 0;
        }
        const entry dead = entry_for(state, live);
        entries_.set(dead.hash & (entries_.size() - 1), dead);
    }

private:
    struct entry {
        uint64_t hash;
        size_t next; // 0 if it is unused, or if a live value has overflowed and names no one state
        int128 values[registers];

        friend constexpr bool operator==(const entry&, const entry&) = default;
    };

    static constexpr entry entry_for(const machine& state, unsigned live) {
        entry exact{state.next, state.next, {}};
        for (; live != 0; live &= live - 1) {
            const range value = state.values[lowest_one(live)];
            const auto bits = static_cast<uint128>(exact.values[lowest_one(live)] = value.low);
            exact.next = value.is_exact() ? exact.next : 0;
            exact.hash =
                (exact.hash + static_cast<uint64_t>(bits ^ bits >> 61U)) * 0x9E3779B97F4A7C15U;
            exact.hash ^= exact.hash >> 32U;
        }
        return exact;
    }

    list<S, entry, 4096, size_t{1} << 22U> entries_;
    size_t added_ = 0;
};

} // namespace aoc21::detail::alu
