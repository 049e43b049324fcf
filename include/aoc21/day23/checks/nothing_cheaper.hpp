#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/core/day.hpp>
#include <aoc21/day23/puzzle.hpp>

namespace aoc21::detail::burrow {

/// Bit s of a set of stops is the s-th cell where one may stop; room r lies between r + 1 and
/// r + 2. A hall has a byte of stops for each kind. No two share one, so `hall % 255` is the union.
inline constexpr struct hall_shape {
    uint32_t stretch[kinds][128]{}; // by room and obstacles: the free stops that its door leads to
    int space[kinds][128]{};        // how many those are
    uint32_t way_home[128]{};       // by obstacles: the hall of those who can reach their door
    uint32_t of_kinds[16]{};        // by a set of kinds: the hall of them all

    consteval hall_shape() {
        for (uint32_t at = 0; at < 128 * kinds; ++at) {
            const uint32_t room = at / 128;
            uint32_t free = 0;
            for (uint32_t stop = 2U << room; (stop & ~at & 127U) != 0; stop >>= 1U) {
                free |= stop;
            }
            for (uint32_t stop = 4U << room; (stop & ~at & 127U) != 0; stop <<= 1U) {
                free |= stop;
            }
            space[room][at % 128] = count_ones(stretch[room][at % 128] = free);
            way_home[at % 128] |= ((free << 1U | free >> 1U | 6U << room) & 127U) << 8 * room;
            of_kinds[at % 16] |= (at >> room & 1U) * 127 << 8 * room;
        }
    }
} ways;

/// Looks for a way to the goal that is cheaper than the claim. It goes layer by layer, one for each
/// move into the hallway, so it needs no priorities. Costs count above the shortest walks.
template <storage S, bool UsesLemmas>
class layered_search {
public:
    constexpr progress advance(const puzzle& burrows, const solution& claimed, work_meter& work) {
        const auto expand_one = [&](size_t at) {
            if (next_.room() < size_t{kinds + 1} * 7) {
                return progress::stuck("there are too many positions");
            }
            const auto [waiting, hall, detours, chain] = layer_.at(at);
            work.spend(expand(waiting, hall, detours) * per_move);
            return progress::verdict(waiting != 0 || hall != 0 || detours >= bound_);
        };
        const auto any_is_left = [&] { return !next_.empty(); };
        const auto expand_layer = [&] {
            return work.in_order(
                mark_, [&] { open_layer(); },
                [&] { return work.for_each(mark_, layer_.size(), per_position, expand_one); });
        };
        return work.for_each(mark_, static_cast<size_t>(burrows.parts), per_part, [&](size_t part) {
            const uint128 cost = claimed.answers[part].number();
            const bool is_finite = claimed.answers[part].is_number() && cost < INT32_MAX;
            return work.in_order(
                mark_,
                [&] {
                    start(burrows.boards[part], is_finite ? static_cast<int>(cost) : INT32_MAX);
                },
                [&] { return work.as_long_as(mark_, any_is_left, expand_layer); });
        });
    }

private:
    static constexpr uint64_t per_part = 3'000;
    static constexpr uint64_t per_position = price<S>(10, 16);
    static constexpr uint64_t per_move = price<S>(UsesLemmas ? 8 : 5, 16);
    static constexpr size_t most_buckets = S == storage::fixed ? 8'192 : 1U << 22U;

    struct position {
        uint64_t waiting; // who has yet to leave: 16 bits for each room, the deepest lowest
        uint32_t hall;
        int detours;
        uint32_t chain; // the one before it in its bucket, counted from 1
    };

    static constexpr int way(int x, int room) {
        return (x - 2 * room - 2) * (x / 2 > room ? 1 : -1);
    }

    constexpr void start(const board& drawn, int claimed) {
        constexpr int energy[] = {1, 10, 100, 1000};
        constexpr int stops[] = {0, 1, 3, 5, 7, 9, 10};
        uint64_t of_kinds[16]{}; // by a set of kinds: the leavers
        uint32_t hall = 0;
        bound_ = claimed;
        for (int stop = 0; stop < 7; ++stop) {
            if (const int kind = drawn.cells[0][stops[stop]] - 'A'; kind >= 0) {
                hall |= 1U << (8 * kind + stop);
                bound_ -= way(stops[stop], kind) * energy[kind];
            }
        }
        for (int room = 0; room < kinds; ++room) {
            for (int y = drawn.depth, who = 16 * room; y > 0; --y) {
                const int kind = drawn.cells[y][2 * room + 2] - 'A';
                const bool stays = kind == room && who % 16 == 0;
                bound_ -= int{!stays} * y * energy[room]; // the way down to this cell
                if (kind >= 0 && !stays) {
                    const int across = room == kind ? 2 : way(2 * room + 2, kind);
                    bound_ -= (y + across) * energy[kind];
                    for (int stop = 0; stop < 7; ++stop) {
                        detour_[who][stop] =
                            (way(stops[stop], room) + way(stops[stop], kind) - across) *
                            energy[kind];
                    }
                    for (uint64_t set = 0; set < 16; ++set) {
                        of_kinds[set] |= (set >> kind & 1U) << who;
                    }
                    first_stop_[who++] = 1U << 8 * kind;
                }
            }
        }
        list_the_stuck(of_kinds);
        open_layer();
        add(of_kinds[15], closed_rooms(of_kinds[15]), hall, 0);
    }

