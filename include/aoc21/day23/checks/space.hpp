// Finds positions of the simpler game (see journeys.hpp) that cannot be won.
//
// Suppose that a position P can be won. Then its closed rooms are opened in some order. Take any
// one of them, and the *moment* just after its last leaver has departed.
//
// From P up to that departure, this room and the later ones of the order were closed. So those of
// their kinds who stand in the hallway in P have not moved: they are *fences*. Nobody has passed a
// fence, and the fences alone bound a stretch around the room's door. Who is in it at the moment?
//
// A leaver that waits in P has come out into it, if its room has a door there and is open by the
// moment. It is *stuck* there if its home was closed all the while, or lies beyond a fence. The
// last leaver is there too, wherever its home is. Each of them has a stop of its own.
//
// Lemma (space): so if there is no order in which they fit at every room's moment, P cannot be won.
// Others may be in the stretch as well; to leave them out can only make a lost position seem
// hopeful.
#pragma once

#include <aoc21/day23/checks/journeys.hpp>

namespace aoc21::detail::burrow::checks {

class lemma_of_space {
public:
    constexpr lemma_of_space() = default;

    constexpr explicit lemma_of_space(const journeys& game) {
        for (room_set closed = 0; closed <= all_rooms; ++closed) {
            for (room_set rest = closed; rest != 0; rest &= rest - 1) {
                const int room = lowest_one(rest);
                for (stop_set walls = 0; walls <= between_doors; walls += 1U << 2) {
                    need_a_stop_[closed][walls][room] =
                        need_a_stop(game, room, closed, stretches.doors[room][walls]);
                }
            }
        }
    }

    /// Whether the rooms that are still `closed` can be opened in some order, each with enough
    /// space. `waiting` and `hall` are those of P at every depth of the recursion; only `closed`
    /// shrinks.
    [[nodiscard]] constexpr bool has_space(leaver_set waiting, const hallway& hall,
                                           room_set closed) const {
        if (closed == 0) {
            return true;
        }
        const stop_set fences = hall.stops_of(closed);
        const stop_set walls = fences & between_doors;
        // The built-ins of `lowest_one` and `count_ones`, since a compiler pays for each call.
        for (room_set rest = closed; rest != 0; rest &= rest - 1) {
            const int next = __builtin_ctz(rest);
            if (__builtin_popcountll(waiting & need_a_stop_[closed][walls][next]) <=
                    stretches.size[next][fences] &&
                has_space(waiting, hall, closed & ~(1U << next))) {
                return true;
            }
        }
        return false;
    }

private:
    /// Stops 2, 3 and 4. Only the fences there, the *walls*, decide which doors a stretch has.
    static constexpr stop_set between_doors = 0b001'1100;

    /// Who is in the stretch that has these `doors`, if `room` is the first of the `closed` ones to
    /// be opened.
    static constexpr leaver_set need_a_stop(const journeys& game, int room, room_set closed,
                                            room_set doors) {
        const room_set later = closed & ~(1U << room);
        const room_set beyond_a_fence = all_rooms & ~doors;
        const leaver_set came_out = game.from_rooms[doors & ~later];
        const leaver_set cannot_go_home = game.of_kinds[closed | beyond_a_fence];
        const leaver_set last = leaver_set{1} << room * numbers_per_room;
        return (came_out & cannot_go_home) | last;
    }

    leaver_set need_a_stop_[all_rooms + 1][between_doors + 1][rooms]{};
};

/// For a board whose rows are all alike.
consteval bool has_space_on(const char* hall, const char* row, int depth) {
    board drawn{.depth = depth, .cells = {}};
    for (const int x : x_of_stop) {
        drawn.cells[0][x] = hall[x];
    }
    for (int y = 1; y <= depth; ++y) {
        for (int room = 0; room < rooms; ++room) {
            drawn.cells[y][x_of_door[room]] = row[room];
        }
    }
    const journeys game{drawn};
    return lemma_of_space{game}.has_space(game.start.waiting, game.start.hall, game.start.closed);
}

// The solver prunes by this lemma too, so the same slip in both would go unseen. Two boards that
// are won with not a stop to spare are therefore tried in every compilation. On the first, the Bs
// wait on six stops while the As pass over the seventh. On the second, the Bs pass over the one
// stop between two fences.
static_assert(has_space_on("...........", "BACD", 6) && has_space_on(".A...A.....", "B.CD", 2),
              "the lemma of space drops a position that can be won, so nothing can be proved");

} // namespace aoc21::detail::burrow::checks
