// A simpler game, which can be won whenever the puzzle can, and at no greater cost.
//
// A *stayer* is an amphipod that starts in its own room, with no other kind below it. Everybody
// else who starts in a room is a *leaver*: it must go out, to get home or to let another kind out.
// A room is *closed* while a leaver is still in it. Its deepest leaver is of another kind, so
// nobody may enter a closed room. Any other room is *open*.
//
// The simpler game forgets the stayers, and whoever has got home. It has two moves:
// - A *departure*: the top leaver of a room walks to a stop that it can reach.
// - A *homecoming*: an amphipod on a stop walks to the door of its own open room, and is gone.
//
// Lemma (home): any way to win the puzzle gives a way to win the simpler game. Keep each leaver's
// first move out of its room, and the first move into its own room of each who is no stayer. A move
// from room to room passes over a free stop, so it is a departure and then a homecoming. The other
// moves (of stayers, of those who leave home again, and within a room) open no room. Without them,
// the hallway always holds just some of those who really were there. So the kept moves can be made.
//
// Lemma (detours): that way to win the puzzle took at least these steps, none counted twice.
// - Each leaver walked up from its cell to its door.
// - It walked on to the stop of its departure, and from there to its home's door. That is the
//   shortest such walk by way of any stop, plus a *detour*, which is never negative.
// - Whoever started in the hallway walked to its home's door.
// - In the end each cell of a room is filled. That took as many steps down as from the door to
//   every cell, less those to the cells where the stayers started.
// A position's `cost` starts as the cost of all that but the detours, and each departure adds its
// own. So it never falls, and in the goal it is at most what the way to win the puzzle cost.
#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/day23/checks/hallway.hpp>
#include <aoc21/day23/puzzle.hpp>

namespace aoc21::detail::burrow::checks {

/// Leavers are numbered upwards in each room. The one that leaves last has the room's first number.
using leaver_set = uint64_t;

inline constexpr int numbers_per_room = 16;
static_assert(deepest <= numbers_per_room, "the parser allows rooms with too many leavers");

struct position {
    leaver_set waiting; // the leavers that are still in their rooms
    room_set closed;    // those rooms, which follow from `waiting`
    hallway hall;
    int cost;
};

constexpr bool is_goal(const position& now) {
    return now.waiting == 0 && now.hall.is_empty();
}

/// The stops of those who can make a homecoming: they stand at an end of the stretch around the
/// door of their room, and it is open.
constexpr stop_set can_go_home(const position& now) {
    const stop_set occupied = now.hall.stops_of(all_rooms);
    stop_set found = 0;
    for (room_set rest = all_rooms & ~now.closed; rest != 0; rest &= rest - 1) {
        const int room = lowest_one(rest);
        found |= now.hall.stops_of(1U << room) & stretches.ends[room][occupied];
    }
    return found;
}

/// The simpler game on one board.
class journeys {
public:
    position start{};
    leaver_set from_rooms[all_rooms + 1]{}; // for each set of rooms, the leavers that start there
    leaver_set of_kinds[all_rooms + 1]{};   // for each set of kinds, the leavers of those kinds

    constexpr journeys() = default;

    constexpr explicit journeys(const board& drawn) {
        for (int stop = 0; stop < stops; ++stop) {
            if (const char cell = drawn.cells[0][x_of_stop[stop]]; cell != vacant) {
                const int kind = cell - 'A';
                start.hall = start.hall.with(kind, stop);
                start.cost += steps_between(x_of_stop[stop], x_of_door[kind]) * energy[kind];
            }
        }
        for (int room = 0; room < rooms; ++room) {
            survey(drawn, room);
        }
    }

    /// Calls `visit` with the position after each departure that can be made. Returns how many.
    [[nodiscard]] constexpr uint64_t for_each_departure(const position& now,
                                                        const auto& visit) const {
        const auto [waiting, closed, hall, cost] = now;
        const stop_set occupied = hall.stops_of(all_rooms);
        uint64_t count = 0;
        for (room_set rest = closed; rest != 0; rest &= rest - 1) {
            const int room = lowest_one(rest);
            const int top = highest_one(waiting & from_rooms[1U << room]);
            const int kind = kind_of_[top];
            const leaver_set others = waiting & ~(leaver_set{1} << top);
            const room_set still_closed =
                top == room * numbers_per_room ? closed & ~(1U << room) : closed;
            for (stop_set free = stretches.free[room][occupied]; free != 0; free &= free - 1) {
                const int stop = lowest_one(free);
                visit({others, still_closed, hall.with(kind, stop), cost + detour_[top][stop]});
            }
            count += static_cast<uint64_t>(stretches.size[room][occupied]);
        }
        return count;
    }

private:
    static constexpr int energy[rooms] = {1, 10, 100, 1000}; // of one step, for each kind

    static constexpr int steps_between(int x, int other_x) {
        return x < other_x ? other_x - x : x - other_x;
    }

    /// Goes up a room from its floor.
    constexpr void survey(const board& drawn, int room) {
        int leavers = 0;
        for (int y = drawn.depth; y >= 1; --y) {
            const char cell = drawn.cells[y][x_of_door[room]];
            const bool holds_a_stayer = cell == 'A' + room && leavers == 0;
            if (!holds_a_stayer) {
                start.cost += y * energy[room]; // the walk down
            }
            if (!holds_a_stayer && cell != vacant) {
                const int kind = cell - 'A';
                start.cost += y * energy[kind]; // the walk up
                enlist(room * numbers_per_room + leavers, room, kind);
                ++leavers;
            }
        }
    }

    constexpr void enlist(int leaver, int room, int kind) {
        // One that leaves its own room must at least step aside and back.
        const int shortest = room == kind ? 2 : steps_between(x_of_door[room], x_of_door[kind]);
        start.cost += shortest * energy[kind];
        for (int stop = 0; stop < stops; ++stop) {
            const int out = steps_between(x_of_door[room], x_of_stop[stop]);
            const int home = steps_between(x_of_stop[stop], x_of_door[kind]);
            detour_[leaver][stop] = (out + home - shortest) * energy[kind];
        }

        const leaver_set only_this = leaver_set{1} << leaver;
        kind_of_[leaver] = kind;
        start.waiting |= only_this;
        start.closed |= 1U << room;
        for (room_set set = 0; set <= all_rooms; ++set) {
            from_rooms[set] |= (set & 1U << room) != 0 ? only_this : 0;
            of_kinds[set] |= (set & 1U << kind) != 0 ? only_this : 0;
        }
    }

    int kind_of_[rooms * numbers_per_room]{};
    int detour_[rooms * numbers_per_room][stops]{};
};

} // namespace aoc21::detail::burrow::checks
