#pragma once

#include <aoc21/core/growing_list.hpp>
#include <aoc21/core/random.hpp>
#include <aoc21/day23/day.hpp>

#include <algorithm>
#include <string>
#include <utility>

namespace aoc21::detail {

template <>
struct generator<day23> {
    static constexpr size_rule sizes{"rows in a room", 1, burrow::deepest};

    /// Shuffles the goal. Most deep boards have no solution, so retries leave more of the lowest
    /// rows as they are.
    static std::string generate(random_source& random, size_t size) {
        const size_t depth = size == usual_size ? 2 : size;
        for (size_t attempt = 0;; ++attempt) {
            const size_t rows =
                std::min(depth, std::max<size_t>(3, 8 - std::min<size_t>(8, attempt / 20)));
            std::string letters;
            for (size_t row = 0; row < depth; ++row) {
                letters += "ABCD";
            }
            for (size_t last = rows * burrow::kinds - 1; last > 0; --last) {
                std::swap(letters[last], letters[random.below(last + 1)]);
            }
            const std::string unfolded = letters.substr(0, 4) + "DCBADBAC" + letters.substr(4);
            if (is_solvable(letters) && (depth != 2 || is_solvable(unfolded))) {
                return spelled(stacked(letters));
            }
        }
    }

    /// An empty hallway above rooms that are given row by row, four letters each.
    static burrow::board stacked(std::string_view letters) {
        burrow::board full{static_cast<int>(letters.size()) / burrow::kinds, {}};
        std::fill_n(full.cells[0], burrow::hall_length, burrow::vacant);
        for (int index = 0; const char letter : letters) {
            full.cells[index / burrow::kinds + 1][burrow::door_of(index % burrow::kinds)] = letter;
            ++index;
        }
        return full;
    }

    static std::string spelled(const burrow::board& board) {
        std::string text = "#############\n#";
        text.append(board.cells[0], burrow::hall_length) += "#\n";
        for (int y = 1; y <= board.depth; ++y) {
            text += y == 1 ? "###" : "  #";
            for (int room = 0; room < burrow::kinds; ++room) {
                (text += board.cells[y][burrow::door_of(room)]) += '#';
            }
            text += y == 1 ? "##\n" : "\n";
        }
        return text + "  #########\n";
    }

private:
    static bool is_solvable(std::string_view letters) {
        burrow::solver<storage::growing> solver;
        const burrow::puzzle one_part{{}, {stacked(letters), {}}, 1};
        work_meter work;
        while (solver.step(one_part, work).is_more()) {
        }
        return solver.solution.answers[0].is_number();
    }
};

} // namespace aoc21::detail
