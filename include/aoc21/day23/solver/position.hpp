#pragma once

#include <aoc21/day23/solver/hallway.hpp>

namespace aoc21::detail::burrow {

/// A set of amphipods that must leave a room: 16 bits for each room, the deepest one lowest.
using leaver_set = uint64_t;

constexpr leaver_set leaver(int room, int rank) {
    return leaver_set{1} << (deepest * room + rank);
}

/// Amphipods that are home for good do not appear.
struct position {
    hallway hall;
    kind_set closed; // the rooms that still hold a leaver, and so take nobody in
    leaver_set waiting;

    [[nodiscard]] constexpr bool is_goal() const { return hall.bits == 0 && closed == 0; }

    /// The room must be closed.
    [[nodiscard]] constexpr int top_rank(int room) const {
        return count_ones(waiting >> (deepest * room) & 0xFFFEU);
    }

    constexpr void take(int room, int rank) {
        waiting ^= leaver(room, rank);
        closed ^= rank == 0 ? 1U << room : 0U;
    }

    /// The hallway, and how many wait in the first one, two, three and four rooms.
    [[nodiscard]] constexpr uint64_t key() const {
        const int counts = count_ones(waiting << 48U) | count_ones(waiting << 32U) << 7U |
                           count_ones(waiting << 16U) << 14U | count_ones(waiting) << 21U;
        return static_cast<uint64_t>(counts) << 32U | hall.bits;
    }
};

} // namespace aoc21::detail::burrow
