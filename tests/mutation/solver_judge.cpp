// solver_judge LIBRARY FILE...: solves each file with the library's solver, under the standard
// checks.
#include "each_file.hpp"
#include "solver.hpp"

#include <aoc21/engine.hpp>

#include <dlfcn.h>

namespace aoc21::mutation {
namespace {

decltype(&run_solver) loaded_solver = nullptr;

struct mutant_solver {
    mutation::solution solution;

    progress step(const puzzle& given, work_meter& /*work*/) {
        if (!loaded_solver(given, solution)) {
            return progress::stuck("");
        }
        print_answers(solution.answers[0], solution.answers[1]);
        allow(5000);
        return progress::done();
    }
};

struct mutant_day : day {
    template <storage S>
    using solver = std::conditional_t<S == storage::growing, mutant_solver, day::solver<S>>;
};

void judge(std::string_view text) {
    if (const result outcome = solve<mutant_day>(text); has_a_verdict(outcome)) {
        print_verdict(outcome);
    }
}

} // namespace
} // namespace aoc21::mutation

int main(int argc, char** argv) {
    using namespace aoc21::mutation;
    void* const library = argc > 1 ? dlopen(argv[1], RTLD_NOW) : nullptr;
    if (library == nullptr) {
        static_cast<void>(std::fputs("the solver's library cannot be loaded\n", stderr));
        return 1;
    }
    loaded_solver = reinterpret_cast<decltype(&run_solver)>(dlsym(library, "run_solver"));
    judge_each({argv + 2, argv + argc}, judge);
}
