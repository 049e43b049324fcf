// Day 23's solver and its second search rest on the same lemmas, so both are held to the rules as
// written, on every position where that is affordable. Without AOC21_EVERYTHING, on a sample.
#include "../reference/day23.hpp"
#include "burrows.hpp"
#include "support.hpp"

#include <aoc21/day23.hpp>

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <unordered_map>
#include <vector>

namespace aoc21::testing::lemmas_tests {

using namespace detail::burrow;
using detail::random_source;

namespace {

bool is_exhaustive() {
    return std::getenv("AOC21_EVERYTHING") != nullptr;
}

std::string by_reference(const std::string& text) {
    return spelled(
        least_cost(reference::burrow{text}, reference::homecoming::once_and_all_the_way));
}

/// The solver finds the cost. The second search accepts it, and refutes a claim of one more.
bool is_priced_at(const reference::burrow& position, std::optional<int> cost) {
    const std::string_view cells{position.cells.data(), position.cells.size()};
    board drawn = burrow_writer::stacked(cells.substr(hall_length, cells.find('#') - hall_length));
    cells.copy(drawn.cells[0], hall_length);
    const puzzle burrows{drawn, {drawn, {}}, 1};

    const auto is_accepted = [&](const answer& claim) {
        checks::nothing_cheaper<storage::growing> check;
        detail::job_run run;
        run.take_steps<verdict>(check, detail::no_limit, detail::no_limit, burrows,
                                solution{{claim, {}}, {}});
        return run.succeeded();
    };
    solver<storage::growing> search;
    for (work_meter work; search.step(burrows, work).is_more();) {
    }
    const answer truth = cost ? answer{*cost} : none;
    return search.solution.answers[0] == truth && is_accepted(truth) &&
           !(cost && is_accepted(*cost + 1));
}

/// A cost for each way to put so many of each kind on the stops and in the rooms.
class cost_table {
public:
    explicit cost_table(std::size_t depth) : depth_{depth} {
        std::size_t ways = 1;
        for (std::size_t placed = 1; placed <= 4 * depth; ++placed) {
            ways = ways * (stops + placed) / ((placed - 1) % depth + 1);
        }
        costs_.resize(ways);
    }

    [[nodiscard]] std::size_t size() const { return costs_.size(); }

    /// By the position's rank in the order of the alphabet.
    std::optional<int>& operator[](const reference::burrow& position) {
        std::size_t left[] = {stops, depth_, depth_, depth_, depth_}; // of '.', 'A', 'B', ...
        std::size_t cells_left = stops + 4 * depth_;
        std::size_t ways = costs_.size();
        std::size_t rank = 0;
        for (std::size_t at = 0; cells_left != 0; ++at) {
            if (!reference::burrow::is_a_door(at)) {
                const std::size_t symbol = std::string_view{".ABCD"}.find(position.cells[at]);
                rank += ways * std::accumulate(left, left + symbol, std::size_t{0}) / cells_left;
                ways = ways * left[symbol]-- / cells_left--;
            }
        }
        return costs_[rank];
    }

private:
    std::size_t depth_;
    std::vector<std::optional<int>> costs_;
};

/// Returns how many of them can be won.
std::size_t try_every_position(std::string_view goal) {
    cost_table costs{goal.size() / 4};
    reference::burrow position{drawing(goal)};
    reference::price_backwards(position, costs, [](auto&&...) { return true; });

    std::string cells = std::string(stops, '.').append(goal);
    std::ranges::sort(cells);
    std::size_t tried = 0;
    std::size_t can_be_won = 0;
    do {
        for (std::size_t stop = 0; stop < stops; ++stop) {
            position.cells[static_cast<std::size_t>(stop_x[stop])] = cells[stop];
        }
        cells.copy(&position.cells[hall_length], goal.size(), stops);
        REQUIRE_MESSAGE(is_priced_at(position, costs[position]), cells);
        ++tried;
        can_be_won += costs[position] ? 1U : 0U;
    } while (std::ranges::next_permutation(cells).found);
    CHECK(tried == costs.size());
    MESSAGE(tried, " positions, of which ", can_be_won, " can be won");
    return can_be_won;
}

} // namespace

TEST_SUITE_BEGIN("lemmas");

TEST_CASE("the shipped answers are those of the reference") {
    CHECK(shipped_input(23) == drawing("DCABDCBA"));
    CHECK(by_reference(drawing("DCABDCBA")) + ' ' + by_reference(drawing("DCABDCBADBACDCBA")) ==
          shipped_answers(23));
}

TEST_CASE("every position one deep") {
    CHECK(try_every_position("ABCD") > 0);
}

TEST_CASE("every position two deep" * doctest::skip(!is_exhaustive())) {
    CHECK(try_every_position("ABCDABCD") > 0);
}

TEST_CASE("a sample of the positions that lie near the goal, two and three deep") {
    random_source random{23};
    for (const std::string_view goal : {"ABCDABCD", "ABCDABCDABCD"}) {
        std::unordered_map<reference::burrow, std::optional<int>, reference::burrow_hash> costs;
        int settled = 0;
        reference::price_backwards(
            reference::burrow{drawing(goal)}, costs, [&](const auto& position, int cost) {
                REQUIRE((!random.one_in(10) || is_priced_at(position, cost)));
                return ++settled < 50'000;
            });
        CHECK(settled == 50'000);
    }
}

TEST_CASE("a sample of games in progress two deep, searched forwards") {
    random_source random{2323};
    for (int round = 0; round < 6; ++round) {
        const std::string text = scrambled(random, 2, 1 + round % 2);
        const reference::burrow position{text};
        CHECK_MESSAGE(
            is_priced_at(position, least_cost(position, reference::homecoming::as_written)), text);
    }
}

TEST_CASE("the 2,520 unfolded boards, against a search with no pruning") {
    random_source random{2520};
    std::string letters = "AABBCCDD";
    int tried = 0;
    do {
        if (is_exhaustive() || random.one_in(200)) {
            const reference::burrow position{drawing(std::string{letters}.insert(4, "DCBADBAC"))};
            const auto cost = least_cost(position, reference::homecoming::once_and_all_the_way);
            REQUIRE_MESSAGE(is_priced_at(position, cost), letters);
            ++tried;
        }
    } while (std::ranges::next_permutation(letters).found);
    CHECK(tried >= (is_exhaustive() ? 2520 : 5));
}

TEST_SUITE_END();

} // namespace aoc21::testing::lemmas_tests
