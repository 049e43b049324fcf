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
    constexpr verdict step(const puzzle& burrows, const solution& claimed, work_meter& work) {
        if (visited_ < layer_.size()) {
            return visit(layer_.at(visited_++).reached(), work);
        }
        if (!next_.entries.empty()) {
            take_the_next_layer();
            return verdict::open();
        }
        if (part_ < burrows.parts) {
            // NOLINTNEXTLINE(*ArrayBound): there are at most two parts
            begin(burrows.boards[part_], claimed.answers[part_], work);
            ++part_;
            return verdict::open();
        }
        return verdict::of(true);
    }

private:
    static constexpr unsigned above_any_cost = 1'000'000'000;
    static constexpr size_t most_moves = size_t{rooms + 1} * stops; // from one position

    static constexpr uint64_t per_part = price<S>(4'000, 1'500);
    static constexpr uint64_t per_visit = price<S>(11, 15);

    static constexpr int bound_of(const answer& claimed) {
        const bool is_out_of_reach = claimed == none || claimed.number() > above_any_cost;
        return static_cast<int>(is_out_of_reach ? above_any_cost : claimed.number());
    }

    constexpr void begin(const board& drawn, const answer& claimed, work_meter& work) {
        bound_ = bound_of(claimed);
        moves_ = Moves{journeys{drawn}, bound_};
        next_.clear(1);
        next_.add(moves_.start());
        work.spend(per_part);
    }

    constexpr void take_the_next_layer() {
        layer_ = next_.entries;
        visited_ = 0;
        next_.clear(layer_.size());
    }

    constexpr verdict visit(const position& now, work_meter& work) {
        if (is_goal(now) && now.cost < bound_) {
            return verdict::of(false);
        }
        if (next_.entries.room() < most_moves) { // its spare capacity
            return verdict::stuck("there are too many positions");
        }
        work.spend(per_visit + moves_.add_successors(now, next_));
        return verdict::open();
    }

    int part_ = 0; // the next to be searched
    int bound_ = 0;
    Moves moves_;
    per_position<S, typename position_set<S>::entry> layer_;
    size_t visited_ = 0; // of that layer
    position_set<S> next_;
};

} // namespace aoc21::detail::burrow::checks
