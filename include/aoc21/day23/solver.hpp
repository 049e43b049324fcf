// Day 23, Amphipod.
//
// Most of the cost is known from the start: whoever is in the wrong place must walk up, across to
// its own room, and down. The only choice is its *stop*: the cell of the hallway where it waits.
// That may be a *detour*. So Dijkstra's search runs on detours alone, and each of its moves takes
// the top amphipod of a room to a stop.
//
//     stop    0 1   2   3   4   5 6
//            #. . . . . . . . . . .#     A walks 1 up, 2 across and 1 down:  4
//            # # #B# #A# #C# #D# # #     So does B:                         40
//     room        0   1   2   3
//
// Here 44 cannot be avoided. Stop 2 is no detour for either, but whoever takes it forces the other
// to step aside. It is cheapest if B does, and A waits on stop 3. That is 2 more steps at 1 each,
// so the answer is 46.
//
// Four rules keep the search small, and none can lose the cheapest way:
// - Whoever can go home does so at once (solver/rules.hpp). So going home is never a choice.
// - A position is dropped if the hallway has too little space left to empty the rooms
//   (solver/space_test.hpp). Without that, real inputs take 7 times the work.
// - Two moves that could be made in either order are tried in one (`expand`). Else 1.5 times.
// - The two stops at an end of the hallway are one while both are free (solver/hallway.hpp). Else
//   1.3 times.
//
// The search knows only who stands where. solver/planner.hpp turns its choices into moves on the
// board, for the checks to replay. For `step`, `work` and `price`, see core/work.hpp.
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

    static constexpr auto untold = [](int /*from*/, int /*kind*/) {};

    /// A position, and the move that led to it.
    struct node {
        position reached;
        uint32_t parent; // its index in the queue
        int room;
        int stop;
    };

    constexpr void begin(const board& drawn, work_meter& work) {
        solution.answers[part_] = none; // until the goal is reached
        rules_ = rules{drawn};
        space_.survey(rules_);
        visited_.clear();
        queue_.clear();
        queue_.push({rules_.start, 0, 0, 0}, 0);
        work.spend(per_part);
    }

    constexpr progress visit_the_cheapest(const board& drawn, work_meter& work) {
        if (queue_.room() < size_t{kinds} * stops) {
            return progress::stuck(
                "the limit of 20,000,000 positions (32,000 while compiling) was reached");
        }
        const uint32_t index = queue_.pop();
        node now = queue_.at(index);
        if (now.reached.closed != all_kinds && rules_.send_home(now.reached, untold, untold)) {
            now.room = 0; // that may have cleared the way for any move, so `expand` must skip none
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
        const position now = parent.reached;
        const stop_set occupied = now.hall.occupied();
        // A move from an earlier room than the last move's could have come before that one, with
        // the same result and cost, unless it would have stood in its way. So it is left to that
        // order. That order may be skipped in turn, but each such swap ends with a move from a
        // later room, so one of them is made.
        const stop_set in_the_way = geometry.on_the_way[parent.room][parent.stop];
        uint64_t work = 0;
        for (kind_set rooms = now.closed; rooms != 0; rooms &= rooms - 1) {
            const int room = lowest_one(rooms);
            const stop_set worth_a_try = room < parent.room ? in_the_way : all_stops;
            if (const stop_set free = rules::destinations(room, occupied) & worth_a_try;
                free != 0) {
                work += try_stops(now, index, room, free);
            }
        }
        return work;
    }

    constexpr uint64_t try_stops(position left, uint32_t parent, int room, stop_set free) {
        const int kind = rules_.kind_of[room][left.take_a_leaver(room)];
        uint64_t work = 0;
        for (; free != 0; free &= free - 1) {
            const int stop = lowest_one(free);
            work += per_space_test;
            if (left.closed == 0 || space_.passes(left.hall.bits | hallway::bit(kind, stop),
                                                  left.leavers, left.closed)) {
                position next = left;
                const uint32_t detour = rules_.park(next.hall, room, kind, stop);
                queue_.push({next, parent, room, stop}, detour);
                work += per_push;
            }
        }
        return work;
    }

    constexpr void retrace(uint32_t index, planner& moves) const {
        if (const node last = queue_.at(index); index != 0) {
            retrace(last.parent, moves);
            moves.park(last.room, last.stop);
        }
    }

    int part_ = -1; // the one that is being solved: 0 or 1
    rules rules_;
    space_test space_;
    bucket_queue<S, node> queue_;
    key_set<S> visited_;
};

} // namespace aoc21::detail::burrow
