#pragma once

#include <aoc21/core/canvas.hpp>
#include <aoc21/core/growing_list.hpp>
#include <aoc21/day24/day.hpp>

#include <boost/hana/define_struct.hpp>

#include <algorithm>

namespace aoc21::detail {

template <>
struct explainer<day24> {
    using puzzle = alu::puzzle<storage::growing>;

    static void explain(canvas& out, const puzzle& program, const alu::solution& found) {
        if (alu::is_a_monad(program)) {
            draw_blocks(out, program);
            draw_equations(out, alu::equations_of(program), found);
        } else {
            out.heading("The program is no plain MONAD, so its digits were searched");
            if (found.answers[0] == none) {
                out.line("  Every choice of digits crashes or leaves z other than 0.");
            } else {
                draw_run(out, program, "largest", found.answers[0].text());
                draw_run(out, program, "smallest", found.answers[1].text());
            }
        }
    }

    /// digit[later] = digit[earlier] + difference, with digits counted from 1.
    struct equation_data {
        BOOST_HANA_DEFINE_STRUCT(equation_data, (size_t, earlier), (size_t, later),
                                 (int128, difference));
    };
    struct all_equations {
        BOOST_HANA_DEFINE_STRUCT(all_equations, (short_list<equation_data>, equations));
    };

    /// There are none unless the program is a MONAD.
    static all_equations data(const puzzle& program, const alu::solution& /*found*/) {
        all_equations all;
        if (alu::is_a_monad(program)) {
            for (const auto& [earlier, later, difference] : alu::equations_of(program)) {
                all.equations.push_back({earlier + 1, later + 1, difference});
            }
        }
        return all;
    }

private:
    static message signed_term(int128 value, std::string_view gap) {
        return message::of(gap, value < 0 ? '-' : '+', gap, value < 0 ? -value : value);
    }

    static void draw_blocks(canvas& out, const puzzle& program) {
        const auto block_at = [&](size_t index) { return alu::block_of(program, index); };
        out.heading(message::of("z is a stack in base ", block_at(0).base).view());
        out.line(ink::faint, "  block  div z  add x  add y        stack after the block");
        fixed_list<size_t, alu::most_digits> stack;
        for (size_t index = 0; index < program.code.size() / alu::block_length; ++index) {
            const alu::block block = block_at(index);
            out.right(7, index + 1).write(' ').right(14, block.divisor).write(' ');
            out.right(21, block.offset).write(' ').right(28, block.addend);
            if (block.divisor != 1) {
                stack.pop_back();
                out.write(ink::red, "  pop   ");
            } else {
                stack.push_back(index);
                out.write(ink::green, "  push  ");
            }
            out.write(ink::plain, stack.empty() ? "(empty)" : "");
            const size_t fitting = std::max<size_t>(out.width(), 48) / 7 - 6;
            const size_t first = stack.size() > fitting ? stack.size() - fitting : 0;
            out.write(first == 0 ? "" : "... ");
            for (size_t level = first; level < stack.size(); ++level) {
                const size_t pushed = stack[level];
                out.write('d', pushed + 1, signed_term(block_at(pushed).addend, ""), ' ');
            }
            out.line();
        }
    }

    static void draw_equations(canvas& out, const alu::equation_list& equations,
                               const alu::solution& found) {
        const message numbers[] = {found.answers[0].text(), found.answers[1].text()};
        out.heading("z ends at 0 only if every pop matches its push");
        if (found.answers[0] != none) {
            out.tab(32).line(ink::faint, "in the largest    in the smallest");
        }
        for (const auto& [earlier, later, difference] : equations) {
            out.write("  digit ", later + 1, " = digit ", earlier + 1,
                      difference == 0 ? message{} : signed_term(difference, " "));
            for (size_t part = 0; part < 2 && found.answers[0] != none; ++part) {
                out.tab(32 + 18 * part);
                out.write('d', earlier + 1, '=', numbers[part].text[earlier], ' ');
                out.write('d', later + 1, '=', numbers[part].text[later]);
            }
            out.line(ink::red, distance(difference, int128{0}) > 8 ? "  no digits do that" : "");
        }
        out.line().line("  Each pair as high as it goes: ", ink::bold, numbers[0]);
        out.line("  Each pair as low as it goes:  ", ink::bold, numbers[1]);
    }

    static void draw_run(canvas& out, const puzzle& program, std::string_view which,
                         const message& number) {
        out.line().line("  The ", which, " is ", ink::bold, number);
        alu::machine run{};
        size_t read = 0;
        for (const alu::instruction& line : program.code) {
            run.execute(line, run.source_of(line));
            if (line.what == alu::inp) {
                run.values[line.target] = alu::range::of(number.text[read++] - '0');
            }
            const bool block_ends =
                run.next == program.code.size() || program.code[run.next].what == alu::inp;
            if (read != 0 && block_ends) {
                const alu::range z = run.values[alu::z];
                out.write("    digit ").right(12, read).write(" = ", number.text[read - 1]);
                out.line("  leaves z = ", z.is_exact() ? message::of(z.low) : message::of("huge"));
            }
        }
    }
};

} // namespace aoc21::detail
