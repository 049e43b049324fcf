#pragma once

#include <aoc21/core/scanner.hpp>
#include <aoc21/core/work.hpp>
#include <aoc21/day24/puzzle.hpp>

namespace aoc21::detail::alu {

/// Takes "inp w", "add x -11" and "mul z y".
template <storage S>
class parser {
public:
    static constexpr bool hash_starts_comment = true;
    static constexpr uint64_t per_byte = price<S>(3, 1);

    alu::puzzle<S> puzzle;

    constexpr void read(scanner& line) {
        if (puzzle.digits < most_digits && puzzle.code.room() >= block_length &&
            read_usual<0, 4, opening>(line)) {
            ++puzzle.digits;
            static_cast<void>(read_usual<5, 5, comparison>(line) && read_usual<6, 15, push>(line) &&
                              read_usual<16, 17, closing>(line));
            return;
        }
        instruction next{read_operation(line), w, immediate, 0};
        if (puzzle.code.room() == 0) {
            line.fail(message::of("more instructions than the limit of ", puzzle.code.size()),
                      error_kind::limit);
            return;
        }
        if (next.what == inp && ++puzzle.digits > most_digits) {
            line.fail(message::of("more digits than the limit of ", most_digits),
                      error_kind::limit);
        }
        next.target = read_register(line, "a register (w, x, y or z)");
        if (next.what != inp) {
            read_source(line, next);
        }
        puzzle.code.push_back(next);
    }

    constexpr void finish(scanner& end) const {
        if (puzzle.digits == 0) {
            end.fail(message::of("the program has no 'inp', so a model number has no digits"));
        }
    }

private:
    // A MONAD's block as it is published. Each passage ends before an operand.
    static constexpr passage opening{"inp w\nmul x 0\nadd x z\nmod x 26\ndiv z "};
    static constexpr passage comparison{"\nadd x "};
    static constexpr passage push{"\neql x w\neql x 0\nmul y 0\nadd y 25\nmul y x\nadd y 1\n"
                                  "mul z y\nmul y 0\nadd y w\nadd y "};
    static constexpr passage closing{"\nmul y x\nadd z "};

    /// Takes lines `First` to `Last` of the usual block in one comparison.
    template <size_t First, size_t Last, const passage& Lines>
    constexpr bool read_usual(scanner& line) {
        if (!line.accept(Lines)) {
            return false;
        }
        puzzle.code.reserve(14 * block_length);
        puzzle.code.append(usual_block + First, Last + 1 - First);
        read_source(line, puzzle.code.back());
        return true;
    }

    static constexpr void read_source(scanner& line, instruction& next) {
        const bool is_number = line.at_number();
        next.number = is_number ? line.read_number() : 0;
        next.source = is_number ? immediate : read_register(line, "a register or a number");
    }

    static constexpr operation read_operation(scanner& line) {
        switch (line.read_word()) {
        case word("add"):
            return add;
        case word("mul"):
            return mul;
        case word("div"):
            return div;
        case word("mod"):
            return mod;
        case word("eql"):
            return eql;
        case word("inp"):
            return inp;
        default:
            line.fail_expecting("an instruction (inp, add, mul, div, mod or eql)");
            return add;
        }
    }

    static constexpr operand read_register(scanner& line, const char* wanted) {
        const keyword name = line.read_word();
        if (name < word("w") || name > word("z")) {
            line.fail_expecting(wanted);
            return w;
        }
        return static_cast<operand>(name - word("w"));
    }
};

} // namespace aoc21::detail::alu
