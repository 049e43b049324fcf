#pragma once

#include <aoc21/day23/solver/position.hpp>

namespace aoc21::detail::burrow {

/// The moves of one board, and what they cost above the distance that must be walked anyway.
class rules {
public:
    position start{};
    uint32_t unavoidable_cost = 0;
    int kind_of[kinds][deepest]{};        // by room and rank
    leaver_set of_kinds[all_kinds + 1]{}; // by a set of kinds
    leaver_set in_rooms[all_kinds + 1]{}; // by a set of rooms

    constexpr rules() = default;

    constexpr explicit rules(const board& drawn) {
        for (int stop = 0; stop < stops; ++stop) {
            if (const char cell = drawn.cells[0][stop_x[stop]]; cell != vacant) {
                start.hall.bits |= hallway::bit(cell - 'A', stop);
                add_walk(cell - 'A', distance(stop_x[stop], door_of(cell - 'A')));
            }
        }
        for (int room = 0; room < kinds; ++room) {
            survey_room(drawn, room);
        }
    }

    /// Where the top amphipod of a room may stop. An empty pocket counts as its outer stop, so the
    /// stop beside a free end of the hallway is left out.
    static constexpr stop_set destinations(int room, stop_set occupied) {
        const stop_set free = geometry.reach[room][occupied];
        const stop_set free_ends = free & (1U | 1U << (stops - 1));
        return free & ~(free_ends << 1U | free_ends >> 1U);
    }

    /// Puts an amphipod that left `room` on `stop`, and returns the cost of its detour.
    constexpr uint32_t park(hallway& hall, int room, int kind, int stop) const {
        uint32_t cost = detours_[room][kind][stop];
        // Stop 1 lies in front of stop 0, and stop 5 in front of stop 6.
        if (const int outer = stop == 1 ? 0 : 6; (stop == 1 || stop == 5) && hall.owes(outer)) {
            cost += 2 * energy[hall.kind_at(outer)];
            hall.bits ^= hallway::debt[outer];
        }
        hall.bits |= hallway::bit(kind, stop) | hallway::debt[stop];
        return cost;
    }

    /// Sends home whoever can go. That costs the same now as later and only clears the way, so no
    /// other order can be cheaper. Tells `from_stop(stop, kind)` and `from_room(room, kind)`.
    /// True if anybody went.
    constexpr bool send_home(position& now, auto from_stop, auto from_room) const {
        for (bool any = false;; any = true) {
            const stop_set occupied = now.hall.occupied();
            if (const uint32_t ready = now.hall.bits & geometry.of_kinds[all_kinds ^ now.closed] &
                                       ~geometry.cut_off[occupied];
                ready != 0) {
                const int who = lowest_one(ready);
                now.hall.bits &= ~(1U << who | hallway::debt[who % 8]);
                from_stop(who % 8, who / 8);
            } else if (!send_one_from_a_room(now, occupied, from_room)) {
                return any;
            }
        }
    }

private:
    /// A pocket's outer stop is charged as its inner one.
    static constexpr int charged_x[stops] = {1, 1, 3, 5, 7, 9, 9};

    constexpr bool send_one_from_a_room(position& now, stop_set occupied, auto from_room) const {
        for (kind_set rooms = now.closed; rooms != 0; rooms &= rooms - 1) {
            const int room = lowest_one(rooms);
            const int kind = kind_of[room][now.top_rank(room)];
            // The way is free if both doors lead to the same stops.
            if ((now.closed >> kind & 1U) == 0 &&
                (geometry.reach[room][occupied] & geometry.reach[kind][occupied]) != 0) {
                now.take_a_leaver(room);
                from_room(room, kind);
                return true;
            }
        }
        return false;
    }

    constexpr void add_walk(int kind, int steps) {
        unavoidable_cost += static_cast<uint32_t>(steps) * energy[kind];
    }

    /// Goes up a room from its floor. In the end, somebody has walked down to each of its cells.
    constexpr void survey_room(const board& drawn, int room) {
        int rank = 0;
        for (int y = drawn.depth; y > 0; --y) {
            const char cell = drawn.cells[y][door_of(room)];
            if (rank == 0 && cell == 'A' + room) {
                continue; // it stays
            }
            add_walk(room, y);
            if (const int kind = cell - 'A'; kind >= 0 && kind < kinds) { // or else it is vacant
                add_walk(kind, y);
                enlist(room, rank++, kind);
            }
        }
    }

    constexpr void enlist(int room, int rank, int kind) {
        // One that leaves its own room must at least step aside and back.
        const int across = room == kind ? 2 : distance(door_of(room), door_of(kind));
        add_walk(kind, across);
        for (int stop = 0; stop < stops; ++stop) {
            const int x = charged_x[stop];
            const int steps = distance(door_of(room), x) + distance(x, door_of(kind));
            detours_[room][kind][stop] = static_cast<uint32_t>(steps - across) * energy[kind];
        }

        const leaver_set it = leaver(room, rank);
        kind_of[room][rank] = kind;
        start.add_a_leaver(room);
        for (kind_set set = 0; set <= all_kinds; ++set) {
            of_kinds[set] |= (set >> kind & 1U) != 0 ? it : 0;
            in_rooms[set] |= (set >> room & 1U) != 0 ? it : 0;
        }
    }

    uint32_t detours_[kinds][kinds][stops]{};
};

} // namespace aoc21::detail::burrow
