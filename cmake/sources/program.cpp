// The shim. It depends on no input and on no solver.
#include <aoc21/shim/entry_points.hpp>
#include <aoc21/shim/report.hpp>
#include <aoc21/version.hpp>

#include <new>

namespace aoc21::detail {
namespace {

constexpr int wrong_usage = static_cast<int>(error_kind::bad_input);

int refuse(std::string_view mistake) {
    print_error("aoc21: " + printable(mistake) + "\nTry 'aoc21 --help'.\n");
    return wrong_usage;
}

int answer_days(const arguments& asked, const embedded_day* const* days) {
    const runner_list all = runners();
    const runner* const chosen = asked.day ? all.find(*asked.day) : nullptr;
    if (asked.day && chosen == nullptr) {
        return refuse(message::of("there is no day ", *asked.day, "; the days go from ",
                                  all.begin()->number, " to ", (all.end() - 1)->number)
                          .view());
    }
    report answers{asked};
    if (chosen != nullptr && asked.file != nullptr) {
        answers.add_file(*chosen, asked.file, (*days)->level);
        return answers.print_all();
    }
    bool any_found = false;
    for (; *days != nullptr; ++days) {
        if (chosen == nullptr || chosen->number == (*days)->number) {
            answers.add_embedded(*all.find(static_cast<uint64_t>((*days)->number)), **days);
            any_found = true;
        }
    }
    return any_found ? answers.print_all()
                     : refuse("that day was not built in (see AOC21_DAYS); give it a FILE");
}

} // namespace

int run_program(int argc, const char* const* argv, const embedded_day* const* days) try {
    const arguments asked{argc, argv};
    if (!asked.mistake.empty()) {
        return refuse(asked.mistake);
    }
    if (asked.help || asked.version) {
        return print(asked.help ? usage : message::of("aoc21 ", version, '\n').view())
                   ? 0
                   : wrong_usage;
    }
    return answer_days(asked, days);
} catch (const std::bad_alloc&) {
    print_error("aoc21: out of memory\n");
    return static_cast<int>(error_kind::limit);
}

int check_input(int argc, const char* const* argv) {
    const runner* const day =
        argc == 5 ? runners().find(whole_number(argv[1]).value_or(0)) : nullptr;
    if (day == nullptr) {
        print_error("usage: aoc21-check-input DAY FILE NAME BUDGET\n");
        return wrong_usage;
    }
    const input_file file{argv[2]};
    error failure = file.failure;
    // What is too large for the compiler to parse is left for the program to judge.
    if (!failure &&
        file.bytes.size() * work_per_byte <= whole_number(argv[4]).value_or(default_budget)) {
        failure = day->read(file.bytes);
    }
    if (failure) {
        print_error(diagnosis(failure, argv[3], file.bytes, *day));
    }
    return static_cast<int>(failure.kind);
}

} // namespace aoc21::detail
