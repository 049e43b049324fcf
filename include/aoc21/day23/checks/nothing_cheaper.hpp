#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/core/day.hpp>
#include <aoc21/day23/puzzle.hpp>

namespace aoc21::detail::burrow {

/// Bit s of a set of stops is the s-th cell where one may stop; room r lies between r + 1 and
/// r + 2. A hall has a byte of stops for each kind. No two share one, so `hall % 255` is the union.
inline constexpr struct hall_shape {
    uint32_t stretch[128 * kinds]{}; // by obstacles and room: the free stops that its door leads to
    uint32_t way_home[128]{};        // by obstacles: the hall of those who can reach their door
    uint32_t of_kinds[16]{};         // by a set of kinds: the hall of them all

    consteval hall_shape() {
        for (uint32_t at = 0; at < 128 * kinds; ++at) {
            const uint32_t room = at % kinds;
            uint32_t free = 0;
            for (uint32_t stop = 2U << room; (stop & ~(at / kinds) & 127U) != 0; stop >>= 1U) {
                free |= stop;
            }
            for (uint32_t stop = 4U << room; (stop & ~(at / kinds) & 127U) != 0; stop <<= 1U) {
                free |= stop;
            }
            stretch[at] = free;
            way_home[at / kinds] |= ((free << 1U | free >> 1U | 6U << room) & 127U) << 8 * room;
            of_kinds[at / kinds % 16] |= (at / kinds >> room & 1U) * 127 << 8 * room;
        }
    }
} ways;

enum class lemmas : bool { unused, used };

/// Looks for a way to the goal that is cheaper than the claim. It goes layer by layer, one for each
/// move into the hallway, so it needs no priorities. Costs count above the shortest walks.
template <storage S, lemmas Lemmas>
class layered_search {
public:
    constexpr progress advance(const puzzle& burrows, const solution& claimed, work_meter& work) {
        const auto expand_one = [&](size_t at) {
            if (next_.room() < size_t{kinds + 1} * 7) {
                return progress::stuck("there are too many positions");
            }
            const position now = layer_.at(at);
            work.spend(expand(now.waiting, now.hall, now.detours));
            return progress::verdict(now.waiting != 0 || now.hall != 0 || now.detours >= bound_);
        };
        const auto expand_layer = [&] {
            return work.in_order(
                mark_, [&] { open_layer(); },
                [&] { return work.for_each(mark_, layer_.size(), per_position, expand_one); });
        };
        return work.for_each(mark_, static_cast<size_t>(burrows.parts), per_part, [&](size_t part) {
            return work.in_order(
                mark_, [&] { start(burrows.boards[part], claimed.answers[part]); },
                [&] {
                    return work.as_long_as(mark_, [&] { return !next_.empty(); }, expand_layer);
                });
        });
    }

private:
    static constexpr uint64_t per_part = 2'000;
    static constexpr uint64_t per_position = price<S>(6, 10);
    static constexpr uint64_t per_move = price<S>(Lemmas == lemmas::used ? 12 : 5, 20);

    static constexpr uint64_t each_room = 0x0001000100010001;

    struct position {
        uint64_t waiting; // who has yet to leave: 16 bits for each room, the deepest lowest
        uint32_t hall;
        uint32_t detours;
        uint32_t chain; // the one before it in its bucket, counted from 1
    };

    constexpr void start(const board& drawn, answer claimed) {
        constexpr int energy[] = {1, 10, 100, 1000};
        constexpr int stops[] = {0, 1, 3, 5, 7, 9, 10};
        const auto way = [](int x, int room) {
            return x < 2 * room + 2 ? 2 * room + 2 - x : x - 2 * room - 2;
        };
        leavers_ = {};
        uint32_t hall = 0;
        int shortest = 0;
        for (int stop = 0; stop < 7; ++stop) {
            if (const int kind = drawn.cells[0][stops[stop]] - 'A'; kind >= 0) {
                hall |= 1U << (8 * kind + stop);
                shortest += way(stops[stop], kind) * energy[kind];
            }
        }
        for (int room = 0; room < kinds; ++room) {
            for (int y = drawn.depth, who = 16 * room; y > 0; --y) {
                shortest += y * energy[room]; // somebody walks down to this cell
                if (const int kind = drawn.cells[y][2 * room + 2] - 'A';
                    kind == room && who % 16 == 0) {
                    shortest -= y * energy[room]; // it stays, and has walked this far
                } else if (kind >= 0) {
                    const int across = room == kind ? 2 : way(2 * room + 2, kind);
                    shortest += (y + across) * energy[kind];
                    for (int stop = 0; stop < 7; ++stop) {
                        leavers_.detour[who][stop] = static_cast<uint32_t>(
                            (way(stops[stop], room) + way(stops[stop], kind) - across) *
                            energy[kind]);
                    }
                    for (uint64_t set = 0; set < 16; ++set) {
                        leavers_.in_rooms[set] |= (set >> room & 1U) << who;
                        leavers_.of_kinds[set] |= (set >> kind & 1U) << who;
                    }
                    leavers_.kind[who++] = kind;
                }
            }
        }
        const uint128 cost = claimed.is_number() && claimed.number() < ~0U ? claimed.number() : ~0U;
        bound_ = cost < static_cast<uint128>(shortest)
                     ? 0
                     : static_cast<uint32_t>(cost) - static_cast<uint32_t>(shortest);
        open_layer();
        add(leavers_.in_rooms[15], hall, 0);
    }

