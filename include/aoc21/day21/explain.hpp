#pragma once

#include <aoc21/core/canvas.hpp>
#include <aoc21/day21/day.hpp>

#include <algorithm>

namespace aoc21::detail {

template <>
struct explainer<day21> {
    static void explain(canvas& out, const dirac::puzzle& game, const dirac::solution& found) {
        const auto [scores, rolls] = found.practice;
        const int loser = scores[0] < scores[1] ? 0 : 1;
        out.heading("The practice game");
        out.line("  After ", rolls / 3, " turns and ", rolls, " rolls, player ", 2 - loser, " has ",
                 scores[1 - loser], " points and player ", loser + 1, " has ", scores[loser], '.');
        out.line("  ", scores[loser], " x ", rolls, " = ", found.answers[0].text(), ink::bold,
                 " <- part 1");

        uint64_t most = 0;
        for (int turn = 1; turn <= dirac::most_turns; ++turn) {
            most = std::max({most, dirac::wins_on_turn(found.games, 0, turn),
                             dirac::wins_on_turn(found.games, 1, turn)});
        }
        for (const int player : {0, 1}) {
            out.heading(message::of("Player ", player + 1, " starts on ", game.start[player],
                                    ": universes won, by turn")
                            .view());
            uint64_t total = 0;
            for (int turn = 1; turn <= dirac::most_turns; ++turn) {
                const uint64_t wins = dirac::wins_on_turn(found.games, player, turn);
                total += wins;
                if (wins != 0) {
                    out.right(5, turn).right(23, wins).write(' ');
                    out.bar(player == 0 ? ink::green : ink::blue, wins, most).line();
                }
            }
            out.right(5, "all").right(23, total);
            out.line(ink::bold, found.answers[1] == total ? " <- part 2" : "");
        }
    }
};

} // namespace aoc21::detail
