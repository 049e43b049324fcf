#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/core/state_table.hpp>
#include <aoc21/day23/puzzle.hpp>

#include <string_view>

namespace aoc21::detail::burrow {

/// Visits every position that the rules allow, with no pruning and no bound. Each amphipod moves
/// out once and in once, so positions fall into layers by moves made, and two layers suffice.
template <storage S>
class nothing_cheaper {
public:
    static constexpr std::string_view name = "nothing-cheaper";
    static constexpr std::string_view claim =
        "a search of every position finds the same least cost";
    static constexpr proof level = proof::full;

    constexpr progress advance(const puzzle& burrows, const solution& claimed, work_meter& work) {
        while (part_ < burrows.parts) {
            if (!work.has_time()) {
                return progress::paused();
            }
            if (!started_) {
                start(burrows.boards[part_]);
            } else if (cursor_ < layer_.size()) {
                if (next_.room() < size_t{kinds} * hall_length) {
                    return progress::stuck("there are too many positions");
                }
                work.spend(expand(layer_[cursor_++]));
            } else if (!next_.entries().empty()) {
                layer_ = next_.entries();
                next_.clear();
                cursor_ = 0;
            } else if (claimed.answers[part_++] == least_cost_) {
                started_ = false;
            } else {
                return progress::verdict(false);
            }
        }
        return progress::done();
    }

private:
    using table = state_table<S, 20, 50'000, 20'000'000>;

    /// Three bits for each hallway stop, then five for each room's count of those yet to leave.
    struct packing {
        static constexpr int hall_shift[hall_length] = {0, 3, 63, 6, 63, 9, 63, 12, 63, 15, 18};
        static constexpr int room_shift[kinds] = {21, 26, 31, 36};
        static constexpr uint64_t occupant_mask = 7; // 0, or the kind plus 1; a door reads as 0
        static constexpr uint64_t count_mask = 31;
    };

    struct resident {
        int kind;
        int y;
    };

    constexpr void start(const board& drawn) {
        uint64_t state = 0;
        uint64_t cost = 0;
        for (int x = 0; x < hall_length; ++x) {
            if (drawn[{x, 0}] != vacant) {
                state |= static_cast<uint64_t>(drawn[{x, 0}] - 'A' + 1) << packing::hall_shift[x];
            }
        }
        for (int room = 0; room < kinds; ++room) {
            uint64_t count = 0;
            int floor = drawn.depth;
            for (int y = drawn.depth; y > 0; --y) {
                const char cell = drawn[{door_of(room), y}];
                if (count == 0 && cell == 'A' + room) {
                    cost += static_cast<uint64_t>(floor-- - y) * energy[room];
                } else if (cell != vacant) {
                    leavers_[room][count++] = {cell - 'A', y};
                }
            }
            state |= count << packing::room_shift[room];
        }
        next_.clear();
        next_.visit(state, cost);
        least_cost_ = none;
        started_ = true;
    }

    /// Returns the work that it took.
    constexpr uint64_t expand(uint64_t entry) {
        const uint64_t state = table::state_of(entry);
        const uint64_t cost = table::cost_of(entry);
        if (state == 0) {
            least_cost_ = cost;
        }
        moves_tried_ = 0;
        for (int room = 0; room < kinds; ++room) {
            const uint64_t count = state >> packing::room_shift[room] & packing::count_mask;
            for (const int way : {-1, 1}) {
                if (count != 0) {
                    walk_out(state, cost, room, leavers_[room][count - 1], way);
                } else {
                    walk_in(state, cost, room, way);
                }
            }
        }
        return 20 + moves_tried_;
    }

    constexpr void walk_out(uint64_t state, uint64_t cost, int room, resident top, int way) {
        const uint64_t without = state - (uint64_t{1} << packing::room_shift[room]);
        auto steps = static_cast<uint64_t>(top.y);
        for (int x = door_of(room) + way; is_free(state, x); x += way) {
            ++steps;
            if (!is_door(x)) {
                next_.visit(without | static_cast<uint64_t>(top.kind + 1) << packing::hall_shift[x],
                            cost + steps * energy[top.kind]);
                moves_tried_ += 6;
            }
        }
    }

    /// The nearest amphipod on one side of an open room goes to its deepest free cell.
    constexpr void walk_in(uint64_t state, uint64_t cost, int room, int way) {
        int x = door_of(room);
        while (is_free(state, x)) {
            x += way;
        }
        if (x >= 0 && x < hall_length && occupant(state, x) == room) {
            const int steps = distance(x, door_of(room)) + count_outside(state, room);
            next_.visit(state & ~(packing::occupant_mask << packing::hall_shift[x]),
                        cost + static_cast<uint64_t>(steps) * energy[room]);
            moves_tried_ += 20;
        }
    }

    /// As many cells of a kind's room are free as there are of that kind outside it.
    [[nodiscard]] constexpr int count_outside(uint64_t state, int kind) const {
        int outside = 0;
        for (int x = 0; x < hall_length; ++x) {
            outside += occupant(state, x) == kind ? 1 : 0;
        }
        for (int room = 0; room < kinds; ++room) {
            for (uint64_t rank = state >> packing::room_shift[room] & packing::count_mask; rank > 0;
                 --rank) {
                outside += leavers_[room][rank - 1].kind == kind ? 1 : 0;
            }
        }
        return outside;
    }

    static constexpr int occupant(const uint64_t& state, int x) {
        return static_cast<int>(state >> packing::hall_shift[x] & packing::occupant_mask) - 1;
    }

    static constexpr bool is_free(const uint64_t& state, int x) {
        return x >= 0 && x < hall_length &&
               (state >> packing::hall_shift[x] & packing::occupant_mask) == 0;
    }

    int part_ = 0;
    bool started_ = false;
    resident leavers_[kinds][deepest]{}; // the deepest first
    typename table::entry_list layer_;
    size_t cursor_ = 0;
    table next_;
    uint64_t moves_tried_ = 0;
    answer least_cost_;
};

} // namespace aoc21::detail::burrow
