// A day of one's own with nothing optional, and with the number of one of the calendar's.
#pragma once

#include <aoc21/engine.hpp>

struct echo {
    static constexpr int number = 22;
    static constexpr std::string_view title = "Echo";

    template <aoc21::storage>
    struct parser {
        static constexpr bool raw_lines = true;
        aoc21::message puzzle;

        constexpr void read(aoc21::scanner& line) { puzzle.append(line.read_rest()); }
    };

    template <aoc21::storage>
    struct solver {
        struct {
            aoc21::answer answers[2];
        } solution;

        constexpr aoc21::progress step(const aoc21::message& text, aoc21::work_meter& work) {
            work.spend(text.size());
            solution.answers[0] = text;
            return aoc21::progress::done();
        }
    };
};
