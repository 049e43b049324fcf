#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day23/puzzle.hpp>

namespace aoc21::detail::burrow {

template <storage S>
class moves_replayed : public proving<parts::both> {
public:
    static constexpr std::string_view name = "moves-replayed";
    static constexpr std::string_view claim =
        "the moves obey the rules and reach the goal at the cost given";

    static constexpr progress advance(const puzzle& burrows, const solution& claimed,
                                      work_meter& work) {
        bool holds = is_as_drawn(burrows) && (burrows.parts == 2 || claimed.answers[1].is_absent());
        bool any_replayed = false;
        for (int part = 0; part < burrows.parts; ++part) {
            if (claimed.answers[part] != none) {
                work.spend(claimed.plans[part].size() * per_move + per_board);
                holds &= replays(burrows.boards[part], claimed.plans[part], claimed.answers[part]);
                any_replayed = true;
            }
        }
        return any_replayed || !holds ? progress::verdict(holds)
                                      : progress::vacuous("there are no moves to replay");
    }

private:
    static constexpr uint64_t per_move = price<S>(40, 6);
    static constexpr uint64_t per_board = price<S>(300, 40);

    /// Part 2 has two given rows below the first row of part 1, and the drawing is one of the two.
    static constexpr bool is_as_drawn(const puzzle& burrows) {
        const auto& [folded, unfolded] = burrows.boards;
        const board& drawn = burrows.parts == 2 && burrows.drawn.depth == 4 ? unfolded : folded;
        bool holds = drawn.depth == burrows.drawn.depth &&
                     (burrows.parts == 1 || (folded.depth == 2 && unfolded.depth == 4));
        for (int x = 0; x < hall_length; ++x) {
            for (int y = 0; y <= drawn.depth; ++y) {
                holds = holds && drawn.cells[y][x] == burrows.drawn.cells[y][x];
            }
            const char column[] = {folded.cells[0][x], folded.cells[1][x],
                                   is_door(x) ? "DCBA"[x / 2 - 1] : '\0',
                                   is_door(x) ? "DBAC"[x / 2 - 1] : '\0', folded.cells[2][x]};
            for (int y = 0; y <= 4 && burrows.parts == 2; ++y) {
                holds = holds && unfolded.cells[y][x] == column[y];
            }
        }
        return holds;
    }

    static constexpr bool replays(board now, const plan& moves, answer claimed_cost) {
        constexpr uint64_t energy[] = {1, 10, 100, 1000};
        uint64_t cost = 0;
        for (const auto [from, to] : moves) {
            const char mover = is_cell(now, from) ? now.cells[from.y][from.x] : vacant;
            if (mover == vacant || !is_cell(now, to) || !may_end_at(now, mover, from, to)) {
                return false;
            }
            now.cells[from.y][from.x] = vacant;
            for (spot at = from; at != to; cost += energy[mover - 'A']) {
                at = step_towards(at, to);
                if (now.cells[at.y][at.x] != vacant) { // NOLINT(*ArrayBound): between two cells
                    return false;
                }
            }
            now.cells[to.y][to.x] = mover;
        }
        bool is_goal = true;
        for (int cell = 0; cell < kinds * now.depth; ++cell) {
            is_goal &= now.cells[cell / kinds + 1][cell % kinds * 2 + 2] == 'A' + cell % kinds;
        }
        return is_goal && claimed_cost == cost;
    }

    static constexpr spot step_towards(spot at, spot to) {
        const spot along = at.y > 0 ? spot{at.x, at.y - 1} : spot{at.x + (at.x < to.x ? 1 : -1), 0};
        return at.x == to.x ? spot{at.x, at.y + (at.y < to.y ? 1 : -1)} : along;
    }

    static constexpr bool is_door(int x) { return x == 2 || x == 4 || x == 6 || x == 8; }

    static constexpr bool is_cell(const board& now, spot at) {
        return at.y == 0 ? at.x >= 0 && at.x < hall_length
                         : at.y > 0 && at.y <= now.depth && is_door(at.x);
    }

    static constexpr bool may_end_at(const board& now, char mover, spot from, spot to) {
        if (to.y == 0) {
            return from.y != 0 && !is_door(to.x);
        }
        bool may_enter = to.x == 2 * (mover - 'A') + 2;
        for (int y = 1; y <= now.depth; ++y) {
            may_enter &= now.cells[y][to.x] == vacant || now.cells[y][to.x] == mover;
        }
        return may_enter || (from.y != 0 && from.x == to.x); // or it stays inside its room
    }
};

} // namespace aoc21::detail::burrow