    constexpr void open_layer() {
        layer_ = next_;
        next_.truncate(0);
        buckets_ = (layer_.size() < most_buckets / 8 ? 8 * layer_.size() + 64 : most_buckets) - 1;
        heads_.assign_zeros(buckets_);
    }

    static constexpr uint32_t closed_rooms(uint64_t waiting) {
        return (waiting & each_room) * 0x0001000200040008 >> 48U & 15U;
    }

    /// Returns the work that it took.
    constexpr uint64_t expand(uint64_t waiting, uint32_t hall, uint32_t detours) {
        uint64_t moves = 0;
        const uint32_t closed = closed_rooms(waiting);
        for (uint32_t room = 0; room < kinds; ++room) {
            uint32_t free =
                (closed >> room & 1U) != 0 ? ways.stretch[hall % 255 * kinds + room] : 0;
            const int who = free != 0 ? highest_one(waiting & uint64_t{0xFFFF} << 16 * room) : 0;
            for (; free != 0; free &= free - 1) {
                const int stop = lowest_one(free);
                // The lemma of detours: none is negative.
                if (const uint32_t sum = detours + leavers_.detour[who][stop];
                    sum < bound_ || Lemmas == lemmas::unused) {
                    add(waiting ^ uint64_t{1} << who, hall | 1U << (8 * leavers_.kind[who] + stop),
                        sum);
                    ++moves;
                }
            }
        }
        if constexpr (Lemmas == lemmas::unused) {
            for (uint32_t go = hall & ~ways.of_kinds[closed] & ways.way_home[hall % 255]; go != 0;
                 go &= go - 1, ++moves) {
                add(waiting, hall ^ (go & -go), detours);
            }
        }
        return moves * per_move;
    }

    constexpr void add(uint64_t waiting, uint32_t hall, uint32_t detours) {
        if constexpr (Lemmas == lemmas::used) {
            // The lemma of homecoming: whoever can go home does so at once.
            const uint32_t closed = closed_rooms(waiting);
            while (const uint32_t go =
                       closed == 15 ? 0
                                    : hall & ~ways.of_kinds[closed] & ways.way_home[hall % 255]) {
                hall ^= go;
            }
            if (!has_space(waiting, hall, closed)) {
                return;
            }
        }
        const size_t bucket = (waiting * 0x9E3779B97F4A7C15 + hall) % buckets_;
        for (uint32_t at = heads_.at(bucket); at != 0;) {
            const position known = next_.at(at - 1);
            if (known.hall == hall && known.waiting == waiting) {
                if (detours < known.detours) {
                    next_[at - 1].detours = detours;
                }
                return;
            }
            at = known.chain;
        }
        next_.push_back({waiting, hall, detours, heads_.at(bucket)});
        heads_.set(bucket, static_cast<uint32_t>(next_.size()));
    }

    /// The lemma of space: some closed room empties next. Until then those of the closed kinds are
    /// fences, and all who are stuck between the two nearest to its door must fit there.
    [[nodiscard]] constexpr bool has_space(uint64_t waiting, uint32_t hall, uint32_t closed) const {
        const uint32_t fences = (hall & ways.of_kinds[closed]) % 255 * kinds;
        for (uint32_t room = 0; closed >> room != 0; ++room) {
            if ((closed >> room & 1U) != 0) {
                const uint32_t stretch = ways.stretch[fences + room];
                const uint32_t doors = (stretch >> 1U | stretch >> 2U) & 15U;
                const uint32_t rest = closed ^ 1U << room;
                const uint64_t stuck =
                    uint64_t{1} << 16 * room |
                    (leavers_.in_rooms[doors & ~rest] & leavers_.of_kinds[closed | (15 ^ doors)]);
                if (count_ones(waiting & stuck) <= count_ones(stretch) &&
                    has_space(waiting, hall, rest)) {
                    return true;
                }
            }
        }
        return closed == 0;
    }

    struct leaver_facts {
        uint64_t in_rooms[16]; // by a set of rooms
        uint64_t of_kinds[16]; // by a set of kinds
        uint32_t detour[64][7];
        int kind[64];
    };

    static constexpr size_t most_buckets = price<S>(8'192, 1U << 22U);

    bookmark mark_;
    leaver_facts leavers_{};
    uint32_t bound_ = 0;
    list<S, position, 50'000, 20'000'000> layer_;
    list<S, position, 50'000, 20'000'000> next_;
    list<S, uint32_t, most_buckets + 64, most_buckets + 64> heads_;
    size_t buckets_ = 0;
};

/// With `moves-replayed`, which shows that the cost can be reached, this proves it to be the least.
template <storage S>
struct nothing_cheaper : layered_search<S, lemmas::used> {
    static constexpr std::string_view name = "nothing-cheaper";
    static constexpr std::string_view claim = "a second search finds no cheaper way to the goal";
    static constexpr proof level = proof::standard;
    static constexpr parts proves = parts::both;
};

} // namespace aoc21::detail::burrow
