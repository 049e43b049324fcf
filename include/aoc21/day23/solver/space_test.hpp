#pragma once

#include <aoc21/day23/solver/rules.hpp>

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

    constexpr void survey(const rules& game) {
        for (int room = 0; room < kinds; ++room) {
            for (unsigned setting = 0; setting < 8 * 16; ++setting) {
                const kind_set closed = setting & all_kinds;
                const stop_set stretch = geometry.reach[room][setting >> 4U << 2U];
                const kind_set doors = (stretch >> 1U | stretch >> 2U) & all_kinds;
                stuck_[room][setting] =
                    leaver(room, 0) | (game.in_rooms[doors & ~(closed ^ 1U << room)] &
                                       game.of_kinds[closed | (all_kinds ^ doors)]);
            }
        }
    }

    /// Returns `orders`, less some that are impossible. It has none for `closed` if all are.
    [[nodiscard]] constexpr order_set narrow(uint32_t hall, leaver_set waiting, kind_set closed,
                                             order_set orders) const {
        // As `hallway::occupied`, but a call would cost a compiler as much as the line.
        const uint32_t locked = hall & geometry.of_kinds[closed];
        const stop_set fences =
            (locked | (hall & geometry.cut_off[locked * hallway::every_kind >> 24U])) *
                hallway::every_kind >>
            24U;
        const unsigned setting = (fences & 0x1CU) << 2U | closed;
        for (kind_set rooms = orders >> 4 * closed & all_kinds; rooms != 0; rooms &= rooms - 1) {
            const int room = lowest_one(rooms);
            if (count_ones(waiting & stuck_[room][setting]) <= geometry.space[room][fences]) {
                const kind_set rest = closed ^ 1U << room;
                orders = rest == 0 ? orders : narrow(hall, waiting, rest, orders);
                if (rest == 0 || (orders >> 4 * rest & all_kinds) != 0) {
                    break;
                }
            }
            orders ^= order_set{rooms & -rooms} << 4 * closed;
        }
        return orders;
    }

private:
    leaver_set stuck_[kinds][8 * 16]{}; // by room, fences between the rooms and closed rooms
};

} // namespace aoc21::detail::burrow
