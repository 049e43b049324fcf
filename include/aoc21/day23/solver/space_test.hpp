// Finds positions in which no order of emptying the rooms has the hallway space that it needs.
//
// Suppose that a room is the next of the closed ones to become empty. Until then, amphipods of the
// closed kinds cannot leave the hallway, nor can those whose way home they block. They are
// *fences*, and bound a stretch around the room's door. Whoever left an emptied room of that
// stretch is still in it, unless its home is open and inside too. And the room's last leaver needs
// a free stop in any case, if only to pass over it.
//
//     #. . . D . . . D . . .#     The Ds wait for room 3, and fence in one stop.
//         #.# #C# #B# #A#         Room 1 has two Cs to put there, so it cannot be
//         #.# #C# #B# #A#         the next to become empty.
#pragma once

#include <aoc21/day23/solver/rules.hpp>

namespace aoc21::detail::burrow {

class space_test {
public:
    constexpr void survey(const rules& game) {
        for (kind_set closed = 1; closed <= all_kinds; ++closed) {
            for (kind_set rooms = closed; rooms != 0; rooms &= rooms - 1) {
                survey(game, closed, lowest_one(rooms));
            }
        }
    }

    /// Whether some room can be the next of the `closed` ones, and so on for the others.
    [[nodiscard]] constexpr bool passes(uint32_t hall, leaver_set leavers, kind_set closed) const {
        // The product gives the stops of some amphipods, as in `hallway::occupied`. Without those
        // behind, the hardest burrow takes a fifth longer.
        const uint32_t homeless = hall & geometry.of_kinds[closed];
        const uint32_t behind_them = hall & geometry.cut_off[homeless * hallway::every_kind >> 24U];
        const stop_set fences = (homeless | behind_them) * hallway::every_kind >> 24U;
        const unsigned partition = fences >> first_between_doors & all_partitions;
        // The built-ins of `lowest_one` and `count_ones`, since a compiler pays for each call.
        for (kind_set rooms = closed; rooms != 0; rooms &= rooms - 1) {
            const int room = __builtin_ctz(rooms);
            if (__builtin_popcountll(leavers & stuck_[closed][partition][room]) <=
                geometry.space[room][fences]) {
                const kind_set others = closed ^ 1U << room;
                if (others == 0 || passes(hall, leavers, others)) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    // Only a fence on one of the three stops between doors parts rooms from each other. A
    // *partition* says which of those three have one.
    static constexpr unsigned first_between_doors = 2;
    static constexpr unsigned all_partitions = 0b111;

    constexpr void survey(const rules& game, kind_set closed, int room) {
        const kind_set emptied = (all_kinds ^ closed) | 1U << room;
        for (unsigned partition = 0; partition <= all_partitions; ++partition) {
            const stop_set stretch = geometry.reach[room][partition << first_between_doors];
            // Room r's door is in the stretch if a stop beside it is: r + 1 or r + 2.
            const kind_set doors = (stretch >> 1U | stretch >> 2U) & all_kinds;
            const leaver_set came_out = game.in_rooms[doors & emptied];
            const leaver_set cannot_go_home = game.of_kinds[closed | (all_kinds ^ doors)];
            stuck_[closed][partition][room] = (came_out & cannot_go_home) | leaver(room, 0);
        }
    }

    /// Who needs a stop in the stretch, by the closed rooms, the partition and the next room.
    leaver_set stuck_[all_kinds + 1][all_partitions + 1][kinds]{};
};

} // namespace aoc21::detail::burrow
