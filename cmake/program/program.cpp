// All that is never hot: the command line, the shim, the explanations and the build's own step.
// It depends on no input, and is not optimised.
#include "runners.hpp"

#include <aoc21/cli/after_linking.hpp>
#include <aoc21/cli/entry_points.hpp>
#include <aoc21/cli/report.hpp>
#include <aoc21/version.hpp>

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
    while (*days != nullptr) {
        const built_day built = built_day::take_from(days);
        if (chosen == nullptr || (chosen->number == built.number && built.has_input())) {
            answers.add(*runners().find(built.number), built);
            any_found = true;
        }
    }
    return any_found
               ? answers.print_all()
               : refuse(
                     "that day was not built in (see AOC21_DAYS), or has no input; give it a FILE");
}

int run(int argc, const char* const* argv, const embedded_day* const* days) {
    if (argc == 2 && std::string_view{argv[1]} == "--after-linking") {
        return after_linking(days);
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
}

int give_up_for_want_of_memory() {
    print_error("aoc21: out of memory\n");
    return exit_status(error_kind::limit);
}

} // namespace

runner_list runners() {
    return {std::begin(all_runners), std::end(all_runners)};
}

int run_program(int argc, const char* const* argv, const embedded_day* const* days) {
    argv = platform::start(argv, argc);
    return unless_out_of_memory([&] { return run(argc, argv, days); }, give_up_for_want_of_memory);
}

} // namespace aoc21::detail
