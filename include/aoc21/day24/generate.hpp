#pragma once

#include <aoc21/core/growing_list.hpp>
#include <aoc21/core/random.hpp>
#include <aoc21/day24/day.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace aoc21::detail {

template <>
struct generator<day24> {
    static constexpr size_rule sizes{"digits, an even number", 2, alu::most_digits, 2};

    static std::string generate(random_source& random, size_t size) {
        const size_t digits = size == usual_size ? 14 : size;
        constexpr size_t deepest_stack = 5;
        std::string text;
        std::vector<int64_t> stack;
        for (size_t left = digits; left > 0; --left) {
            const size_t opening = digits - left < 3 ? 3 : 1; // personal inputs start with 3 pushes
            const bool may_push = stack.size() < deepest_stack && stack.size() + 2 <= left;
            const int64_t addend = random.between(0, 16);
            if (may_push && (stack.size() < opening || random.one_in(2))) {
                text += spelled({26, 1, random.between(10, 15), addend});
                stack.push_back(addend);
            } else {
                const int64_t offset = random.between(std::max<int64_t>(-16, -8 - stack.back()),
                                                      std::min<int64_t>(0, 8 - stack.back()));
                text += spelled({26, 26, offset, addend});
                stack.pop_back();
            }
        }
        return text;
    }

    static std::string spelled(const alu::block& block) {
        std::string text;
        auto code = std::to_array(alu::usual_block);
        code[3].number = block.base;
        code[4].number = block.divisor;
        code[5].number = block.offset;
        code[9].number = block.base - 1;
        code[15].number = block.addend;
        for (const alu::instruction& line : code) {
            text += spelled_instruction(line);
        }
        return text;
    }

    static std::string spelled_instruction(const alu::instruction& line) {
        constexpr const char* names[] = {"inp ", "add ", "mul ", "div ", "mod ", "eql "};
        message text = message::of(names[static_cast<size_t>(line.what)], "wxyz"[line.target]);
        if (line.what != alu::inp) {
            text.append(line.source == alu::immediate ? message::of(' ', line.number)
                                                      : message::of(' ', "wxyz"[line.source]));
        }
        return std::string{text.view()} + '\n';
    }
};

} // namespace aoc21::detail
