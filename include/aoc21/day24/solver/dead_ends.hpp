#pragma once

#include <aoc21/day24/solver/machine.hpp>

namespace aoc21::detail::alu {

/// Remembers machines from which no digits lead to a valid end. A newcomer may evict an old entry,
/// which costs time but bounds the memory.
template <storage S>
class dead_ends {
public:
    /// The registers that the program reads before it overwrites them, as bits.
    using live_set = unsigned;

    [[nodiscard]] constexpr bool contains(const machine& state, live_set live) const {
        const entry wanted = entry_for(state, live);
        return wanted.next != 0 && !entries_.empty() && entries_[slot_of(wanted)] == wanted;
    }

    constexpr void add(const machine& state, live_set live) {
        if (++added_ > entries_.size() && entries_.size() < table::capacity) {
            entries_.assign_zeros(entries_.empty() ? 256 : 4 * entries_.size());
            added_ = 0;
        }
        const entry dead = entry_for(state, live);
        entries_[slot_of(dead)] = dead;
    }

private:
    struct entry {
        int128 values[registers];
        size_t next; // 0 in an unused entry

        friend constexpr bool operator==(const entry&, const entry&) = default;
    };

    using table = list<S, entry, 4096, size_t{1} << 22U>;

    /// An unused entry, if a live value has overflowed and so names no single state.
    static constexpr entry entry_for(const machine& state, live_set live) {
        entry exact{{}, state.next};
        for (int index = 0; index < registers; ++index) {
            if ((live >> index & 1U) != 0) {
                exact.values[index] = state.values[index].low;
                exact.next = state.values[index].is_exact() ? exact.next : 0;
            }
        }
        return exact;
    }

    [[nodiscard]] constexpr size_t slot_of(const entry& state) const {
        uint64_t hash = state.next;
        for (const int128 value : state.values) {
            const auto bits = static_cast<uint128>(value);
            hash = (hash + static_cast<uint64_t>(bits ^ bits >> 61U)) * 0x9E3779B97F4A7C15U;
            hash ^= hash >> 32U;
        }
        return hash & (entries_.size() - 1);
    }

    table entries_;
    size_t added_ = 0;
};

} // namespace aoc21::detail::alu
