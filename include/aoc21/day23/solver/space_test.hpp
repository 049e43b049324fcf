#pragma once

#include <aoc21/day23/solver/position.hpp>

namespace aoc21::detail::burrow {

/// Finds positions in which no order of emptying the rooms has the hallway space that it needs.
///
/// Suppose that a room is the next of some closed rooms to become empty. Until then, amphipods of
/// the closed kinds cannot leave the hallway, nor can those whose way they block. They fence in a
/// stretch around the room's door. Whoever left an emptied room of that stretch is still in it,
/// unless its home is open and inside too. And the room's last leaver needs a free stop in any
/// case, if only to pass over it.
class space_test {
public:
    /// Four bits for each set of closed rooms: which of them may yet be the next to become empty.
    /// What no play from a position can do, no play from its successors can, so they inherit this.
    using order_set = uint64_t;

    static constexpr order_set any_order = 0xFEDCBA9876543210;

    constexpr void add_leaver(int room, int rank, int kind) {
        for (kind_set set = 0; set <= all_kinds; ++set) {
            of_kinds_[set] |= (set >> kind & 1U) * leaver(room, rank);
            in_rooms_[set] |= (set >> room & 1U) * leaver(room, rank);
        }
        last_of_[room] = leaver(room, 0);
    }

    /// Starts to test positions that differ in the hallway only.
    constexpr void focus(leaver_set waiting) { waiting_ = waiting; }

    /// Returns `orders`, less some that are impossible, or 0 if all are.
    constexpr order_set narrow(uint32_t hall, kind_set closed, order_set orders) {
        hall_ = hall;
        orders_ = orders;
        return closed == 0 || may_empty(closed) ? orders_ : 0;
    }

private:
    constexpr bool may_empty(const kind_set closed) {
        // Spelled out, as in `hallway::occupied`: calls here would add to every day 23 build.
        const uint32_t locked = hall_ & geometry.of_kinds[closed];
        const stop_set fences =
            (locked | (hall_ & geometry.cut_off[locked * hallway::every_kind >> 24U])) *
                hallway::every_kind >>
            24U;
        for (kind_set rooms = orders_ >> 4 * closed & all_kinds; rooms != 0; rooms &= rooms - 1) {
            const int room = lowest_one(rooms);
            const kind_set rest = closed ^ 1U << room;
            const stop_set stretch = geometry.reach[room][fences];
            const kind_set doors = (stretch >> 1U | stretch >> 2U) & all_kinds;
            const leaver_set stuck =
                (in_rooms_[doors & ~rest] & of_kinds_[closed | (all_kinds ^ doors)]) |
                last_of_[room];
            if (count_ones(waiting_ & stuck) <= count_ones(stretch) &&
                (rest == 0 || may_empty(rest))) {
                return true;
            }
            orders_ ^= order_set{1} << (4 * closed + static_cast<unsigned>(room));
        }
        return false;
    }

    leaver_set of_kinds_[all_kinds + 1]{};
    leaver_set in_rooms_[all_kinds + 1]{};
    leaver_set last_of_[kinds]{};

    leaver_set waiting_ = 0;
    uint32_t hall_ = 0;
    order_set orders_ = 0;
};

} // namespace aoc21::detail::burrow
