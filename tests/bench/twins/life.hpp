// One cellular automaton in both forms: the game of life, where '#' is alive and the border stays
// as it is. The answer is how many cells are born in all generations.
#pragma once

#include "grid.hpp"

#include <array>

inline constexpr std::size_t generations = 12;

template <class Cells>
constexpr bool lives_on(const Cells& cells, std::size_t at, std::size_t width) {
    int alive = 0; // the cell itself among them
    for (std::size_t row = at - width; row <= at + width; row += width) {
        for (std::size_t cell = row - 1; cell <= row + 1; ++cell) {
            alive += cells[cell] == '#' ? 1 : 0;
        }
    }
    return alive == 3 || (alive == 4 && cells[at] == '#');
}

template <by Access>
struct plain_life {
    static constexpr int number = 2;
    static constexpr std::string_view title = "Life";

    static constexpr aoc21::answers solve(std::string_view text) {
        const std::size_t width = text.find('\n') + 1;
        const std::size_t height = text.size() / width;
        std::array<char, most_cells> old_cells{};
        text.copy(old_cells.data(), text.size());
        std::array<char, most_cells> new_cells = old_cells;
        auto&& now = items_of<Access>(old_cells);
        auto&& next = items_of<Access>(new_cells);
        int born = 0;
        for (std::size_t generation = 0; generation < generations; ++generation) {
            for (std::size_t y = 1; y + 1 < height; ++y) {
                for (std::size_t x = 1; x + 2 < width; ++x) {
                    const std::size_t at = y * width + x;
                    const bool lives = lives_on(now, at, width);
                    born += lives && now[at] != '#' ? 1 : 0;
                    next[at] = lives ? '#' : '.';
                }
            }
            old_cells = new_cells;
        }
        return {born};
    }
};

template <by Access>
struct stepped_life {
    static constexpr int number = 2;
    static constexpr std::string_view title = "Life";

    template <aoc21::storage S>
    using parser = grid_parser<S>;

    template <aoc21::storage S>
    struct solver {
        two_answers solution;
        decltype(grid<S>::cells) old_cells;
        decltype(grid<S>::cells) new_cells;
        std::size_t generation = 0;
        std::size_t y = 1;
        int born = 0;

        constexpr aoc21::progress step(const grid<S>& start, aoc21::work_meter& work) {
            if (old_cells.empty()) {
                old_cells = new_cells = start.cells;
            }
            if (y + 1 < start.height) {
                renew_the_row(start.width);
                work.spend(10 * start.width);
                ++y;
                return aoc21::progress::more();
            }
            if (++generation < generations) {
                old_cells = new_cells;
                y = 1;
                return aoc21::progress::more();
            }
            solution.answers[0] = born;
            return aoc21::progress::done();
        }

        constexpr void renew_the_row(std::size_t width) {
            auto&& now = items_of<Access>(old_cells);
            auto&& next = items_of<Access>(new_cells);
            for (std::size_t x = 1; x + 1 < width; ++x) {
                const std::size_t at = y * width + x;
                const bool lives = lives_on(now, at, width);
                born += lives && now[at] != '#' ? 1 : 0;
                next[at] = lives ? '#' : '.';
            }
        }
    };
};
