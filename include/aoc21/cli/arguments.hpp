#pragma once

#include <aoc21/cli/numbers.hpp>
#include <aoc21/core/canvas.hpp>
#include <aoc21/engine/result.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace aoc21::detail {

struct arguments {
    bool help = false;
    bool version = false;
    bool json = false;
    bool explain = false;
    /// `proof` starts as the level of the build.
    run_options run{};
    std::optional<expectation> expected{};
    std::optional<uint64_t> day{};
    const char* file = nullptr;
    /// Empty if the command line is well formed.
    std::string mistake{};
};

struct flag {
    std::string_view name;
    /// Its value as the help shows it, if it takes one.
    std::string_view value;
    std::string_view help;
    /// False if the value is not what the flag `takes`.
    bool (*apply)(arguments&, std::string_view value);
    std::string_view takes{};
};

template <bool arguments::* Switch>
bool turn_on(arguments& asked, std::string_view /*value*/) {
    return asked.*Switch = true;
}

inline bool take_proof(arguments& asked, std::string_view level) {
    asked.run.proof = level == "off" ? proof::off : level == "full" ? proof::full : proof::standard;
    return asked.run.proof != proof::standard || level == "standard";
}

inline bool take_require_proof(arguments& asked, std::string_view /*value*/) {
    return asked.run.require_proof = true;
}

inline bool take_expect(arguments& asked, std::string_view parts) {
    expectation known;
    for (answer* const part : {&known.part1, &known.part2}) {
        // A comma between quotes belongs to a text.
        const size_t comma = parts.find(',', parts.starts_with('"') ? parts.find('"', 1) : 0);
        const std::string_view spelling = parts.substr(0, comma);
        const bool quoted =
            spelling.size() > 2 && spelling.front() == '"' && spelling.back() == '"';
        *part = answer::spelled(quoted ? spelling.substr(1, spelling.size() - 2) : spelling);
        if (spelling.empty() || part->is_too_long()) {
            return false;
        }
        if (comma == std::string_view::npos) {
            asked.expected = known;
            return true;
        }
        parts.remove_prefix(comma + 1);
    }
    return false;
}

inline bool take_max_work(arguments& asked, std::string_view units) {
    asked.run.max_work = whole_number(units).value_or(0);
    return asked.run.max_work != 0;
}

inline constexpr flag flags[] = {
    {"--json", "", "print JSON instead of a table", turn_on<&arguments::json>},
    {"--explain", "", "show why each answer is what it is", turn_on<&arguments::explain>},
    {"--proof", "off|standard|full", "how much to check (default: as in the build)", take_proof,
     "off, standard or full"},
    {"--require-proof", "", "fail unless every answer is proved", take_require_proof},
    {"--expect", "PART1[,PART2]", "fail on other answers; each a number, none or ?", take_expect,
     "one answer, or two with a comma between, each a number, 'none' or '?'"},
    {"--max-work", "N", "give up after N units of work", take_max_work,
     "a whole number from 1 to 2^64 - 1"},
    {"--help", "", "print this text", turn_on<&arguments::help>},
    {"--version", "", "print the version", turn_on<&arguments::version>}};

inline std::string usage() {
    canvas out{80, false};
    out.line("usage: aoc21 [OPTION]... [DAY [FILE]]").line();
    out.line("Prints the answers for the inputs that were built in, for all days or for one.");
    out.line("With FILE (- is standard input), solves that at run time.").line();
    for (const flag& each : flags) {
        out.write("  ", each.name, ' ', each.value).tab(29).line(each.help);
    }
    out.line().line("The default work limit is ", default_max_work, " units, about a minute.");
    out.line("Exit status: 0 answered; 1 a check, an expected answer or a required proof");
    out.line("failed; 2 wrong usage or bad input; 3 a limit was reached.");
    return out.text();
}

inline std::string complaint(std::string about, std::string_view culprit) {
    return about.append(" '").append(culprit) + '\'';
}

/// Takes the flag at `index`, and its value from after a `=` or from the next argument.
inline void take_flag(arguments& asked, int& index, int argc, const char* const* argv) {
    const std::string_view word = argv[index];
    const std::string_view name = word == "-h" ? "--help" : word.substr(0, word.find('='));
    const bool has_value = word.find('=') != std::string_view::npos;
    for (const flag& each : flags) {
        if (each.name != name || (has_value && each.value.empty())) {
            continue;
        }
        std::string_view value = has_value ? word.substr(name.size() + 1) : "";
        if (!has_value && !each.value.empty() && ++index < argc) {
            value = argv[index];
        }
        if (!each.apply(asked, value)) {
            asked.mistake =
                complaint(message::of(name, " takes ", each.takes, ", not").data(), value);
        }
        return;
    }
    asked.mistake = complaint("there is no option", word);
}

inline void take_operand(arguments& asked, const char* operand) {
    if (!asked.day) {
        asked.day = whole_number(operand);
        asked.mistake = asked.day ? "" : complaint("expected a day's number, found", operand);
    } else if (asked.file == nullptr) {
        asked.file = operand;
    } else {
        asked.mistake = complaint("one argument too many:", operand);
    }
}

inline arguments parse_arguments(int argc, const char* const* argv, proof level) {
    arguments asked{.run = {.proof = level}};
    bool options_ended = false;
    for (int index = 1; index < argc && asked.mistake.empty(); ++index) {
        const std::string_view word = argv[index];
        if (options_ended || word == "-" || !word.starts_with('-')) {
            take_operand(asked, argv[index]);
        } else if (word == "--") {
            options_ended = true;
        } else {
            take_flag(asked, index, argc, argv);
        }
    }
    return asked;
}

} // namespace aoc21::detail
