#pragma once

#include <aoc21/engine/options.hpp>

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace aoc21::detail {

inline constexpr std::string_view usage =
    R"(usage: aoc21 [--json] [--explain] [--max-work N] [DAY [FILE]]

Prints the answers for the inputs that were built in, for all days or for one.
With FILE (- is standard input), solves that at run time.

  --json        print JSON instead of a table
  --explain     show why each answer is what it is
  --max-work N  give up after N units of work (default 30000000000, about a minute)
  --help        print this text
  --version     print the version

Exit status: 0 answered, 1 a check failed, 2 wrong usage or bad input, 3 a limit was reached.
)";

inline std::optional<uint64_t> whole_number(std::string_view text) {
    uint64_t number = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (problem != std::errc{} || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return number;
}

struct arguments {
    bool help = false;
    bool version = false;
    bool json = false;
    bool explain = false;
    uint64_t max_work = default_max_work;
    std::optional<uint64_t> day;
    const char* file = nullptr;
    /// Empty if the command line is well formed.
    std::string mistake;

    arguments(int argc, const char* const* argv) {
        bool options_ended = false;
        for (int index = 1; index < argc && mistake.empty(); ++index) {
            const std::string_view next = argv[index];
            if (options_ended || next == "-" || !next.starts_with('-')) {
                take_operand(argv[index]);
            } else if (next == "--") {
                options_ended = true;
            } else if (next == "--max-work") {
                take_max_work(++index < argc ? argv[index] : "");
            } else if (next.starts_with("--max-work=")) {
                take_max_work(next.substr(next.find('=') + 1));
            } else {
                take_flag(next);
            }
        }
    }

private:
    void take_flag(std::string_view flag) {
        if (flag == "--json") {
            json = true;
        } else if (flag == "--explain") {
            explain = true;
        } else if (flag == "--help" || flag == "-h") {
            help = true;
        } else if (flag == "--version") {
            version = true;
        } else {
            complain("there is no option ", flag);
        }
    }

    void take_operand(const char* operand) {
        if (!day) {
            day = whole_number(operand);
            if (!day) {
                complain("expected a day's number, found ", operand);
            }
        } else if (file == nullptr) {
            file = operand;
        } else {
            complain("one argument too many: ", operand);
        }
    }

    void take_max_work(std::string_view value) {
        max_work = whole_number(value).value_or(0);
        if (max_work == 0) {
            complain("--max-work takes a whole number from 1 to 2^64 - 1, not ", value);
        }
    }

    void complain(std::string_view about, std::string_view culprit) {
        mistake.append(about).append(1, '\'').append(culprit).append(1, '\'');
    }
};

} // namespace aoc21::detail
