// A second opinion on what nothing_cheaper.hpp shows, without its three short cuts: it makes every
// move of the simpler game, whatever it costs. So it rests only on the two lemmas of journeys.hpp.
#pragma once

#include <aoc21/day23/checks/layered_search.hpp>

namespace aoc21::detail::burrow::checks {

template <storage S>
class all_moves {
public:
    constexpr all_moves() = default;
    constexpr all_moves(const journeys& game, int /*bound*/) : game_{game} {}

    [[nodiscard]] constexpr position start() const { return game_.start; }

    /// Returns the work that it took.
    constexpr uint64_t add_successors(const position& now, position_set<S>& found) const {
        uint64_t moves = game_.for_each_departure(now, [&](const position& to) { found.add(to); });
        for (stop_set rest = can_go_home(now); rest != 0; rest &= rest - 1) {
            const stop_set going = 1U << lowest_one(rest);
            found.add({now.waiting, now.closed, now.hall.without(going), now.cost});
            ++moves;
        }
        return per_move * moves;
    }

private:
    static constexpr uint64_t per_move = price<S>(5, 16);

    journeys game_;
};

template <storage S>
struct every_position_searched : layered_search<S, all_moves<S>> {
    static constexpr std::string_view name = "every-position-searched";
    static constexpr std::string_view claim = "a search with no pruning finds nothing cheaper";
    static constexpr proof level = proof::full;
};

} // namespace aoc21::detail::burrow::checks
