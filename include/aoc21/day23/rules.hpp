#pragma once

#include <aoc21/day23/hallway.hpp>

namespace aoc21::detail::burrow {

/// The amphipods that have yet to leave a room: 16 bits for each room, the deepest one lowest.
struct leavers {
    uint64_t bits;

    static constexpr leavers only(int room, int rank) {
        return {uint64_t{1} << (deepest * room + rank)};
    }

    [[nodiscard]] constexpr int count_in(int room) const {
        return __builtin_popcountll(bits >> (deepest * room) & 0xFFFFU);
    }

    [[nodiscard]] constexpr int count_among(leavers some, leavers others) const {
        return __builtin_popcountll(bits & some.bits & others.bits);
    }

    constexpr void toggle(leavers some) { bits ^= some.bits; }
};

/// Amphipods that are home for good do not appear.
struct position {
    hallway hall;
    leavers waiting;
    kind_set closed; // the rooms that still hold a leaver, and so take nobody in

    [[nodiscard]] constexpr bool is_goal() const { return hall.bits == 0 && closed == 0; }

    [[nodiscard]] constexpr uint64_t key() const {
        const int counts = waiting.count_in(0) | waiting.count_in(1) << 5U |
                           waiting.count_in(2) << 10U | waiting.count_in(3) << 15U;
        return static_cast<uint64_t>(counts) << 32U | hall.bits;
    }
};

/// The moves of one board, and what they cost above the distance that must be walked anyway.
class rules {
public:
    position start{};
    uint32_t unavoidable_cost = 0;

    constexpr rules() = default;

    constexpr explicit rules(const board& drawn) {
        for (int stop = 0; stop < stops; ++stop) {
            if (const char cell = drawn[{stop_x[stop], 0}]; cell != vacant) {
                start.hall.add(cell - 'A', stop);
                add_walk(cell - 'A', distance(stop_x[stop], door_of(cell - 'A')));
            }
        }
        for (int room = 0; room < kinds; ++room) {
            survey_room(drawn, room);
        }
    }

    [[nodiscard]] constexpr int top_kind(const position& now, int room) const {
        return kind_of_[room][now.waiting.count_in(room) - 1];
    }

    static constexpr void take_top(position& now, int room) {
        const int rank = now.waiting.count_in(room) - 1;
        now.waiting.toggle(leavers::only(room, rank));
        now.closed ^= rank == 0 ? 1U << room : 0U;
    }

    /// Puts an amphipod that left `room` on `stop`, and returns the cost of its detour.
    static constexpr uint32_t park(hallway& hall, int room, int kind, int stop) {
        uint32_t cost = 0;
        int x = stop_x[stop];
        if (stop == 0 || stop == stops - 1) {
            hall.toggle_debt(stop);
            x += stop == 0 ? 1 : -1;
        } else if (const int outer = stop == 1 ? 0 : stops - 1; stop == 1 || stop == stops - 2) {
            if (hall.owes(outer)) {
                hall.toggle_debt(outer);
                cost = 2 * energy[hall.kind_at(outer)];
            }
        }
        hall.add(kind, stop);
        const int steps = distance(door_of(room), x) + distance(x, door_of(kind));
        return cost + static_cast<uint32_t>(steps - least_steps(room, kind)) * energy[kind];
    }

    /// Sends home whoever can go. That costs the same now as later and only clears the way, so no
    /// other order can be cheaper. Tells `from_stop(stop, kind)` and `from_room(room, kind)`.
    template <class FromStop, class FromRoom>
    constexpr void send_home(position& now, FromStop from_stop, FromRoom from_room) const {
        for (bool moved = now.closed != all_kinds; moved;) {
            moved = false;
            const stop_set occupied = now.hall.holding_any(all_kinds);
            for (int room = 0; room < kinds && !moved; ++room) {
                if ((now.closed >> room & 1U) == 0) {
                    for (stop_set own = now.hall.holding(room); own != 0; own &= own - 1) {
                        const int stop = __builtin_ctz(own);
                        if ((geometry.door_to_stop[room][stop] & occupied) == 0) {
                            now.hall.remove(room, stop);
                            from_stop(stop, room);
                            moved = true;
                        }
                    }
                } else if (const int kind = top_kind(now, room);
                           (now.closed >> kind & 1U) == 0 &&
                           (geometry.door_to_door[room][kind] & occupied) == 0) {
                    take_top(now, room);
                    from_room(room, kind);
                    moved = true;
                }
            }
        }
    }

    /// False only if no order of emptying the rooms has the hallway space that it needs.
    [[nodiscard]] constexpr bool may_finish(const position& now) const {
        unsigned tried = 0;
        return may_empty(now, now.closed, tried);
    }

private:
    /// From door to door; one that leaves its own room must at least step aside and back.
    static constexpr int least_steps(int room, int kind) {
        return room == kind ? 2 : 2 * distance(room, kind);
    }

    constexpr void add_walk(int kind, int steps) {
        unavoidable_cost += static_cast<uint32_t>(steps) * energy[kind];
    }

    constexpr void survey_room(const board& drawn, int room) {
        int steps_down = drawn.depth * (drawn.depth + 1) / 2;
        int rank = 0;
        for (int y = drawn.depth; y > 0; --y) {
            const char cell = drawn[{door_of(room), y}];
            const int kind = cell - 'A';
            if (rank == 0 && kind == room) {
                steps_down -= y;
            } else if (cell != vacant) {
                add_walk(kind, y + least_steps(room, kind));
                add_leaver(room, rank++, kind);
            }
        }
        add_walk(room, steps_down);
    }

    constexpr void add_leaver(int room, int rank, int kind) {
        const leavers leaver = leavers::only(room, rank);
        kind_of_[room][rank] = kind;
        start.waiting.toggle(leaver);
        start.closed |= 1U << room;
        for (kind_set set = 0; set <= all_kinds; ++set) {
            of_kinds_[set].toggle((set >> kind & 1U) != 0 ? leaver : leavers{});
            in_rooms_[set].toggle((set >> room & 1U) != 0 ? leaver : leavers{});
        }
    }

    /// Suppose `room` is the next of `closed` to become empty. Until then, amphipods of the closed
    /// kinds in the hallway cannot move, and they fence in a stretch around its door. Whoever left
    /// an emptied room of that stretch is still in it, unless its home is open and inside too.
    constexpr bool may_empty(const position& now, kind_set closed, unsigned& tried) const {
        if (closed == 0) {
            return true;
        }
        tried |= 1U << closed;
        const stop_set fences = now.hall.holding_any(closed);
        for (kind_set untried = closed; untried != 0; untried &= untried - 1) {
            const kind_set rest = closed ^ (untried & -untried);
            const stretch& free = geometry.around[__builtin_ctz(untried)][fences];
            if ((tried >> rest & 1U) == 0 &&
                now.waiting.count_among(in_rooms_[free.doors & ~rest],
                                        of_kinds_[closed | (all_kinds ^ free.doors)]) <=
                    free.last - free.first &&
                may_empty(now, rest, tried)) {
                return true;
            }
        }
        return false;
    }

    int kind_of_[kinds][deepest]{};
    leavers of_kinds_[all_kinds + 1]{};
    leavers in_rooms_[all_kinds + 1]{};
};

} // namespace aoc21::detail::burrow
