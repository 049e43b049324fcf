#pragma once

#include <aoc21/core/growing_list.hpp>
#include <aoc21/core/random.hpp>
#include <aoc21/day25/day.hpp>

#include <string>

namespace aoc21::detail {

template <>
struct generator<day25> {
    static constexpr size_rule sizes{"rows and columns", 1, seafloor::longest_side};

    static std::string generate(random_source& random, size_t size) {
        if (size != usual_size) {
            return scattered(random, size, size);
        }
        while (true) {
            std::string text = scattered(random, 139, 137);
            if (settles_as_usual(text)) {
                return text;
            }
        }
    }

    /// Each cell is drawn from `symbols`.
    static std::string scattered(random_source& random, size_t width, size_t height,
                                 std::string_view symbols = ">v..") {
        std::string text;
        for (size_t y = 0; y < height; ++y) {
            for (size_t x = 0; x < width; ++x) {
                text += symbols[random.below(symbols.size())];
            }
            text += '\n';
        }
        return text;
    }

private:
    static bool settles_as_usual(std::string_view text) {
        seafloor::parser<storage::growing> parser;
        error failure;
        for (; !text.empty(); text.remove_prefix(text.find('\n') + 1)) {
            scanner line{text.data(), text.data() + text.size(), 1, true, failure};
            parser.read(line);
        }
        auto floor = seafloor::loaded(parser.puzzle);
        work_meter work;
        uint64_t moves = 0;
        while (moves <= 600 && floor.step(work)) {
            ++moves;
        }
        return moves >= 277 && moves <= 600;
    }
};

} // namespace aoc21::detail
