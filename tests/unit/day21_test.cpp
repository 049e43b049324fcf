#include "../reference/day21.hpp"
#include "support.hpp"

#include <aoc21/day21.hpp>

using namespace aoc21;
using namespace aoc21::testing;
using namespace aoc21::detail::dirac;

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

TEST_CASE("checks reject forgeries") {
    const std::string_view game = "4 8";
    CHECK(passes<day21, rolls_replayed>(game, untouched));
    CHECK_FALSE(passes<day21, rolls_replayed>(game, off_by(0, 1)));

    CHECK(passes<day21, universes_conserved>(game, untouched));
    CHECK_FALSE(passes<day21, universes_conserved>(game, off_by(1, 1)));
    CHECK_FALSE(passes<day21, universes_conserved>(game, [](solution& s) { ++s.games[1].won[5]; }));
    CHECK_FALSE(passes<day21, universes_conserved>(game, [](solution& s) { s = {{0, 0}}; }));

    // A consistent witness, but of another game.
    const auto swap_game = [](solution& s) {
        s = detail::run_time_evaluation<day21>{"7 5", {}}.solution();
    };
    CHECK_FALSE(passes<day21, universes_conserved>(game, swap_game));
    CHECK(passes<day21, joint_states_recounted>(game, untouched));
    CHECK_FALSE(passes<day21, joint_states_recounted>(game, swap_game));
    CHECK_FALSE(passes<day21, joint_states_recounted>(game, off_by(1, -1)));
}

TEST_SUITE_END();
