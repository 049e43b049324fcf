#pragma once

#include <aoc21/day24/solver/machine.hpp>

namespace aoc21::detail::alu {

/// Remembers machines from which no digits lead to a valid end. A newcomer may evict an old entry,
/// which costs time but bounds the memory.
template <storage S>
class dead_ends {
public:
    /// A register is *live* if the program reads it before it overwrites it. This walks the program
    /// backwards to find those at each `inp`. Every `div` and `mod` is a read, since it may crash.
    constexpr void trace_liveness(const puzzle<S>& program, work_meter& work) {
        register_set live = 1U << z;
        int digit = program.digits;
        for (size_t at = program.code.size(); at != 0; --at) {
            const instruction line = program.code.at(at - 1);
            const register_set target = 1U << line.target;
            const register_set source = line.source == immediate ? 0 : 1U << line.source;
            if (line.what == inp) {
                live &= ~target;
                live_before_[--digit] = live;
            } else if (line.what == mul && line.source == immediate && line.number == 0) {
                live &= ~target;
            } else if ((live & target) != 0 || line.what == div || line.what == mod) {
                live |= target | source;
            }
        }
        work.spend(program.code.size() * per_traced_line);
    }

    /// The machine is about to read the digit with that index.
    [[nodiscard]] constexpr bool contains(const machine& state, size_t digit) const {
        const entry wanted = entry_for(state, live_before_[digit]);
        return wanted.next != 0 && !entries_.empty() &&
               entries_[wanted.hash & (entries_.size() - 1)] == wanted;
    }

    constexpr void add(const machine& state, size_t digit) {
        if (++added_ > entries_.size() && entries_.size() < entries_.capacity) {
            entries_.assign_zeros(entries_.empty() ? 256 : 4 * entries_.size());
            added_ = 0;
        }
        const entry dead = entry_for(state, live_before_[digit]);
        entries_.set(dead.hash & (entries_.size() - 1), dead);
    }

private:
    static constexpr uint64_t per_traced_line = 3;

    using register_set = unsigned; // bit r stands for register r

    struct entry {
        uint64_t hash;
        size_t next; // 0 if it is unused, or if a live value has overflowed and names no one state
        int128 values[registers];

        friend constexpr bool operator==(const entry&, const entry&) = default;
    };

    static constexpr entry entry_for(const machine& state, register_set live) {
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

    register_set live_before_[most_digits]{};
    list<S, entry, 4096, size_t{1} << 22U> entries_;
    size_t added_ = 0;
};

} // namespace aoc21::detail::alu
