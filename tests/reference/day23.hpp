#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <queue>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

namespace reference {

/// Dijkstra's search on the drawing itself. With `any_cell`, an amphipod may stop anywhere in a
/// room and leave its home again, as the rules allow; without, it goes home once and all the way.
class burrow_search {
public:
    burrow_search(const std::string& drawing, bool any_cell) : any_cell_{any_cell} {
        std::string padded;
        for (const char symbol : drawing) {
            padded += symbol;
            while (symbol == '\n' && padded.size() % width != 0) {
                padded += ' ';
            }
        }
        queue_.emplace(0, padded);
    }

    std::optional<std::uint64_t> least_cost() {
        std::unordered_set<std::string> visited;
        while (!queue_.empty()) {
            const auto [cost, board] = queue_.top();
            queue_.pop();
            if (!visited.insert(board).second) {
                continue;
            }
            bool solved = true;
            for (std::size_t from = 0; from < board.size(); ++from) {
                if (board[from] >= 'A') {
                    const bool home = in_room(from) && accepts(board, board[from], from);
                    solved = solved && home;
                    if (any_cell_ || !home) {
                        walk(board, cost, from, from, from);
                    }
                }
            }
            if (solved) {
                return cost;
            }
        }
        return std::nullopt;
    }

private:
    static constexpr std::size_t width = 14;

    static bool in_room(std::size_t at) { return at / width > 1; }

    static bool accepts(const std::string& board, char kind, std::size_t at) {
        bool clean = at % width == 3 + 2 * static_cast<std::size_t>(kind - 'A');
        for (std::size_t cell = 2 * width + at % width; board[cell] != '#'; cell += width) {
            clean = clean && (board[cell] == '.' || board[cell] == kind);
        }
        return clean;
    }

    [[nodiscard]] bool may_stop(const std::string& board, std::size_t from, std::size_t to) const {
        if (!in_room(to)) {
            return in_room(from) && board[to + width] == '#';
        }
        const bool same_room = in_room(from) && from % width == to % width;
        return any_cell_ ? same_room || accepts(board, board[from], to)
                         : board[to + width] != '.' && accepts(board, board[from], to);
    }

    void walk(const std::string& board, std::uint64_t cost, std::size_t from, std::size_t previous,
              std::size_t at) {
        constexpr std::uint64_t energy[] = {1, 10, 100, 1000};
        cost += energy[board[from] - 'A'];
        for (const std::size_t next : {at - 1, at + 1, at - width, at + width}) {
            if (next != previous && board[next] == '.') {
                if (may_stop(board, from, next)) {
                    std::string moved = board;
                    std::swap(moved[from], moved[next]);
                    queue_.emplace(cost, std::move(moved));
                }
                walk(board, cost, from, at, next);
            }
        }
    }

    using entry = std::pair<std::uint64_t, std::string>;

    bool any_cell_;
    std::priority_queue<entry, std::vector<entry>, std::greater<>> queue_;
};

} // namespace reference
