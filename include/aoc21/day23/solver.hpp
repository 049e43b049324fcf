// Every amphipod must walk a distance that is known from the start; only its detour to a hallway
// stop is a choice. So search the cheapest detours first, and drop each position whose hallway has
// too little space left to ever empty the rooms. That leaves about one position in fifty.
#pragma once

#include <aoc21/core/state_table.hpp>
#include <aoc21/core/work.hpp>
#include <aoc21/day23/bucket_queue.hpp>
#include <aoc21/day23/planner.hpp>
#include <aoc21/day23/space_test.hpp>

namespace aoc21::detail::burrow {

template <storage S>
class solver {
public:
    burrow::solution solution;

    constexpr progress advance(const puzzle& burrows, work_meter& work) {
        while (part_ < burrows.parts) {
            if (!work.has_time()) {
                return progress::paused();
            }
            if (!searching_) {
                begin_part(burrows.boards[part_]);
                work.spend(1'500);
            } else if (queue_.empty()) {
                end_part(none);
            } else if (queue_.room() < size_t{kinds} * stops) {
                return progress::stuck(
                    "the limit of 20,000,000 positions (32,000 while compiling) was reached");
            } else {
                work.spend(visit_cheapest(burrows.boards[part_]));
            }
        }
        return progress::done();
    }

private:
    struct node {
        position reached;
        space_test::order_set orders;
        uint32_t parent;
        int choice; // room * stops + stop
    };

    constexpr void begin_part(const board& drawn) {
        rules_ = rules{drawn};
        space_ = {};
        for (leaver_set rest = rules_.start.waiting; rest != 0; rest &= rest - 1) {
            const int room = __builtin_ctzll(rest) / deepest;
            const int rank = __builtin_ctzll(rest) % deepest;
            space_.add_leaver(room, rank, rules_.kind_of[room][rank]);
        }
        visited_.clear();
        queue_.clear();
        queue_.push({rules_.start, space_test::any_order, 0, 0}, 0);
        searching_ = true;
    }

    constexpr void end_part(answer least_cost) {
        solution.answers[part_++] = least_cost;
        searching_ = false;
    }

    /// Returns the work that it took.
    constexpr uint64_t visit_cheapest(const board& drawn) {
        const uint32_t index = queue_.pop();
        node now = queue_[index];
        if (now.reached.closed != all_kinds) {
            rules_.send_home(now.reached, [](int, int) {}, [](int, int) {});
            if (now.reached.is_goal()) {
                planner moves{drawn, rules_};
                retrace(index, moves);
                solution.plans[part_] = moves.moves;
                end_part(rules_.unavoidable_cost + queue_.cost());
                return 2'000;
            }
        }
        uint64_t work = 10;
        if (visited_.visit(now.reached.key())) {
            const stop_set occupied = now.reached.hall.occupied();
            for (kind_set rooms = now.reached.closed; rooms != 0; rooms &= rooms - 1) {
                const int room = __builtin_ctz(rooms);
                if (const stop_set free = rules::destinations(room, occupied); free != 0) {
                    work += park_top(now.reached, now.orders, index, room, free);
                }
            }
        }
        return work;
    }

    /// Tries each free stop for the top amphipod of a room. Returns the work that it took.
    constexpr uint64_t park_top(position now, space_test::order_set inherited, uint32_t parent,
                                int room, stop_set free) {
        const int rank = now.top_rank(room);
        const int kind = rules_.kind_of[room][rank];
        const uint32_t hall = now.hall.bits;
        now.take(room, rank);
        space_.focus(now.waiting);
        uint64_t work = 3;
        for (; free != 0; free &= free - 1) {
            const int stop = __builtin_ctz(free);
            // Two amphipods that each stand on the other's way home never move again.
            if ((hall & geometry.head_on[kind][stop]) != 0) {
                continue;
            }
            work += 5;
            if (const auto orders =
                    space_.narrow(hall | hallway::bit(kind, stop), now.closed, inherited);
                orders != 0) {
                now.hall.bits = hall;
                const uint32_t detour = rules::park(now.hall, room, kind, stop);
                queue_.push({now, orders, parent, room * stops + stop}, queue_.cost() + detour);
                work += 6;
            }
        }
        return work;
    }

    constexpr void retrace(uint32_t index, planner& moves) const {
        if (index != 0) {
            retrace(queue_[index].parent, moves);
            moves.park(queue_[index].choice / stops, queue_[index].choice % stops);
        }
    }

    int part_ = 0;
    bool searching_ = false;
    rules rules_;
    space_test space_;
    bucket_queue<S, node> queue_;
    state_table<S, 0, 32'000, 20'000'000> visited_;
};

} // namespace aoc21::detail::burrow
