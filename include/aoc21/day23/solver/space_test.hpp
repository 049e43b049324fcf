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

    constexpr space_test() = default;

    constexpr explicit space_test(const rules& game) {
        for (leaver_set rest = game.start.waiting; rest != 0; rest &= rest - 1) {
            const int room = lowest_one(rest) / deepest;
            const int kind = game.kind_of[room][lowest_one(rest) % deepest];
            for (kind_set set = 0; set <= all_kinds; ++set) {
                of_kinds_[set] |= (set >> kind & 1U) * (rest & -rest);
                in_rooms_[set] |= (set >> room & 1U) * (rest & -rest);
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
        for (kind_set rooms = orders >> 4 * closed & all_kinds; rooms != 0; rooms &= rooms - 1) {
            const int room = lowest_one(rooms);
            const kind_set rest = closed ^ 1U << room;
            const stop_set stretch = geometry.reach[room][fences];
            const kind_set doors = (stretch >> 1U | stretch >> 2U) & all_kinds;
            const leaver_set stuck =
                (in_rooms_[doors & ~rest] & of_kinds_[closed | (all_kinds ^ doors)]) |
                leaver_set{1} << deepest * room;
            if (count_ones(waiting & stuck) <= count_ones(stretch) &&
                (rest == 0 ||
                 ((orders = narrow(hall, waiting, rest, orders)) >> 4 * rest & all_kinds) != 0)) {
                break;
            }
            orders ^= order_set{1} << (4 * closed + static_cast<unsigned>(room));
        }
        return orders;
    }

private:
    leaver_set of_kinds_[all_kinds + 1]{};
    leaver_set in_rooms_[all_kinds + 1]{};
};

} // namespace aoc21::detail::burrow
