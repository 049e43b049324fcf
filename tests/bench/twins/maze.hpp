// One grid search in both forms. '#' is a wall, and walls surround the maze. The answers are how
// many cells can be reached from (1, 1), and how many steps away the farthest is.
#pragma once

#include "grid.hpp"

#include <array>

template <by Access>
struct plain_maze {
    static constexpr int number = 1;
    static constexpr std::string_view title = "Maze";

    static constexpr aoc21::answers solve(std::string_view text) {
        const std::size_t width = text.find('\n') + 1;
        std::array<int, most_cells> all_steps{};
        std::array<std::size_t, most_cells> all_queued{width + 1};
        auto&& cells = items_of<Access>(text);
        auto&& steps = items_of<Access>(all_steps);
        auto&& queue = items_of<Access>(all_queued);
        std::size_t queued = 1;
        steps[width + 1] = 1;
        for (std::size_t head = 0; head < queued; ++head) {
            const std::size_t here = queue[head];
            for (const std::size_t next : {here - 1, here + 1, here - width, here + width}) {
                if (cells[next] != '#' && steps[next] == 0) {
                    steps[next] = steps[here] + 1;
                    queue[queued++] = next;
                }
            }
        }
        return {queued, steps[queue[queued - 1]] - 1};
    }
};

template <by Access>
struct stepped_maze {
    static constexpr int number = 1;
    static constexpr std::string_view title = "Maze";

    template <aoc21::storage S>
    using parser = grid_parser<S>;

    template <aoc21::storage S>
    struct solver {
        two_answers solution;
        aoc21::list<S, int, most_cells, most_cells> all_steps;
        aoc21::list<S, std::size_t, most_cells, most_cells> queue;
        std::size_t head = 0;

        constexpr aoc21::progress step(const grid<S>& maze, aoc21::work_meter& work) {
            const std::size_t width = maze.width;
            if (head < queue.size()) {
                auto&& cells = items_of<Access>(maze.cells);
                auto&& steps = items_of<Access>(all_steps);
                const std::size_t here = queue[head++];
                for (const std::size_t next : {here - 1, here + 1, here - width, here + width}) {
                    if (cells[next] != '#' && steps[next] == 0) {
                        steps[next] = steps[here] + 1;
                        queue.push_back(next);
                    }
                }
                work.spend(7);
                return aoc21::progress::more();
            }
            if (queue.empty()) {
                all_steps.assign_zeros(maze.cells.size());
                queue.push_back(width + 1);
                all_steps[width + 1] = 1;
                return aoc21::progress::more();
            }
            solution = {{queue.size(), all_steps[queue.back()] - 1}};
            return aoc21::progress::done();
        }
    };
};
