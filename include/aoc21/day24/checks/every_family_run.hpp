// Shows what nothing_beyond.hpp shows, for any program and with no lemma. That check calls this one
// for a program that is no MONAD. As a check of its own it is a second opinion.
//
// A number that is larger than the claim starts with some of the claim's digits, goes on with a
// larger one, and ends in any digits. Those that first differ at the same digit are a *family*, and
// likewise for smaller numbers. Against "none", all numbers are one family.
//
// The program runs once for a whole family, with bounds in place of values (see bounds.hpp). At an
// `eql` that could give 0 or 1, the run forks into a *path* for each. Every number of the family
// follows one of the paths, so if each path surely crashes or ends with z other than 0, none is
// valid. Otherwise the family is split by its next digit, and each part is tried in the same way. A
// family of one number that is left over either refutes the claim, or has values too large to
// follow.
#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day24/checks/bounds.hpp>
#include <aoc21/day24/checks/model_number.hpp>

namespace aoc21::detail::alu::checks {

template <storage S>
class every_family_run {
public:
    static constexpr std::string_view name = "every-family-run";
    static constexpr std::string_view claim = "every family of larger or smaller numbers fails";
    static constexpr proof level = proof::full;

    constexpr verdict step(const puzzle<S>& program, const solution& claimed, work_meter& work) {
        work.spend(per_line);
        if (!paths_.empty()) {
            return follow_the_newest_path(program);
        }
        if (!families_.empty()) {
            family_ = families_.pop_back();
            paths_.push_back({}); // all registers are 0 at first
            return verdict::open();
        }
        if (!has_begun_) {
            has_begun_ = true;
            // What the solver says of its work only helps to give up early. It cannot make a pass.
            work.expect(claimed.prefixes < most_prefixes
                            ? static_cast<uint64_t>(claimed.prefixes) * per_prefix
                            : most_prefixes * per_prefix);
            return list_families(claimed, program.digits);
        }
        return verdict::of(true);
    }

private:
    // Two for each digit, and nine for each split of one.
    static constexpr size_t most_families = size_t{2 + 9} * most_digits;

    static constexpr uint64_t most_prefixes = 1'000'000'000'000'000;
    static constexpr uint64_t per_prefix = 100;
    static constexpr uint64_t per_line = price<S>(19, 11);

    /// The numbers that have the first `fixed` digits of `start`, then one within `next`, then any.
    struct family {
        model_number start;
        int fixed;
        bounds next;
    };

    struct path {
        bounds values[registers];
        size_t next_line;
        int digits_read;
        bool is_inexact; // it has used a value that it did not know exactly
    };

    static constexpr bounds any_digit{1, 9};

    constexpr verdict list_families(const solution& claimed, int length) {
        if (says_that_none_is_valid(claimed)) {
            families_.push_back({{}, 0, any_digit});
            return verdict::open();
        }
        const model_number largest = digits_of(claimed.answers[0], length);
        const model_number smallest = digits_of(claimed.answers[1], length);
        for (int at = 0; at < length; ++at) {
            if (largest.digits[at] < 9) {
                families_.push_back({largest, at, {largest.digits[at] + 1, 9}});
            }
            if (smallest.digits[at] > 1) {
                families_.push_back({smallest, at, {1, smallest.digits[at] - 1}});
            }
        }
        return largest.is_well_formed && smallest.is_well_formed ? verdict::open()
                                                                 : verdict::of(false);
    }

    /// Takes it one line further, or ends it.
    constexpr verdict follow_the_newest_path(const puzzle<S>& program) {
        if (path& now = paths_.back(); now.next_line < program.code.size()) {
            execute(program.code[now.next_line++], now);
        } else if (const path ended = paths_.pop_back(); may_be_equal(ended.values[z], around(0))) {
            return family_.fixed < program.digits ? split_family() : judge_one_number(ended);
        }
        return verdict::open();
    }

    constexpr verdict split_family() {
        paths_.truncate(0);
        for (int128 digit = family_.next.least; digit <= family_.next.most; ++digit) {
            family part{family_.start, family_.fixed + 1, any_digit};
            part.start.digits[family_.fixed] = static_cast<int>(digit);
            families_.push_back(part);
        }
        return verdict::open();
    }

    /// With all its digits fixed, z may be 0. So it is valid, or its values were out of reach.
    static constexpr verdict judge_one_number(const path& ended) {
        return ended.is_inexact ? verdict::stuck("a value is too large to follow")
                                : verdict::of(false);
    }

    [[nodiscard]] constexpr bounds digit_at(int at) const {
        if (at < family_.fixed) {
            return around(family_.start.digits[at]);
        }
        return at == family_.fixed ? family_.next : any_digit;
    }

    static constexpr bool surely_crashes(operation what, const bounds& a, const bounds& b) {
        return (what == div && b.least == 0 && b.most == 0) ||
               (what == mod && (a.most < 0 || b.most <= 0));
    }

    constexpr void execute(const instruction& line, path& now) {
        bounds& a = now.values[line.target];
        const bounds b = line.source == immediate ? around(line.number) : now.values[line.source];
        now.is_inexact = now.is_inexact || !is_known(a) || !is_known(b);
        if (surely_crashes(line.what, a, b)) {
            paths_.pop_back();
            return;
        }
        switch (line.what) {
        case inp:
            a = digit_at(now.digits_read++);
            break;
        case add:
            a = sum_of(a, b);
            break;
        case mul:
            a = product_of(a, b);
            break;
        case div:
            a = quotient_of(a, b);
            break;
        case mod:
            a = remainder_of(a, b);
            break;
        case eql:
            compare(now, line.target, b);
            break;
        }
    }

    constexpr void compare(path& now, operand target, const bounds& b) {
        bounds& a = now.values[target];
        if (!may_be_equal(a, b)) {
            a = around(0);
        } else if (is_known(a) && is_known(b)) {
            a = around(1);
        } else if (paths_.room() == 0) {
            a = {0, 1}; // with no room to fork, one path stands for both
        } else {
            path fork = now;
            fork.values[target] = around(1);
            a = around(0);
            paths_.push_back(fork);
        }
    }

    bool has_begun_ = false;
    list<S, path, 64, 64> paths_;
    list<S, family, most_families, most_families> families_;
    family family_{};
};

} // namespace aoc21::detail::alu::checks
