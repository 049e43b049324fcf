#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/core/list.hpp>

namespace aoc21::detail::burrow {

/// Dial's priority queue: a ring of buckets, one for each even cost, since a detour is there and
/// back. A bit for each says if it may hold anything, so that 64 are passed at once. It keeps all
/// items, so that they can refer to each other by index. Unlike a heap, it has no loop to run for
/// each item.
template <storage S, class Item>
class bucket_queue {
public:
    [[nodiscard]] constexpr bool empty() const { return queued_ == 0; }
    [[nodiscard]] constexpr size_t room() const { return entries_.room(); }
    [[nodiscard]] constexpr Item at(uint32_t index) const { return entries_.at(index).item; }

    /// That of the item popped last.
    [[nodiscard]] constexpr uint32_t cost() const { return 2 * cursor_; }

    constexpr void clear() {
        entries_.truncate(0);
        entries_.reserve(buckets * 2);
        heads_.assign_zeros(buckets);
        filled_.assign_zeros(buckets / 64);
        cursor_ = queued_ = 0;
    }

    /// The item costs `more` than the one popped last: less than twice the number of buckets.
    constexpr void push(const Item& item, uint32_t more) {
        const uint32_t bucket = (cursor_ + more / 2) % buckets;
        const uint32_t head = heads_.at(bucket);
        entries_.push_back({item, head});
        if (head == 0) {
            filled_[bucket / 64] |= uint64_t{1} << bucket % 64;
        }
        heads_.set(bucket, static_cast<uint32_t>(entries_.size()));
        ++queued_;
    }

    /// Returns the index of a cheapest item.
    constexpr uint32_t pop() {
        while (heads_.at(cursor_ % buckets) == 0) {
            uint64_t& word = filled_[cursor_ % buckets / 64];
            word &= ~(uint64_t{1} << cursor_ % 64);
            const uint64_t ahead = word >> cursor_ % 64;
            cursor_ += ahead != 0 ? static_cast<uint32_t>(lowest_one(ahead)) : 64 - cursor_ % 64;
        }
        const uint32_t index = heads_.at(cursor_ % buckets) - 1;
        heads_.set(cursor_ % buckets, entries_.at(index).next);
        --queued_;
        return index;
    }

private:
    /// The dearest move is a D's detour of 12 steps, and a debt of 2 more: 14,000.
    static constexpr uint32_t buckets = 8192;

    struct entry {
        Item item;
        uint32_t next; // in its bucket, counted from 1 like the heads
    };

    list<S, entry, 32'000, 20'000'000> entries_;
    list<S, uint32_t, buckets, buckets> heads_;
    list<S, uint64_t, buckets / 64, buckets / 64> filled_; // a bit for each bucket
    uint32_t cursor_ = 0;
    uint32_t queued_ = 0;
};

} // namespace aoc21::detail::burrow
