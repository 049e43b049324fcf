#pragma once

#include <aoc21/core/scanner.hpp>
#include <aoc21/day24/puzzle.hpp>

namespace aoc21::detail::alu {

/// Takes "inp w", "add x -11" and "mul z y".
template <storage S>
class parser {
public:
    static constexpr bool hash_starts_comment = true;

    alu::puzzle<S> puzzle;

    constexpr void read(scanner& line) {
        instruction next{read_operation(line), w, immediate, 0};
        if (puzzle.code.room() == 0) {
            line.fail(message::of("more instructions than the limit of ", puzzle.code.size()),
                      error_kind::limit);
            return;
        }
        if (next.what == operation::inp && ++puzzle.digits > most_digits) {
            line.fail(message::of("more digits than the limit of ", most_digits),
                      error_kind::limit);
        }
        next.target = read_register(line, "a register (w, x, y or z)");
        if (next.what != operation::inp) {
            if (line.at_number()) {
                next.number = line.read_number();
            } else {
                next.source = read_register(line, "a register or a number");
            }
        }
        puzzle.code.push_back(next);
    }

    constexpr void finish(scanner& end) const {
        if (puzzle.digits == 0) {
            end.fail(message::of("the program has no 'inp', so a model number has no digits"));
        }
    }

private:
    static constexpr operation read_operation(scanner& line) {
        switch (line.read_word()) {
        case word("add"):
            return operation::add;
        case word("mul"):
            return operation::mul;
        case word("div"):
            return operation::div;
        case word("mod"):
            return operation::mod;
        case word("eql"):
            return operation::eql;
        case word("inp"):
            return operation::inp;
        default:
            line.fail_expecting("an instruction (inp, add, mul, div, mod or eql)");
            return operation::add;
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
