#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace reference {

/// Tries all digits in order, and remembers the states that led nowhere.
class alu_search {
public:
    __extension__ using wide = __int128;

    using sorted_numbers = std::pair<std::vector<int>, std::vector<int>>;

    /// Set when a value passed 128 bits, which makes the result meaningless.
    bool overflowed = false;

    /// `stack_base` is for MONADs only: it gives up when z is too large to divide down to 0.
    explicit alu_search(const std::string& text, int stack_base = 0) : stack_base_{stack_base} {
        std::istringstream words{text};
        for (line next; words >> next.name >> next.target; code_.push_back(next)) {
            next.source = "0";
            if (next.name != "inp") {
                words >> next.source;
            }
        }
    }

    /// The first valid number with digits tried in the given order, or "none".
    std::string first_valid(const std::string& digit_order) {
        std::string digits;
        return search(0, {}, digit_order, digits) ? digits : "none";
    }

    /// Runs every number alone. Returns the valid ones and the others, each in rising order.
    sorted_numbers sort_all_numbers() {
        sorted_numbers sorted;
        run_all(0, {}, true, 0, sorted);
        return sorted;
    }

private:
    /// By magnitudes: for a signed test, Clang on Arm needs a routine that libgcc lacks.
    static bool multiplying_overflows(wide& a, wide b) {
        const auto magnitude = [](wide value) {
            return value < 0 ? -static_cast<__uint128_t>(value) : static_cast<__uint128_t>(value);
        };
        const bool negative = (a < 0) != (b < 0);
        __uint128_t size = 0;
        const bool overflows = __builtin_mul_overflow(magnitude(a), magnitude(b), &size) ||
                               size > (__uint128_t{1} << 127U) - (negative ? 0 : 1);
        a = static_cast<wide>(negative ? -size : size);
        return overflows;
    }

    struct line {
        std::string name;
        char target = 'w';
        std::string source;
    };
    using registers = std::array<wide, 4>;

    bool search(std::size_t at, registers values, const std::string& order, std::string& digits) {
        for (; at < code_.size() && code_[at].name != "inp"; ++at) {
            if (!execute(code_[at], values)) {
                return false;
            }
        }
        if (at == code_.size()) {
            return values[3] == 0;
        }
        if (stack_base_ != 0) {
            values = {0, 0, 0, values[3]};
        }
        if ((stack_base_ != 0 && values[3] >= most_poppable(at)) || dead_.contains({at, values})) {
            return false;
        }
        for (const char digit : order) {
            registers next = values;
            next[static_cast<std::size_t>(code_[at].target - 'w')] = digit - '0';
            digits += digit;
            if (search(at + 1, next, order, digits)) {
                return true;
            }
            digits.pop_back();
        }
        dead_.insert({at, values});
        return false;
    }

    void run_all(std::size_t at, registers values, bool runs, int number, sorted_numbers& sorted) {
        for (; at < code_.size() && code_[at].name != "inp"; ++at) {
            runs = runs && execute(code_[at], values);
        }
        if (at == code_.size()) {
            (runs && values[3] == 0 ? sorted.first : sorted.second).push_back(number);
            return;
        }
        for (int digit = 1; digit <= 9; ++digit) {
            values[static_cast<std::size_t>(code_[at].target - 'w')] = digit;
            run_all(at + 1, values, runs, 10 * number + digit, sorted);
        }
    }

    [[nodiscard]] wide most_poppable(std::size_t block) const {
        wide most = 1;
        for (; block < code_.size(); block += 18) {
            most *= code_[block + 4].source == "1" ? 1 : stack_base_;
        }
        return most;
    }

    bool execute(const line& next, registers& values) {
        wide& a = values[static_cast<std::size_t>(next.target - 'w')];
        const wide b = next.source[0] >= 'w'
                           ? values[static_cast<std::size_t>(next.source[0] - 'w')]
                           : std::stoll(next.source);
        switch (next.name[1]) {
        case 'd':
            overflowed = __builtin_add_overflow(a, b, &a) || overflowed;
            return !overflowed;
        case 'u':
            overflowed = multiplying_overflows(a, b) || overflowed;
            return !overflowed;
        case 'i':
            a = b == 0 ? 0 : a / b;
            return b != 0;
        case 'o':
            if (a < 0 || b <= 0) {
                return false;
            }
            a %= b;
            return true;
        default:
            a = a == b ? 1 : 0;
            return true;
        }
    }

    std::vector<line> code_;
    int stack_base_;
    std::set<std::pair<std::size_t, registers>> dead_;
};

} // namespace reference
