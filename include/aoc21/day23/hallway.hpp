#pragma once

#include <aoc21/day23/puzzle.hpp>

namespace aoc21::detail::burrow {

/// The seven cells where an amphipod may stop. Room r's door lies between stops r + 1 and r + 2.
inline constexpr int stops = 7;
inline constexpr int stop_x[stops] = {0, 1, 3, 5, 7, 9, 10};

/// Bit sets: bit s stands for stop s, bit k for kind k or its room.
using stop_set = unsigned;
using kind_set = unsigned;
inline constexpr kind_set all_kinds = (1U << kinds) - 1;

/// The free stops around a door, from `first` up to but not including `last`.
struct stretch {
    int first;
    int last;
    kind_set doors;
};

/// What follows from the hallway's shape alone.
struct hall_geometry {
    stop_set door_to_stop[kinds][stops]{}; // the stops strictly between the two
    stop_set door_to_door[kinds][kinds]{};
    stretch around[kinds][1U << stops]{}; // by room and by occupied stops

    consteval hall_geometry() {
        for (int room = 0; room < kinds; ++room) {
            for (int stop = 0; stop < stops; ++stop) {
                door_to_stop[room][stop] =
                    stop < room + 2 ? span(stop + 1, room + 2) : span(room + 2, stop);
            }
            for (int other = 0; other < kinds; ++other) {
                door_to_door[room][other] =
                    other < room ? span(other + 2, room + 2) : span(room + 2, other + 2);
            }
            for (stop_set occupied = 0; occupied < 1U << stops; ++occupied) {
                int first = room + 2;
                int last = room + 2;
                for (; first > 0 && (occupied >> (first - 1) & 1U) == 0; --first) {
                }
                for (; last < stops && (occupied >> last & 1U) == 0; ++last) {
                }
                around[room][occupied] = {first, last, span(first, last + 1) >> 2U & all_kinds};
            }
        }
    }

private:
    static consteval unsigned span(int first, int last) { return (1U << last) - (1U << first); }
};

inline constexpr hall_geometry geometry;

/// Who stands where in the hallway: one byte of stops for each kind.
///
/// The two stops at each end form a pocket. Where a lone amphipod stands in it matters to nobody
/// until a second one comes. So it is filed under the outer stop but charged for the inner one,
/// and owes two steps if it gets company.
struct hallway {
    uint32_t bits;

    [[nodiscard]] constexpr stop_set holding(int kind) const { return bits >> (8 * kind) & 0x7FU; }

    [[nodiscard]] constexpr stop_set holding_any(kind_set wanted) const {
        uint32_t found = bits & (wanted * 0x00204081U & 0x01010101U) * 0x7FU;
        found |= found >> 16U;
        return (found | found >> 8U) & 0x7FU;
    }

    [[nodiscard]] constexpr int kind_at(int stop) const {
        return __builtin_ctz(bits >> stop & 0x01010101U) / 8;
    }

    [[nodiscard]] constexpr bool owes(int outer_stop) const {
        return (bits & debt(outer_stop)) != 0;
    }

    constexpr void add(int kind, int stop) { bits |= 1U << (8 * kind + stop); }
    constexpr void remove(int kind, int stop) { bits &= ~(1U << (8 * kind + stop) | debt(stop)); }
    constexpr void toggle_debt(int outer_stop) { bits ^= debt(outer_stop); }

    /// Two amphipods that each stand on the other's way home never move again.
    [[nodiscard]] constexpr bool would_deadlock(int kind, int stop) const;

private:
    static constexpr uint32_t debt(int stop) {
        return stop == 0 ? 0x80U : (stop == stops - 1 ? 0x8000U : 0U);
    }
};

struct head_on_table {
    hallway opponents[kinds][stops]{};

    consteval head_on_table() {
        // The pockets are on nobody's way but their own.
        for (int kind = 0; kind < kinds; ++kind) {
            for (int stop = 2; stop < stops - 2; ++stop) {
                for (int other = 0; other < kinds * stops; ++other) {
                    if ((geometry.door_to_stop[kind][stop] >> (other % stops) & 1U) != 0 &&
                        (geometry.door_to_stop[other / stops][other % stops] >> stop & 1U) != 0) {
                        opponents[kind][stop].add(other / stops, other % stops);
                    }
                }
            }
        }
    }
};

inline constexpr head_on_table head_on;

constexpr bool hallway::would_deadlock(int kind, int stop) const {
    return (bits & head_on.opponents[kind][stop].bits) != 0;
}

} // namespace aoc21::detail::burrow
