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

/// Bit sets: bit s stands for stop s, bit k for kind k or its room.
using stop_set = unsigned;
using kind_set = unsigned;
inline constexpr stop_set all_stops = (1U << stops) - 1;
inline constexpr kind_set all_kinds = (1U << kinds) - 1;

constexpr stop_set stops_from(int first, int end) {
    return (1U << end) - (1U << first);
}

/// Who stands where in the hallway: one byte of stops for each kind.
///
/// The two stops at each end form a pocket. Where a lone amphipod stands in it matters to nobody
/// until a second one comes. So it is filed under the outer stop but charged for the inner one,
/// and owes two steps if it gets company. The spare bit of the first two bytes holds that debt.
struct hallway {
    static constexpr uint32_t every_kind = 0x01010101;
    static constexpr uint32_t debt[stops] = {0x80, 0, 0, 0, 0, 0, 0x8000};

    uint32_t bits;

    static constexpr uint32_t bit(int kind, int stop) { return 1U << (8 * kind + stop); }

    /// No two bytes share a stop, so their sum is their union.
    [[nodiscard]] constexpr stop_set occupied() const {
        return (bits & every_kind * all_stops) * every_kind >> 24U;
    }

    [[nodiscard]] constexpr int kind_at(int stop) const {
        return lowest_one(bits >> stop & every_kind) / 8;
    }
    [[nodiscard]] constexpr bool owes(int stop) const { return (bits & debt[stop]) != 0; }
};

/// What follows from the hallway's shape alone. Sets of (kind, stop) are laid out as in `hallway`.
struct hall_geometry {
    /// By room and by occupied stops: the free stops that its door leads to.
    stop_set reach[kinds][all_stops + 1]{};
    int space[kinds][all_stops + 1]{}; // how many those are
    /// The stops strictly between a door and a stop.
    stop_set to_stop[kinds][stops]{};
    /// By kind and stop: those who stand on its way home while it stands on theirs.
    uint32_t head_on[kinds][stops]{};
    /// By occupied stops: those whose way home they block.
    uint32_t cut_off[all_stops + 1]{};
    /// All stops of some kinds.
    uint32_t of_kinds[all_kinds + 1]{};

    consteval hall_geometry() {
        for (int room = 0; room < kinds; ++room) {
            const int right = room + 2;
            for (int stop = 0; stop < stops; ++stop) {
                to_stop[room][stop] =
                    stop < right ? stops_from(stop + 1, right) : stops_from(right, stop);
            }
            for (stop_set occupied = 0; occupied <= all_stops; ++occupied) {
                const int first = highest_one((occupied & ((1U << right) - 1)) << 1U | 1U);
                const int end = right + lowest_one((occupied | 1U << stops) >> right);
                reach[room][occupied] = stops_from(first, end);
                space[room][occupied] = end - first;
                of_kinds[occupied % 16] |= (occupied >> room & 1U) * all_stops << 8 * room;
            }
        }
        for (int kind = 0; kind < kinds; ++kind) {
            for (int stop = 0; stop < stops; ++stop) {
                for (stop_set rest = to_stop[kind][stop]; rest != 0; rest &= rest - 1) {
                    note_blocker(kind, stop, lowest_one(rest));
                }
            }
        }
        for (stop_set occupied = 1; occupied <= all_stops; ++occupied) {
            cut_off[occupied] = cut_off[occupied & -occupied] | cut_off[occupied & (occupied - 1)];
        }
    }

    /// The stop `blocker` lies on the way home of that kind from `stop`.
    consteval void note_blocker(int kind, int stop, int blocker) {
        cut_off[1U << blocker] |= hallway::bit(kind, stop);
        for (int other = 0; other < kinds; ++other) {
            if ((to_stop[other][blocker] >> stop & 1U) != 0) {
                head_on[kind][stop] |= hallway::bit(other, blocker);
            }
        }
    }
};

inline constexpr hall_geometry geometry;

} // namespace aoc21::detail::burrow
