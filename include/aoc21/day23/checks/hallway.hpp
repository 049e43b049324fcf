// The hallway, as the searches see it. A *stop* is a cell of it where an amphipod may stop. A
// *door* is the cell directly above a room. Kinds are numbered as their rooms are: A is 0, and D
// is 3.
//
//     x       0  1  2  3  4  5  6  7  8  9  10
//     stop    0  1     2     3     4     5  6
//     door          0     1     2     3
#pragma once

#include <aoc21/core/integers.hpp>

namespace aoc21::detail::burrow::checks {

inline constexpr int rooms = 4;
inline constexpr int stops = 7;
inline constexpr int x_of_door[rooms] = {2, 4, 6, 8};
inline constexpr int x_of_stop[stops] = {0, 1, 3, 5, 7, 9, 10};

// A set is an integer whose bit n says if n is a member: `&` is "and", `|` is "or", `~` is "not".
// `rest &= rest - 1` takes the lowest member out of a set, which is how a loop visits them all.
using stop_set = uint32_t;
using room_set = uint32_t; // of rooms, or of the kinds that belong in them

inline constexpr stop_set all_stops = 0b111'1111;
inline constexpr room_set all_rooms = 0b1111;

/// A *stretch* is the part of the hallway that can be reached from a room's door without passing an
/// occupied stop. Each table is by the room, and by the set of occupied stops.
class stretch_tables {
public:
    stop_set free[rooms][all_stops + 1]{};  // the stops in the stretch
    int size[rooms][all_stops + 1]{};       // how many those are
    room_set doors[rooms][all_stops + 1]{}; // the doors in it
    stop_set ends[rooms][all_stops + 1]{};  // the occupied stops that end it: none, one or two

    consteval stretch_tables() {
        for (int stop = 0; stop < stops; ++stop) {
            stop_at_[x_of_stop[stop]] = 1U << stop;
        }
        for (int room = 0; room < rooms; ++room) {
            door_at_[x_of_door[room]] = 1U << room;
        }
        for (int room = 0; room < rooms; ++room) {
            for (stop_set occupied = 0; occupied <= all_stops; ++occupied) {
                walk(room, occupied, -1);
                walk(room, occupied, +1);
            }
        }
    }

private:
    /// Adds what lies in one direction, up to the wall or the first occupied stop.
    consteval void walk(int room, stop_set occupied, int direction) {
        for (int x = x_of_door[room]; 0 <= x && x <= 10; x += direction) {
            if ((occupied & stop_at_[x]) != 0) {
                ends[room][occupied] |= stop_at_[x];
                return;
            }
            free[room][occupied] |= stop_at_[x];
            size[room][occupied] += stop_at_[x] != 0 ? 1 : 0;
            doors[room][occupied] |= door_at_[x];
        }
    }

    // By x: the set of just the stop or the door that is there, or the empty set.
    stop_set stop_at_[11]{};
    room_set door_at_[11]{};
};

inline constexpr stretch_tables stretches;

/// Who stands where. It is one integer, with a byte for each kind: the set of that kind's stops.
struct hallway {
    uint32_t bytes;

    [[nodiscard]] constexpr bool is_empty() const { return bytes == 0; }

    [[nodiscard]] constexpr hallway with(int kind, int stop) const {
        return {bytes | 1U << stop << 8 * kind};
    }

    [[nodiscard]] constexpr hallway without(stop_set gone) const {
        return {bytes & ~(gone | gone << 8U | gone << 16U | gone << 24U)};
    }

    /// The stops that amphipods of these kinds stand on. No two bytes share a stop, so their union
    /// is their sum. That is the remainder by 255, just as the sum of decimal digits is that by 9.
    [[nodiscard]] constexpr stop_set stops_of(room_set kinds) const {
        return (bytes & masks.bytes_of[kinds]) % 255;
    }

private:
    struct mask_table {
        uint32_t bytes_of[all_rooms + 1];
    };

    static constexpr mask_table masks = [] {
        mask_table table{};
        for (room_set kinds = 0; kinds <= all_rooms; ++kinds) {
            for (int kind = 0; kind < rooms; ++kind) {
                if ((kinds & 1U << kind) != 0) {
                    table.bytes_of[kinds] |= all_stops << 8 * kind;
                }
            }
        }
        return table;
    }();
};

} // namespace aoc21::detail::burrow::checks
