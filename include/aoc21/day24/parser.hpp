#pragma once

#include <aoc21/core/scanner.hpp>
#include <aoc21/core/work.hpp>
#include <aoc21/day24/puzzle.hpp>

namespace aoc21::detail::alu {

constexpr operation read_operation(scanner& line) {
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

// This and the next are inlined for speed at run time.
[[gnu::always_inline]] constexpr operand read_register(scanner& line, const char* wanted) {
    const keyword name = line.read_word();
    if (name < word("w") || name > word("z")) {
        line.fail_expecting(wanted);
        return w;
    }
    return static_cast<operand>(name - word("w"));
}

[[gnu::always_inline]] constexpr void read_source(scanner& line, instruction& next) {
    const bool is_number = line.at_number();
    next.number = is_number ? line.read_number() : 0;
    next.source = is_number ? immediate : read_register(line, "a register or a number");
}

constexpr void read_operands(scanner& line, instruction& next) {
    next.target = read_register(line, "a register (w, x, y or z)");
    if (next.what != inp) {
        read_source(line, next);
    }
}

/// Lines that are taken in one comparison. The last ends before its second operand.
struct usual_lines {
    passage text;
    fixed_list<instruction, 10> code;

    /// Reads them once, as any others.
    consteval explicit usual_lines(std::string_view lines) : text{lines} {
        for (std::string_view rest = lines.substr(lines.find_first_not_of('\n')); !rest.empty();) {
            const std::string_view own = rest.substr(0, rest.find('\n'));
            error lacks_an_operand;
            scanner line{own.data(), own.data() + own.size(), 1, false, lacks_an_operand};
            code.push_back({read_operation(line), w, immediate, 0});
            read_operands(line, code.back());
            rest.remove_prefix(own.size() < rest.size() ? own.size() + 1 : own.size());
        }
    }
};

/// Takes "inp w", "add x -11" and "mul z y".
template <storage S>
class parser {
public:
    static constexpr bool hash_starts_comment = true;
    static constexpr bool any_semicolon_starts_comment = true;
    static constexpr uint64_t per_byte = price<S>(3, 1);

    alu::puzzle<S> puzzle;

    constexpr parser() { puzzle.code.reserve(usual_blocks * lines_in_a_block); }

    constexpr void read(scanner& line) {
        if (puzzle.digits < most_digits && puzzle.code.room() >= lines_in_a_block &&
            read_usual<opening>(line)) {
            ++puzzle.digits;
            static_cast<void>(read_usual<comparison>(line) && read_usual<push>(line) &&
                              read_usual<closing>(line));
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
        read_operands(line, next);
        puzzle.code.push_back(next);
    }

    constexpr void finish(scanner& end) const {
        if (puzzle.digits == 0) {
            end.fail(message::of("the program has no 'inp', so a model number has no digits"));
        }
    }

private:
    static constexpr size_t lines_in_a_block = 18;
    static constexpr size_t usual_blocks = 14;

    // A MONAD's block as it is published.
    static constexpr usual_lines opening{"inp w\nmul x 0\nadd x z\nmod x 26\ndiv z "};
    static constexpr usual_lines comparison{"\nadd x "};
    static constexpr usual_lines push{"\neql x w\neql x 0\nmul y 0\nadd y 25\nmul y x\nadd y 1\n"
                                      "mul z y\nmul y 0\nadd y w\nadd y "};
    static constexpr usual_lines closing{"\nmul y x\nadd z "};

    template <const usual_lines& Lines>
    constexpr bool read_usual(scanner& line) {
        if (!line.accept(Lines.text)) {
            return false;
        }
        puzzle.code.append(Lines.code.begin(), Lines.code.size());
        read_source(line, puzzle.code.back());
        return true;
    }
};

} // namespace aoc21::detail::alu
