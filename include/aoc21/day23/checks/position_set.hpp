#pragma once

#include <aoc21/core/list.hpp>
#include <aoc21/day23/checks/journeys.hpp>

namespace aoc21::detail::burrow::checks {

template <storage S, class T>
using per_position = list<S, T, 50'000, 20'000'000>;

/// Positions, each with the least cost that it was added at. It is a hash table with chains.
template <storage S>
class position_set {
public:
    /// A position's members side by side, since GCC takes memory for every struct within a struct.
    struct entry {
        leaver_set waiting;
        room_set closed;
        uint32_t hall;
        int cost;
        size_t next; // in the chain of its bucket, counted from 1. 0 ends the chain

        [[nodiscard]] constexpr position reached() const { return {waiting, closed, {hall}, cost}; }
    };

    per_position<S, entry> entries;

    /// The size of the layer before tells how many buckets to expect a use for.
    constexpr void clear(size_t last_size) {
        const size_t wanted = buckets_per_position * last_size + fewest_buckets;
        buckets_ = wanted < most_buckets ? wanted : most_buckets;
        chains_.assign_zeros(buckets_);
        entries.truncate(0);
    }

    /// Any function would be right. This one spreads the positions evenly over the buckets.
    static constexpr size_t hash(leaver_set waiting, uint32_t hall) {
        return (waiting * scrambler + hall) * scrambler >> 32U;
    }

    constexpr void add(const position& reached) {
        const size_t bucket = hash(reached.waiting, reached.hall.bytes) % buckets_;
        const size_t chain = chains_.at(bucket);
        for (size_t link = chain; link != 0;) {
            const entry known = entries.at(link - 1);
            if (known.waiting == reached.waiting && known.hall == reached.hall.bytes) {
                if (reached.cost < known.cost) {
                    entries[link - 1].cost = reached.cost;
                }
                return;
            }
            link = known.next;
        }
        entries.push_back(
            {reached.waiting, reached.closed, reached.hall.bytes, reached.cost, chain});
        chains_.set(bucket, entries.size());
    }

private:
    static constexpr uint64_t scrambler = 11'400'714'819'323'198'485U;
    static constexpr size_t buckets_per_position = 8;
    static constexpr size_t fewest_buckets = 63;
    static constexpr size_t most_buckets = S == storage::fixed ? 8'191 : 4'194'303;

    list<S, size_t, most_buckets, most_buckets> chains_;
    size_t buckets_ = 0;
};

} // namespace aoc21::detail::burrow::checks
