#include "../reference/day21.hpp"
#include "support.hpp"

#include <aoc21/day21.hpp>

namespace aoc21::testing::day21_tests {

TEST_SUITE_BEGIN("day21");

TEST_CASE("examples") {
    CHECK_EXAMPLE(day21, "Player 1 starting position: 4\nPlayer 2 starting position: 8", 739785,
                  444356092776315);
    CHECK_EXAMPLE(day21, "Player 1 starting position: 10\nPlayer 2 starting position: 3\n", 742257,
                  93726416205179);
    CHECK_EXAMPLE(day21, "3 1", 995904, 51863007694527); // player 2 wins more
}

TEST_CASE("the lemma of independence: all 100 starts agree with the joint game") {
    reference::dirac_game game;
    const auto answers = [&](int first, int second) {
        return spelled(reference::practice_game({first, second})) + ' ' +
               spelled(game.most_wins({first, second}));
    };
    for (int first = 1; first <= 10; ++first) {
        for (int second = 1; second <= 10; ++second) {
            CHECK(solved_text(21, message::of(first, ' ', second).view()) ==
                  answers(first, second));
        }
    }
    CHECK(solved_text(21, shipped_input(21)) == answers(7, 5));
    CHECK(shipped_answers(21) == answers(7, 5));
}

TEST_SUITE_END();

} // namespace aoc21::testing::day21_tests
