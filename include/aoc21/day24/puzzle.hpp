#pragma once

#include <aoc21/core/answer.hpp>
#include <aoc21/core/list.hpp>
#include <aoc21/core/scanner.hpp>

namespace aoc21::detail::alu {

inline constexpr int most_digits = 38; // as many as 128 bits hold
inline constexpr int registers = 4;

enum class operation : uint8_t { inp, add, mul, div, mod, eql };

/// An operand: a register, or the instruction's own number.
enum operand : uint8_t { w, x, y, z, immediate };

struct instruction {
    operation what;
    operand target;
    operand source;
    int128 number;

    friend constexpr bool operator==(const instruction&, const instruction&) = default;
};

template <storage S>
struct puzzle {
    list<S, instruction, 10'000, 100'000> code;
    int digits = 0;
};

/// The largest valid model number, then the smallest. Each is its own witness.
struct solution {
    answer answers[2]{};
};

/// Takes "inp w", "add x -11" and "mul z y".
template <storage S>
class parser {
public:
    static constexpr bool hash_starts_comment = true;

    alu::puzzle<S> puzzle;

    [[gnu::always_inline]] constexpr void read(scanner& line) {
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

    [[gnu::always_inline]] static constexpr operand read_register(scanner& line,
                                                                  const char* wanted) {
        const keyword name = line.read_word();
        if (name < word("w") || name > word("z")) {
            line.fail_expecting(wanted);
            return w;
        }
        return static_cast<operand>(name - word("w"));
    }
};

} // namespace aoc21::detail::alu
