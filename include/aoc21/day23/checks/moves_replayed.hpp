// Shows that each claimed cost can be reached: the solver's moves are made on the board, cell by
// cell and under the puzzle's rules, and must end in the goal at that cost. nothing_cheaper.hpp
// shows that no lower cost can be, or for "none" no cost at all. Together they leave one answer.
#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day23/checks/unfolding.hpp>
#include <aoc21/day23/puzzle.hpp>

namespace aoc21::detail::burrow::checks {

/// A game that takes only the moves that the rules allow.
class referee {
public:
    constexpr explicit referee(const board& start) : now_{start} {}

    [[nodiscard]] constexpr uint64_t cost() const { return cost_; }

    /// The first room is full of As, the second of Bs, and so on, and nobody is left over.
    [[nodiscard]] constexpr bool is_goal() const {
        for (const char letter : {'A', 'B', 'C', 'D'}) {
            for (int y = 1; y <= now_.depth; ++y) {
                if (now_.cells[y][home_of(letter)] != letter) {
                    return false;
                }
            }
        }
        return has_an_empty_hallway(now_);
    }

    /// False if the rules forbid the move, which ends the game.
    constexpr bool make(spot from, spot to) {
        if (!is_cell(from) || !is_cell(to) || cell(from) == vacant || !may_stop(from, to)) {
            return false;
        }
        for (spot here = from; here != to;) {
            const spot next = step_towards(here, to);
            if (cell(next) != vacant) { // nobody passes through anybody
                return false;
            }
            cost_ += cost_of_a_step(cell(here));
            cell(next) = cell(here);
            cell(here) = vacant;
            here = next;
        }
        return true;
    }

private:
    static constexpr int home_of(char letter) { return 2 + 2 * (letter - 'A'); }
    static constexpr bool has_a_room(int x) { return x == 2 || x == 4 || x == 6 || x == 8; }

    static constexpr uint64_t cost_of_a_step(char letter) {
        constexpr uint64_t costs[] = {1, 10, 100, 1000};
        return costs[letter - 'A'];
    }

    /// Up out of a room, along the hallway, and down into another.
    static constexpr spot step_towards(spot here, spot to) {
        if (here.x == to.x) {
            return {here.x, to.y < here.y ? here.y - 1 : here.y + 1};
        }
        if (here.y != 0) {
            return {here.x, here.y - 1};
        }
        return {to.x < here.x ? here.x - 1 : here.x + 1, 0};
    }

    constexpr char& cell(spot at) { return now_.cells[at.y][at.x]; }

    [[nodiscard]] constexpr bool is_cell(spot at) const {
        const bool in_hallway = at.y == 0 && 0 <= at.x && at.x <= 10;
        const bool in_a_room = 1 <= at.y && at.y <= now_.depth && has_a_room(at.x);
        return in_hallway || in_a_room;
    }

    constexpr bool may_stop(spot from, spot to) {
        if (to.y == 0) {
            // Nobody stops directly above a room. Once stopped in the hallway, an amphipod next
            // moves into its room, and nowhere else.
            return !has_a_room(to.x) && from.y != 0;
        }
        // No rule forbids a move within a room, such as down into a gap.
        const bool stays_in_the_room = from.y != 0 && from.x == to.x;
        return stays_in_the_room || may_enter(cell(from), to.x);
    }

    /// An amphipod enters only its own room, and only while that room holds no other kind.
    constexpr bool may_enter(char letter, int x) {
        for (int y = 1; y <= now_.depth; ++y) {
            if (cell({x, y}) != vacant && cell({x, y}) != letter) {
                return false;
            }
        }
        return x == home_of(letter);
    }

    board now_;
    uint64_t cost_ = 0;
};

template <storage S>
class moves_replayed : public proving<parts::both> {
public:
    static constexpr std::string_view name = "moves-replayed";
    static constexpr std::string_view claim =
        "the moves obey the rules and reach the goal at the cost given";

    static constexpr verdict step(const puzzle& burrows, const solution& claimed,
                                  work_meter& work) {
        const bool answers_too_much = burrows.parts == 1 && !claimed.answers[1].is_absent();
        if (!has_the_right_boards(burrows) || answers_too_much) {
            return verdict::of(false);
        }
        verdict ending = verdict::vacuous("there are no moves to replay");
        for (int part = 0; part < burrows.parts; ++part) {
            if (claimed.answers[part] != none) {
                work.spend(claimed.plans[part].size() * per_move + per_board);
                if (!wins(burrows.boards[part], claimed.plans[part], claimed.answers[part])) {
                    return verdict::of(false);
                }
                ending = verdict::of(true);
            }
        }
        return ending;
    }

private:
    static constexpr uint64_t per_move = price<S>(60, 6);
    static constexpr uint64_t per_board = price<S>(300, 40);

    static constexpr bool wins(const board& start, const plan& moves, const answer& claimed_cost) {
        referee game{start};
        for (const auto [from, to] : moves) {
            if (!game.make(from, to)) {
                return false;
            }
        }
        return game.is_goal() && is_exactly(claimed_cost, game.cost());
    }
};

} // namespace aoc21::detail::burrow::checks
