#pragma once

#include <aoc21/core/list.hpp>

#include <bit>

namespace aoc21::detail {

/// A hash table of search states, each with the least cost seen for it. State and cost share one
/// word, since a compiler keeps some 70 bytes for every integer of every link.
template <storage S, unsigned CostBits, size_t FixedCapacity, size_t GrowingCapacity>
class state_table {
public:
    using entry_list = list<S, uint64_t, FixedCapacity, GrowingCapacity>;

    static constexpr uint64_t state_of(uint64_t entry) { return entry >> CostBits; }
    static constexpr uint64_t cost_of(uint64_t entry) { return entry & ((1ULL << CostBits) - 1); }

    [[nodiscard]] constexpr const entry_list& entries() const { return entries_; }
    [[nodiscard]] constexpr size_t room() const { return entries_.room(); }

    constexpr void clear() {
        entries_.truncate(0);
        // A fixed table starts at full size: rehashing could not pause.
        slots_.assign_zeros(S == storage::fixed ? slot_list::capacity : 1024);
    }

    /// True if the state is new.
    constexpr bool visit(uint64_t state, uint64_t cost = 0) {
        const uint64_t entry = state << CostBits | cost;
        uint32_t& slot = slot_for(state);
        if (slot != 0) {
            uint64_t& known = entries_[slot - 1];
            known = entry < known ? entry : known;
            return false;
        }
        entries_.push_back(entry);
        slot = static_cast<uint32_t>(entries_.size());
        if constexpr (S == storage::growing) {
            if (2 * entries_.size() > slots_.size()) {
                grow();
            }
        }
        return true;
    }

private:
    using slot_list =
        list<S, uint32_t, std::bit_ceil(FixedCapacity + 1), std::bit_ceil(2 * GrowingCapacity)>;

    constexpr uint32_t& slot_for(uint64_t state) {
        uint32_t* const slots = slots_.begin();
        const size_t last = slots_.size() - 1;
        size_t index = ((state ^ state >> 29U) * 0x9E3779B97F4A7C15U >> 36U) & last;
        while (slots[index] != 0 && entries_[slots[index] - 1] >> CostBits != state) {
            index = (index + 1) & last;
        }
        return slots[index];
    }

    constexpr void grow() {
        slots_.assign_zeros(2 * slots_.size());
        uint32_t position = 0;
        for (const uint64_t entry : entries_) {
            slot_for(state_of(entry)) = ++position;
        }
    }

    entry_list entries_;
    slot_list slots_; // positions in `entries_`, counted from 1
};

} // namespace aoc21::detail