    constexpr void list_the_stuck(const uint64_t (&of_kinds)[16]) {
        for (uint32_t at = 0; at < kinds * 16 * 8; ++at) {
            const uint32_t room = at / 128;
            const uint32_t closed = at % 16;
            const uint32_t stretch = ways.stretch[room][at / 16 % 8 << 2U];
            const uint32_t doors = (stretch >> 1U | stretch >> 2U) & 15U;
            const uint64_t emptied = (doors & ~(closed ^ 1U << room)) * 0x200040008001 & each_room;
            stuck_[room][at % 128] =
                (emptied * 0xFFFF & of_kinds[closed | (15 ^ doors)]) | uint64_t{1} << 16 * room;
        }
    }

    constexpr void open_layer() {
        layer_ = next_;
        next_.truncate(0);
        buckets_ =
            (layer_.size() < most_buckets / 8 - 8 ? 8 * layer_.size() + 64 : most_buckets) - 1;
        heads_.assign_zeros(buckets_);
    }

    static constexpr uint64_t each_room = 0x0001000100010001;

    static constexpr uint32_t closed_rooms(uint64_t waiting) {
        return (waiting & each_room) * 0x0001000200040008 >> 48U & 15U;
    }

    /// Returns how many moves it tried.
    constexpr uint64_t expand(uint64_t waiting, uint32_t hall, int detours) {
        uint64_t moves = 0;
        const uint32_t closed = closed_rooms(waiting);
        for (uint32_t room = 0; room < kinds; ++room) {
            if (uint32_t free = (closed >> room & 1U) * ways.stretch[room][hall % 255]; free != 0) {
                const int who = highest_one(waiting & uint64_t{0xFFFF} << 16 * room);
                const uint64_t others = waiting ^ uint64_t{1} << who;
                const uint32_t still_closed = who % 16 == 0 ? closed ^ 1U << room : closed;
                for (; free != 0; free &= free - 1, ++moves) {
                    // The lemma of detours: none is negative.
                    if (const int sum = detours + detour_[who][lowest_one(free)];
                        sum < bound_ || !UsesLemmas) {
                        add(others, still_closed, hall | first_stop_[who] * (free & -free), sum);
                    }
                }
            }
        }
        for (uint32_t go = UsesLemmas ? 0
                                      : hall & ~ways.of_kinds[closed] & ways.way_home[hall % 255];
             go != 0; go &= go - 1, ++moves) {
            add(waiting, closed, hall ^ (go & -go), detours);
        }
        return moves;
    }

    constexpr void add(uint64_t waiting, uint32_t closed, uint32_t hall, int detours) {
        if (UsesLemmas && !has_space<0, 1, 2, 3>(waiting, hall, closed)) {
            return;
        }
        // The lemma of homecoming: whoever can go home does so at once.
        while (const uint32_t go =
                   UsesLemmas ? hall & ~ways.of_kinds[closed] & ways.way_home[hall % 255] : 0) {
            hall ^= go;
        }
        const size_t bucket = (waiting * 0x9E3779B97F4A7C15 + hall) % buckets_;
        const uint32_t head = heads_.at(bucket);
        for (uint32_t at = head; at != 0;) {
            const position known = next_.at(at - 1);
            if (known.hall == hall && known.waiting == waiting) {
                return detours < known.detours ? void(next_[at - 1].detours = detours) : void();
            }
            at = known.chain;
        }
        next_.push_back({waiting, hall, detours, head});
        heads_.set(bucket, static_cast<uint32_t>(next_.size()));
    }

    /// The lemma of space: some closed room empties next. Until then those of the closed kinds are
    /// fences, and all who are stuck between the two nearest to its door must fit there.
    template <uint32_t... Room>
    [[nodiscard]] constexpr bool has_space(uint64_t waiting, uint32_t hall, uint32_t closed) const {
        const uint32_t fences = (hall & ways.of_kinds[closed]) % 255;
        const uint32_t setting = (fences & 0x1CU) * 4 + closed;
        return closed == 0 ||
               (((closed & 1U << Room) != 0 &&
                 count_ones(waiting & stuck_[Room][setting]) <= ways.space[Room][fences] &&
                 has_space<Room...>(waiting, hall, closed ^ 1U << Room)) ||
                ...);
    }

    bookmark mark_;
    int bound_ = 0;             // the detours that the claim allows for
    int detour_[64][7]{};       // by leaver and stop
    uint32_t first_stop_[64]{}; // by leaver: the hall with it on stop 0
    /// By the room that empties next, the fences between rooms and the closed rooms: its last
    /// leaver, and those from the stretch's emptied rooms whose home is closed or beyond a fence.
    uint64_t stuck_[kinds][8 * 16]{};
    list<S, position, 50'000, 20'000'000> layer_;
    list<S, position, 50'000, 20'000'000> next_;
    list<S, uint32_t, most_buckets, most_buckets> heads_;
    size_t buckets_ = 0;
};

/// With `moves-replayed`, which shows that the cost can be reached, this proves it to be the least.
template <storage S>
struct nothing_cheaper : layered_search<S, true>, proving<parts::both> {
    static constexpr std::string_view name = "nothing-cheaper";
    static constexpr std::string_view claim = "a second search finds no cheaper way to the goal";
};

} // namespace aoc21::detail::burrow
