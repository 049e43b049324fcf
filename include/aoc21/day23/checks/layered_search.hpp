// A breadth-first search of the simpler game (see journeys.hpp) for a goal that is cheaper than the
// claimed cost. Against "none", any goal will do.
//
// A layer holds the positions after some number of moves. No move can be undone, so the layers run
// out. Of two ways to one position only the cheaper is kept, since the same moves follow both.
#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day23/checks/position_set.hpp>

namespace aoc21::detail::burrow::checks {

/// `Moves` says where the search starts, and which positions follow from each.
template <storage S, class Moves>
class layered_search {
public:
    constexpr progress advance(const puzzle& burrows, const solution& claimed, work_meter& work) {
        return work.for_each(mark_, static_cast<size_t>(burrows.parts), per_part, [&](size_t part) {
            // NOLINTNEXTLINE(*ArrayBound): there are at most two parts
            return search(burrows.boards[part], bound_of(claimed.answers[part]), work);
        });
    }

private:
    static constexpr unsigned above_any_cost = 1'000'000'000;
    static constexpr size_t most_moves = size_t{rooms + 1} * stops; // from one position

    static constexpr uint64_t per_part = price<S>(4'000, 1'500);
    static constexpr uint64_t per_visit = price<S>(12, 16);

    static constexpr int bound_of(const answer& claimed) {
        const bool is_out_of_reach = claimed == none || claimed.number() > above_any_cost;
        return static_cast<int>(is_out_of_reach ? above_any_cost : claimed.number());
    }

    constexpr progress search(const board& drawn, int bound, work_meter& work) {
        const auto begin = [&] {
            moves_ = Moves{journeys{drawn}, bound};
            next_.clear(1);
            next_.add(moves_.start());
        };
        const auto any_is_left = [&] { return !next_.entries.empty(); };
        const auto visit_next_layer = [&] { return visit_layer(bound, work); };
        return work.in_order(mark_, begin,
                             [&] { return work.as_long_as(mark_, any_is_left, visit_next_layer); });
    }

    constexpr progress visit_layer(int bound, work_meter& work) {
        const auto begin = [&] {
            layer_ = next_.entries;
            next_.clear(layer_.size());
        };
        const auto visit = [&](size_t index) {
            const position now = layer_.at(index).reached();
            if (is_goal(now) && now.cost < bound) {
                return progress::verdict(false);
            }
            if (next_.entries.room() < most_moves) { // its spare capacity
                return progress::stuck("there are too many positions");
            }
            work.spend(moves_.add_successors(now, next_));
            return progress::done();
        };
        return work.in_order(mark_, begin,
                             [&] { return work.for_each(mark_, layer_.size(), per_visit, visit); });
    }

    bookmark mark_;
    Moves moves_;
    per_position<S, typename position_set<S>::entry> layer_;
    position_set<S> next_;
};

} // namespace aoc21::detail::burrow::checks
