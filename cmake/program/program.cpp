// All that is never hot: the command line, the shim, the explanations and the build's own steps.
// It depends on no input, and is not optimised.
#include "runners.hpp"

#include <aoc21/cli/build_steps.hpp>
#include <aoc21/cli/entry_points.hpp>
#include <aoc21/cli/report.hpp>
#include <aoc21/version.hpp>

#include <new>

namespace aoc21::detail {
namespace {

constexpr int wrong_usage = exit_status(error_kind::bad_input);

int refuse(std::string_view mistake) {
    print_error("aoc21: " + printable(mistake) + "\nTry 'aoc21 --help'.\n");
    return wrong_usage;
}

/// What is wrong with the day that is asked for, or nothing.
std::string objection(const arguments& asked, const runner* chosen) {
    if (asked.day && chosen == nullptr) {
        canvas text{80, false};
        text.write("there is no day ", *asked.day, "; the days are");
        for (const runner& day : runners()) {
            text.write(&day == runners().begin() ? " " : ", ", day.number);
        }
        return text.text();
    }
    if (asked.expected && chosen == nullptr) {
        return "--expect needs a DAY";
    }
    const auto [part1, part2] = asked.expected.value_or(expectation{});
    if ((part1.is_text() || part2.is_text()) && !chosen->is_own) {
        return complaint("--expect takes numbers, 'none' or '?', not",
                         (part1.is_text() ? part1 : part2).text().view());
    }
    return {};
}

int answer_days(const arguments& asked, const embedded_day* const* days) {
    const runner* const chosen = asked.day ? runners().find(*asked.day) : nullptr;
    if (const std::string mistake = objection(asked, chosen); !mistake.empty()) {
        return refuse(mistake);
    }
    report answers{asked};
    if (chosen != nullptr && asked.file != nullptr) {
        answers.add_file(*chosen, asked.file);
        return answers.print_all();
    }
    bool any_found = false;
    for (; *days != nullptr; ++days) {
        if (chosen == nullptr || chosen->number == (*days)->number) {
            answers.add(*runners().find((*days)->number), **days);
            any_found = true;
        }
    }
    return any_found ? answers.print_all()
                     : refuse("that day was not built in (see AOC21_DAYS); give it a FILE");
}

int report_to_the_build(const findings& found) {
    return print(found.text) ? exit_status(found.kind) : wrong_usage;
}

int look_over(const embedded_day* const* days) {
    int status = 0;
    for (; status == 0 && *days != nullptr; ++days) {
        status = report_to_the_build(after_linking(*runners().find((*days)->number), **days));
    }
    return status;
}

} // namespace

runner_list runners() {
    return {std::begin(all_runners), std::end(all_runners)};
}

int run_program(int argc, const char* const* argv, const embedded_day* const* days) try {
    argv = platform::start(argv, argc);
    if (argc == 2 && std::string_view{argv[1]} == "--after-linking") {
        return look_over(days);
    }
    const arguments asked = parse_arguments(argc, argv, (*days)->options.proof);
    if (!asked.mistake.empty()) {
        return refuse(asked.mistake);
    }
    if (asked.help || asked.version) {
        const std::string text = asked.help ? usage() : message::of("aoc21 ", version, '\n').data();
        return print(text) ? 0 : wrong_usage;
    }
    return answer_days(asked, days);
} catch (const std::bad_alloc&) {
    print_error("aoc21: out of memory\n");
    return exit_status(error_kind::limit);
}

int check_input(int argc, const char* const* argv) {
    argv = platform::start(argv, argc);
    const runner* const day =
        argc == 5 ? runners().find(whole_number(argv[1]).value_or(0)) : nullptr;
    if (day == nullptr) {
        print_error("usage: aoc21-check-input DAY FILE NAME BUDGET\n");
        return wrong_usage;
    }
    const uint64_t budget = whole_number(argv[4]).value_or(default_budget);
    return report_to_the_build(before_compiling(*day, input_file{argv[2]}, argv[3], budget));
}

} // namespace aoc21::detail
