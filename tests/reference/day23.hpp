#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace reference {

/// A burrow up to four deep, under the rules as they are written: an amphipod may stop anywhere in
/// a room, and leave its home again.
class burrow {
public:
    static constexpr std::size_t hall = 11;

    /// The hallway's cells, and then the rooms' row by row. '#' is below the last row.
    std::array<char, hall + std::size_t{5} * 4> cells{};

    /// From a drawing, or just the letters and dots in it.
    explicit burrow(std::string_view drawing) {
        cells.fill('#');
        std::ranges::copy_if(drawing, cells.begin(),
                             [](char symbol) { return symbol == '.' || symbol >= 'A'; });
    }

    bool operator==(const burrow&) const = default;

    [[nodiscard]] bool has_somebody_at(std::size_t at) const { return cells[at] >= 'A'; }

    /// In its own room, which holds no other kind.
    [[nodiscard]] bool is_home(std::size_t at) const {
        return at >= hall && accepts(cells[at], at);
    }

    [[nodiscard]] bool is_goal() const {
        for (std::size_t at = 0; at < cells.size(); ++at) {
            if (has_somebody_at(at) && !is_home(at)) {
                return false;
            }
        }
        return true;
    }

    static bool is_a_door(std::size_t at) { return at == 2 || at == 4 || at == 6 || at == 8; }

    /// Whether the amphipod may end a walk there.
    [[nodiscard]] bool may_move(std::size_t from, std::size_t to) const {
        if (to < hall) {
            return from >= hall && !is_a_door(to);
        }
        return (from >= hall && room_of(from) == room_of(to)) || accepts(cells[from], to);
    }

    [[nodiscard]] burrow moved(std::size_t from, std::size_t to) const {
        burrow next = *this;
        std::swap(next.cells[from], next.cells[to]);
        return next;
    }

    /// Calls `visit(to, cost)` for each cell that the amphipod can walk to.
    template <class Visit>
    void for_each_walk(std::size_t from, const Visit& visit) const {
        constexpr int energy[] = {1, 10, 100, 1000};
        walk(from, from, energy[cells[from] - 'A'], 0, visit);
    }

private:
    static std::size_t room_of(std::size_t at) { return (at - hall) % 4; }

    [[nodiscard]] bool accepts(char kind, std::size_t at) const {
        for (std::size_t cell = hall + room_of(at); cells[cell] != '#'; cell += 4) {
            if (cells[cell] != '.' && cells[cell] != kind) {
                return false;
            }
        }
        return room_of(at) == static_cast<std::size_t>(kind - 'A');
    }

    template <class Visit>
    void walk(std::size_t previous, std::size_t at, int energy, int cost,
              const Visit& visit) const {
        const auto step_to = [&](std::size_t next) {
            if (next != previous && cells[next] == '.') {
                visit(next, cost + energy);
                walk(at, next, energy, cost + energy, visit);
            }
        };
        if (at >= hall) {
            step_to(at < hall + 4 ? 2 * room_of(at) + 2 : at - 4);
            step_to(at + 4);
            return;
        }
        if (at > 0) {
            step_to(at - 1);
        }
        if (at + 1 < hall) {
            step_to(at + 1);
        }
        if (is_a_door(at)) {
            step_to(hall + at / 2 - 1);
        }
    }
};

struct burrow_hash {
    std::size_t operator()(const burrow& each) const {
        return std::hash<std::string_view>{}({each.cells.data(), each.cells.size()});
    }
};

/// Dijkstra's search. `moves(from, reach)` calls `reach(to, cost)` for each move, and `costs[each]`
/// is an optional. `settle(each, cost)` is told each burrow's least cost, until it returns false.
template <class Costs, class Moves, class Settle>
void cheapest_first(const burrow& start, Costs& costs, const Moves& moves, const Settle& settle) {
    std::map<int, std::vector<burrow>> queue{{0, {start}}};
    costs[start] = 0;
    while (!queue.empty()) {
        const auto cheapest = queue.extract(queue.begin());
        const int cost = cheapest.key();
        for (const burrow& now : cheapest.mapped()) {
            if (costs[now] != cost) {
                continue;
            }
            if (!settle(now, cost)) {
                return;
            }
            moves(now, [&](const burrow& next, int more) {
                if (std::optional<int>& known = costs[next]; !known || cost + more < *known) {
                    known = cost + more;
                    queue[cost + more].push_back(next);
                }
            });
        }
    }
}

enum class homecoming : bool { as_written, once_and_all_the_way };

/// Searches forwards, with no pruning. A deep burrow is in reach only if nobody leaves home again
/// or stops part-way in a room.
inline std::optional<int> least_cost(const burrow& start, homecoming rule) {
    const auto moves = [&](const burrow& now, const auto& reach) {
        const bool is_free = rule == homecoming::as_written;
        for (std::size_t from = 0; from < now.cells.size(); ++from) {
            if (!now.has_somebody_at(from) || (!is_free && now.is_home(from))) {
                continue;
            }
            now.for_each_walk(from, [&](std::size_t to, int cost) {
                if (!now.may_move(from, to)) {
                    return;
                }
                const burrow next = now.moved(from, to);
                const bool ends_well =
                    to < burrow::hall || (next.is_home(to) && next.cells[to + 4] != '.');
                if (is_free || ends_well) {
                    reach(next, cost);
                }
            });
        }
    };
    std::unordered_map<burrow, std::optional<int>, burrow_hash> costs;
    std::optional<int> found;
    cheapest_first(start, costs, moves, [&](const burrow& now, int cost) {
        found = now.is_goal() ? std::optional{cost} : std::nullopt;
        return !found;
    });
    return found;
}

/// Searches backwards from the goal, under the rules as written, and so prices every burrow that
/// can be won.
template <class Costs, class Settle>
void price_backwards(const burrow& goal, Costs& costs, const Settle& settle) {
    const auto moves_that_lead_here = [](const burrow& now, const auto& reach) {
        for (std::size_t to = 0; to < now.cells.size(); ++to) {
            if (!now.has_somebody_at(to)) {
                continue;
            }
            now.for_each_walk(to, [&](std::size_t from, int cost) {
                const burrow before = now.moved(to, from);
                if (!burrow::is_a_door(from) && before.may_move(from, to)) {
                    reach(before, cost);
                }
            });
        }
    };
    cheapest_first(goal, costs, moves_that_lead_here, settle);
}

} // namespace reference
