// What the twins have in common. Their input is a rectangle of characters.
#pragma once

#include <aoc21/engine.hpp>

inline constexpr std::size_t most_cells = 40'000;

/// How a hot loop reaches the items of a container.
enum class by : bool { subscript, pointer };

template <by Access, class Container>
constexpr decltype(auto) items_of(Container& container) {
    if constexpr (Access == by::pointer) {
        return &container[0];
    } else {
        return container; // by reference, as it is declared
    }
}

template <aoc21::storage S>
struct grid {
    aoc21::list<S, char, most_cells, most_cells> cells;
    std::size_t width = 0;
    std::size_t height = 0;
};

template <aoc21::storage S>
struct grid_parser {
    static constexpr bool raw_lines = true;
    grid<S> puzzle;

    constexpr void read(aoc21::scanner& line) {
        const std::string_view row = line.read_rest();
        puzzle.cells.append(row.data(), row.size());
        puzzle.width = row.size();
        ++puzzle.height;
    }
};

struct two_answers {
    aoc21::answer answers[2];
};
