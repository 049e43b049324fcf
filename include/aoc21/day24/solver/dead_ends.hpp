#pragma once

#include <aoc21/day24/solver/machine.hpp>

namespace aoc21::detail::alu {

/// All that matters of a machine that is about to read a digit: which digit, and the values of the
/// *live* registers. Those are the ones that the program reads before it overwrites them.
struct live_state {
    size_t digits_left; // at least 1, so a table's empty entry is no state
    int128 values[registers];

    friend constexpr bool operator==(const live_state&, const live_state&) = default;

    /// Each half of each value is mixed in by itself, so that no two can cancel out.
    [[nodiscard]] constexpr uint64_t hash() const {
        uint64_t mixed = digits_left;
        for (const int128 value : values) {
            mixed = scrambled(mixed) ^ static_cast<uint64_t>(value);
            mixed = scrambled(mixed) ^ static_cast<uint64_t>(value >> 64U);
        }
        return scrambled(mixed);
    }

private:
    /// A product with 2^64 over the golden ratio spreads each bit upwards, and the shift brings the
    /// high half back down.
    static constexpr uint64_t scrambled(uint64_t bits) {
        bits *= 0x9E3779B97F4A7C15U;
        return bits ^ bits >> 32U;
    }
};

/// Remembers the states from which no digits lead to a valid end. So a program whose live registers
/// take few values is searched in as few steps, however many prefixes lead to each.
template <storage S>
class dead_ends {
public:
    /// Walks the program backwards to find the live registers at each `inp`. Every `div` and `mod`
    /// is a read, since it may crash.
    constexpr void trace_liveness(const puzzle<S>& program, work_meter& work) {
        register_set live = 1U << z;
        size_t digits_left = 0;
        for (size_t at = program.code.size(); at != 0; --at) {
            const instruction line = program.code.at(at - 1);
            const register_set target = 1U << line.target;
            const register_set source = line.source == immediate ? 0 : 1U << line.source;
            if (line.what == inp) {
                live &= ~target;
                live_with_[++digits_left] = live;
            } else if (line.what == mul && line.source == immediate && line.number == 0) {
                live &= ~target;
            } else if ((live & target) != 0 || line.what == div || line.what == mod) {
                live |= target | source;
            }
        }
        work.spend(program.code.size() * per_traced_line);
    }

    /// How many prefixes it took to find that this is a dead end. 0 if it is not known to be one.
    [[nodiscard]] constexpr uint128 prefixes_behind(const machine& now, size_t digits_left) const {
        return table_.empty() ? 0 : table_[slot_for(state_of(now, digits_left))].prefixes;
    }

    constexpr void add(const machine& now, size_t digits_left, uint128 prefixes) {
        if (2 * added_ >= table_.size()) {
            start_afresh();
        }
        if (const live_state state = state_of(now, digits_left); state.digits_left != 0) {
            table_.set(slot_for(state), {state, prefixes});
            ++added_;
        }
    }

private:
    static constexpr uint64_t per_traced_line = 3;

    using register_set = unsigned; // bit r stands for register r

    struct entry {
        live_state state;
        uint128 prefixes;
    };

    /// No state at all if a live value has overflowed, for that names no one value.
    [[nodiscard]] constexpr live_state state_of(const machine& now, size_t digits_left) const {
        live_state state{digits_left, {}};
        for (register_set rest = live_with_[digits_left]; rest != 0; rest &= rest - 1) {
            const range value = now.values[lowest_one(rest)];
            if (!value.is_exact()) {
                return {};
            }
            state.values[lowest_one(rest)] = value.low;
        }
        return state;
    }

    /// The slot that holds the state, or else the empty one where it belongs.
    [[nodiscard]] constexpr size_t slot_for(const live_state& state) const {
        size_t slot = state.hash() % table_.size();
        while (table_[slot].prefixes != 0 && table_[slot].state != state) {
            slot = (slot + 1) % table_.size();
        }
        return slot;
    }

    /// A table that is half full is forgotten, which bounds the memory. The next is four times as
    /// large as long as it can be, so to find the same dead ends again costs little.
    constexpr void start_afresh() {
        const size_t wanted = table_.empty() ? 256 : 4 * table_.size();
        table_.assign_zeros(wanted < table_.capacity ? wanted : table_.capacity);
        added_ = 0;
    }

    register_set live_with_[most_digits + 1]{}; // by how many digits are left to be read
    list<S, entry, 4096, size_t{1} << 22U> table_;
    size_t added_ = 0;
};

} // namespace aoc21::detail::alu
