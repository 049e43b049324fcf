#pragma once

#include <aoc21/day23/solver/hallway.hpp>

namespace aoc21::detail::burrow {

/// A *leaver* must leave its room: to get home, or to let another out. Its *rank* counts from 0 for
/// the deepest one in the room. A set of leavers has `deepest` bits for each room, one for each
/// rank.
using leaver_set = uint64_t;

constexpr leaver_set leaver(int room, int rank) {
    return leaver_set{1} << (deepest * room + rank);
}

/// Amphipods that are home for good do not appear.
struct position {
    hallway hall;
    /// A byte for each room: how many leavers it has. Rooms are left from the top, so that says
    /// which.
    uint32_t counts;
    // These two follow from `counts`.
    leaver_set leavers;
    kind_set closed; // the rooms that still hold a leaver, and so take nobody in

    [[nodiscard]] constexpr bool is_goal() const { return hall.bits == 0 && closed == 0; }

    /// No two positions have the same.
    [[nodiscard]] constexpr uint64_t key() const { return uint64_t{counts} << 32U | hall.bits; }

    /// -1 for a room that is not closed.
    [[nodiscard]] constexpr int top_rank(int room) const {
        return static_cast<int>(counts >> 8 * room & 0xFFU) - 1;
    }

    constexpr void add_a_leaver(int room) {
        counts += 1U << 8 * room;
        leavers |= leaver(room, top_rank(room));
        closed |= 1U << room;
    }

    /// Returns its rank. The room must be closed.
    constexpr int take_a_leaver(int room) {
        const int rank = top_rank(room);
        counts -= 1U << 8 * room;
        leavers ^= leaver(room, rank);
        closed ^= rank == 0 ? 1U << room : 0U;
        return rank;
    }
};

} // namespace aoc21::detail::burrow
