#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day23/nothing_cheaper.hpp>

#include <string_view>

namespace aoc21::detail::burrow {

template <storage>
class moves_replayed {
public:
    static constexpr std::string_view name = "moves-replayed";
    static constexpr std::string_view claim =
        "the moves obey the rules and reach the goal at the cost given";
    static constexpr proof level = proof::standard;

    static constexpr progress advance(const puzzle& burrows, const solution& claimed,
                                      work_meter& work) {
        bool any_replayed = false;
        for (int part = 0; part < burrows.parts; ++part) {
            if (claimed.answers[part] != none) {
                work.spend(60 * claimed.plans[part].size() + 200);
                if (!replays(burrows.boards[part], claimed.plans[part], claimed.answers[part])) {
                    return progress::verdict(false);
                }
                any_replayed = true;
            }
        }
        return any_replayed ? progress::done() : progress::vacuous("there are no moves to replay");
    }

private:
    static constexpr bool replays(board now, const plan& moves, answer claimed_cost) {
        uint64_t cost = 0;
        for (const auto [from, to] : moves) {
            if (!is_cell(now, from) || !is_cell(now, to) || now[from] == vacant) {
                return false;
            }
            const char mover = now[from];
            now[from] = vacant;
            if (!may_end_at(now, mover, from, to)) {
                return false;
            }
            for (spot at = from; at != to; cost += energy[mover - 'A']) {
                at = step_towards(at, to);
                if (now[at] != vacant) {
                    return false;
                }
            }
            now[to] = mover;
        }
        return is_goal(now) && claimed_cost == cost;
    }

    static constexpr bool is_cell(const board& now, spot at) {
        return at.y == 0 ? at.x >= 0 && at.x < hall_length
                         : at.y > 0 && at.y <= now.depth && is_door(at.x);
    }

    static constexpr bool may_end_at(const board& now, char mover, spot from, spot to) {
        if (to.y == 0) {
            return from.y != 0 && !is_door(to.x);
        }
        if (from.y != 0 && from.x == to.x) {
            return true; // it stays inside its room
        }
        for (int y = 1; y <= now.depth; ++y) {
            if (now[{to.x, y}] != vacant && now[{to.x, y}] != mover) {
                return false;
            }
        }
        return to.x == door_of(mover - 'A');
    }

    static constexpr spot step_towards(spot at, spot to) {
        if (at.x == to.x) {
            return {at.x, at.y + (at.y < to.y ? 1 : -1)};
        }
        return at.y > 0 ? spot{at.x, at.y - 1} : spot{at.x + (at.x < to.x ? 1 : -1), 0};
    }

    static constexpr bool is_goal(const board& now) {
        for (int cell = 0; cell < kinds * now.depth; ++cell) {
            if (now[{door_of(cell % kinds), cell / kinds + 1}] != 'A' + cell % kinds) {
                return false;
            }
        }
        return true;
    }
};

} // namespace aoc21::detail::burrow
