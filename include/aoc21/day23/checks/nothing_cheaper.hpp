// Shows that the goal cannot be reached for less than the claimed cost, or for "none" not at all.
// moves_replayed.hpp shows that the cost can be reached. Together they leave one answer.
//
// Any way to win the puzzle gives a way to win a simpler game, at no greater cost (journeys.hpp).
// A search of that game (layered_search.hpp) must find no way that is cheaper than the claim. To be
// affordable it takes three short cuts, none of which can lose all such ways:
// 1. It drops a position that already costs as much as the claim, since a cost never falls.
// 2. It drops a position that has too little space to be won (space.hpp).
// 3. It makes every homecoming as soon as it can be made.
#pragma once

#include <aoc21/day23/checks/layered_search.hpp>
#include <aoc21/day23/checks/space.hpp>

namespace aoc21::detail::burrow::checks {

/// Lemma (homecoming): whoever can go home may do so at once. It must do so at some time, at
/// no other cost. Its room stays open, and until then it could only stand in others' way.
constexpr position after_homecomings(position now) {
    while (const stop_set going = can_go_home(now)) {
        now.hall = now.hall.without(going);
    }
    return now;
}

template <storage S>
class promising_moves {
public:
    constexpr promising_moves() = default;
    constexpr promising_moves(const journeys& game, int bound)
        : game_{game}, space_{game}, bound_{bound} {}

    [[nodiscard]] constexpr position start() const { return after_homecomings(game_.start); }

    /// Returns the work that it took.
    constexpr uint64_t add_successors(const position& now, position_set<S>& found) const {
        return per_move * game_.for_each_departure(now, [&](const position& next) {
            if (next.cost < bound_ && space_.has_space(next.waiting, next.hall, next.closed)) {
                found.add(after_homecomings(next));
            }
        });
    }

private:
    static constexpr uint64_t per_move = price<S>(13, 16);

    journeys game_;
    lemma_of_space space_;
    int bound_ = 0;
};

template <storage S>
struct nothing_cheaper : layered_search<S, promising_moves<S>>, proving<parts::both> {
    static constexpr std::string_view name = "nothing-cheaper";
    static constexpr std::string_view claim = "a second search finds no cheaper way to the goal";
};

} // namespace aoc21::detail::burrow::checks
