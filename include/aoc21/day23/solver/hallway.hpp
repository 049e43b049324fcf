#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/day23/puzzle.hpp>

#include <utility>

namespace aoc21::detail::burrow {

inline constexpr uint32_t energy[kinds] = {1, 10, 100, 1000};

constexpr int door_of(int room) {
    return 2 * room + 2;
}

constexpr char& cell_at(board& now, spot at) {
    return now.cells[at.y][at.x];
}

/// The seven cells where an amphipod may stop. Room r's door lies between stops r + 1 and r + 2.
inline constexpr int stops = 7;
inline constexpr int stop_x[stops] = {0, 1, 3, 5, 7, 9, 10};

/// Bit sets: bit s stands for stop s, bit k for kind k or its room. `rest &= rest - 1` takes the
/// lowest member out, which is how a loop visits them all.
using stop_set = unsigned;
using kind_set = unsigned;
inline constexpr stop_set all_stops = (1U << stops) - 1;
inline constexpr kind_set all_kinds = (1U << kinds) - 1;

/// Up to, but not including, `end`.
constexpr stop_set stops_from(int first, int end) {
    return (1U << end) - (1U << first);
}

/// Who stands where in the hallway: one byte of stops for each kind.
///
/// The two stops at each end form a *pocket*. Where a lone amphipod stands in it matters to nobody
/// until a second one comes. So it is filed under the outer stop but charged for the inner one,
/// and owes two steps if it gets company. The spare bit of the first two bytes holds that debt.
struct hallway {
    static constexpr uint32_t every_kind = 0x01010101;
    static constexpr uint32_t debt[stops] = {0x80, 0, 0, 0, 0, 0, 0x8000};

    uint32_t bits;

    static constexpr uint32_t bit(int kind, int stop) { return 1U << (8 * kind + stop); }

    /// No two bytes share a stop, so their union is their sum. A product with a 1 in each byte has
    /// that sum in its top byte.
    [[nodiscard]] constexpr stop_set occupied() const {
        return (bits & every_kind * all_stops) * every_kind >> 24U;
    }

    [[nodiscard]] constexpr int kind_at(int stop) const {
        return lowest_one(bits >> stop & every_kind) / 8;
    }
    [[nodiscard]] constexpr bool owes(int stop) const { return (bits & debt[stop]) != 0; }
};

/// What follows from the hallway's shape alone. Sets of amphipods are laid out as in `hallway`.
struct hall_geometry {
    /// By room and by occupied stops: the free stops that its door leads to.
    stop_set reach[kinds][all_stops + 1]{};
    int space[kinds][all_stops + 1]{}; // how many those are
    /// By room and stop: the stops strictly between the door and that one.
    stop_set on_the_way[kinds][stops]{};
    /// By occupied stops: the amphipods whose way home they block.
    uint32_t cut_off[all_stops + 1]{};
    /// By a set of kinds: their amphipods, on whatever stop.
    uint32_t of_kinds[all_kinds + 1]{};

    consteval hall_geometry() {
        for (int room = 0; room < kinds; ++room) {
            look_from_the_door(room);
        }
        // A set has what its lowest member has, and what the rest has.
        for (stop_set occupied = 1; occupied <= all_stops; ++occupied) {
            cut_off[occupied] =
                cut_off[1U << lowest_one(occupied)] | cut_off[occupied & (occupied - 1)];
        }
        for (kind_set some = 1; some <= all_kinds; ++some) {
            of_kinds[some] = all_stops << 8 * lowest_one(some) | of_kinds[some & (some - 1)];
        }
    }

private:
    consteval void look_from_the_door(int room) {
        const int right = room + 2; // the first stop on that side
        for (int stop = 0; stop < stops; ++stop) {
            on_the_way[room][stop] =
                stop < right ? stops_from(stop + 1, right) : stops_from(right, stop);
            for (stop_set rest = on_the_way[room][stop]; rest != 0; rest &= rest - 1) {
                cut_off[1U << lowest_one(rest)] |= hallway::bit(room, stop);
            }
        }
        for (stop_set occupied = 0; occupied <= all_stops; ++occupied) {
            const stop_set to_the_left = occupied % (1U << right);
            const stop_set to_the_right = occupied >> right;
            const int first = to_the_left == 0 ? 0 : highest_one(to_the_left) + 1;
            const int end = to_the_right == 0 ? stops : right + lowest_one(to_the_right);
            reach[room][occupied] = stops_from(first, end);
            space[room][occupied] = end - first;
        }
    }
};

inline constexpr hall_geometry geometry;

} // namespace aoc21::detail::burrow
