// Every amphipod must walk a distance that is known from the start; only its detour to a hallway
// stop is a choice. So search the cheapest detours first, and drop each position whose hallway has
// too little space left to ever empty the rooms. That leaves about one position in fifty.
#pragma once

#include <aoc21/core/work.hpp>
#include <aoc21/day23/solver/bucket_queue.hpp>
#include <aoc21/day23/solver/key_set.hpp>
#include <aoc21/day23/solver/planner.hpp>
#include <aoc21/day23/solver/space_test.hpp>

namespace aoc21::detail::burrow {

template <storage S>
class solver {
public:
    burrow::solution solution;

    constexpr progress step(const puzzle& burrows, work_meter& work) {
        if (!queue_.empty()) {
            return visit_the_cheapest(burrows.boards[part_], work);
        }
        if (part_ + 1 < burrows.parts) {
            begin(burrows.boards[++part_], work);
            return progress::more();
        }
        return progress::done();
    }

private:
    static constexpr uint64_t per_part = 3'000;
    static constexpr uint64_t per_visit = price<S>(9, 23);
    static constexpr uint64_t per_space_test = price<S>(5, 10);
    static constexpr uint64_t per_push = price<S>(6, 12);

    struct node {
        position reached;
        space_test::order_set orders;
        uint32_t parent;
        int choice; // room * stops + stop
    };

    constexpr void begin(const board& drawn, work_meter& work) {
        solution.answers[part_] = none; // until the goal is reached
        rules_ = rules{drawn};
        space_.survey(rules_);
        visited_.clear();
        queue_.clear();
        queue_.push({rules_.start, space_test::any_order, 0, 0}, 0);
        work.spend(per_part);
    }

    constexpr progress visit_the_cheapest(const board& drawn, work_meter& work) {
        if (queue_.room() < size_t{kinds} * stops) {
            return progress::stuck(
                "the limit of 20,000,000 positions (32,000 while compiling) was reached");
        }
        const uint32_t index = queue_.pop();
        node now = queue_.at(index);
        if (now.reached.closed != all_kinds &&
            rules_.send_home(now.reached, [](int, int) {}, [](int, int) {})) {
            now.choice = 0;
        }
        if (now.reached.is_goal()) {
            planner moves{drawn, rules_};
            retrace(index, moves);
            solution.plans[part_] = moves.moves;
            solution.answers[part_] = rules_.unavoidable_cost + queue_.cost();
            queue_.clear();
        } else {
            work.spend(per_visit + (visited_.insert(now.reached.key()) ? expand(now, index) : 0));
        }
        return progress::more();
    }

    /// Tries each free stop for the top amphipod of each room. Returns the work that it took.
    constexpr uint64_t expand(const node& parent, uint32_t index) {
        const auto [hall, closed, waiting] = parent.reached;
        const stop_set occupied = hall.occupied();
        // Two moves that could be made in either order are tried in that of their rooms only.
        const int last_room = parent.choice / stops;
        const stop_set last_path = geometry.to_stop[last_room][parent.choice % stops];
        uint64_t work = 0;
        for (kind_set rooms = closed; rooms != 0; rooms &= rooms - 1) {
            const int room = lowest_one(rooms);
            stop_set free =
                rules::destinations(room, occupied) & (room < last_room ? last_path : all_stops);
            if (free == 0) {
                continue;
            }
            const int top = highest_one(waiting & leaver_set{0xFFFF} << deepest * room);
            const int kind = rules_.kind_of[room][top % deepest];
            const leaver_set others = waiting ^ leaver_set{1} << top;
            const kind_set still_closed = top % deepest == 0 ? closed ^ 1U << room : closed;
            for (; free != 0; free &= free - 1, work += per_space_test) {
                const int stop = lowest_one(free);
                // Two amphipods that each stand on the other's way home never move again.
                if ((hall.bits & geometry.head_on[kind][stop]) != 0) {
                    continue;
                }
                const auto orders = space_.narrow(hall.bits | 1U << (8 * kind + stop), others,
                                                  still_closed, parent.orders);
                if (still_closed == 0 || (orders >> 4 * still_closed & all_kinds) != 0) {
                    hallway next = hall;
                    const uint32_t detour = rules_.park(next, room, kind, stop);
                    queue_.push({{next, still_closed, others}, orders, index, room * stops + stop},
                                detour);
                    work += per_push;
                }
            }
        }
        return work;
    }

    constexpr void retrace(uint32_t index, planner& moves) const {
        if (const node last = queue_.at(index); index != 0) {
            retrace(last.parent, moves);
            moves.park(last.choice / stops, last.choice % stops);
        }
    }

    int part_ = -1; // the one that is being solved: 0 or 1
    rules rules_;
    space_test space_;
    bucket_queue<S, node> queue_;
    key_set<S> visited_;
};

} // namespace aoc21::detail::burrow
