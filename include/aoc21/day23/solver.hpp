// Every amphipod must walk a distance that is known from the start; only its detour to a hallway
// stop is a choice. So search cheapest detours first, and drop each position whose hallway has too
// little space left to ever empty the rooms. That leaves about one position in a hundred.
#pragma once

#include <aoc21/core/min_heap.hpp>
#include <aoc21/core/state_table.hpp>
#include <aoc21/core/work.hpp>
#include <aoc21/day23/planner.hpp>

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
            if (nodes_.empty()) {
                begin_part(burrows.boards[part_]);
                work.spend(1'000);
            } else if (queue_.empty()) {
                end_part(none);
            } else if (nodes_.room() < size_t{kinds} * stops) {
                return progress::stuck("the search needs more memory than the solver may use");
            } else {
                work.spend(visit_cheapest(burrows.boards[part_]));
            }
        }
        return progress::done();
    }

private:
    struct node {
        position reached;
        uint32_t parent;
        uint8_t room; // the choice that led here
        uint8_t stop;
    };

    constexpr void begin_part(const board& drawn) {
        rules_ = rules{drawn};
        visited_.clear();
        queue_.clear();
        enqueue({rules_.start, 0, 0, 0}, 0);
    }

    constexpr void end_part(answer least_cost) {
        solution.answers[part_++] = least_cost;
        nodes_.truncate(0);
    }

    /// A word of the queue has the cost in its upper half and the node's index in its lower.
    constexpr void enqueue(const node& next, uint64_t cost) {
        queue_.push(cost << 32U | nodes_.size());
        nodes_.push_back(next);
    }

    /// Returns the work that it took.
    constexpr uint64_t visit_cheapest(const board& drawn) {
        const uint64_t word = queue_.pop();
        const uint64_t cost = word >> 32U;
        const auto index = static_cast<uint32_t>(word);
        position now = nodes_[index].reached;
        rules_.send_home(now, [](int, int) {}, [](int, int) {});
        if (now.is_goal()) {
            planner moves{drawn, rules_};
            retrace(index, moves);
            solution.plans[part_] = moves.moves;
            end_part(rules_.unavoidable_cost + cost);
            return 2'000;
        }
        uint64_t work = 20;
        if (visited_.visit(now.key())) {
            for (int room = 0; room < kinds; ++room) {
                work += (now.closed >> room & 1U) != 0 ? park_top(now, room, index, cost) : 0;
            }
        }
        return work;
    }

    /// Tries every stop for the top amphipod of a room. Returns the work that it took.
    constexpr uint64_t park_top(position now, int room, uint32_t parent, uint64_t cost) {
        const int kind = rules_.top_kind(now, room);
        const stretch& free = geometry.around[room][now.hall.holding_any(all_kinds)];
        rules::take_top(now, room);
        uint64_t work = 3;
        for (int stop = free.first; stop < free.last; ++stop) {
            // An empty pocket is entered by its outer stop only.
            if ((stop == 1 && free.first == 0) || (stop == stops - 2 && free.last == stops) ||
                now.hall.would_deadlock(kind, stop)) {
                continue;
            }
            position next = now;
            next.hall.add(kind, stop);
            work += 8;
            if (rules_.may_finish(next)) {
                const uint32_t detour = rules::park(next.hall, room, kind, stop);
                enqueue({next, parent, static_cast<uint8_t>(room), static_cast<uint8_t>(stop)},
                        cost + detour);
                work += 6;
            }
        }
        return work;
    }

    constexpr void retrace(uint32_t index, planner& moves) const {
        if (index != 0) {
            retrace(nodes_[index].parent, moves);
            moves.park(nodes_[index].room, nodes_[index].stop);
        }
    }

    static constexpr size_t fixed_nodes = 32'000;
    static constexpr size_t growing_nodes = 20'000'000;

    int part_ = 0;
    rules rules_;
    list<S, node, fixed_nodes, growing_nodes> nodes_;
    min_heap<S, fixed_nodes, growing_nodes> queue_;
    state_table<S, 0, fixed_nodes, growing_nodes> visited_;
};

} // namespace aoc21::detail::burrow
