// judge LIBRARY FILE...: solves each file with the library's solver, under the standard checks.
// A file's line is "ANSWER ANSWER PROVED PROVED REFUTED", cut short where its process ended.
#include "solver.hpp"

#include <aoc21/engine/run_time.hpp>

#include <csignal>
#include <cstdio>
#include <dlfcn.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

namespace aoc21::mutation {
namespace {

decltype(&run_solver) loaded_solver = nullptr;

/// SIGPROF ends the process after so much CPU time.
void allow(int milliseconds) {
    const itimerval limit{{}, {milliseconds / 1000, milliseconds % 1000 * 1000L}};
    setitimer(ITIMER_PROF, &limit, nullptr);
}

struct mutant_solver {
    mutation::solution solution;

    progress advance(const puzzle& given, work_meter& /*work*/) {
        if (!loaded_solver(given, solution)) {
            return progress::stuck("");
        }
        std::printf("%s %s", solution.answers[0].text().data(), solution.answers[1].text().data());
        static_cast<void>(std::fflush(stdout));
        allow(5000);
        return progress::done();
    }
};

struct mutant_day : day {
    template <storage S>
    using solver = std::conditional_t<S == storage::growing, mutant_solver, day::solver<S>>;
};

void judge(const char* path) {
    constexpr rlimit memory{rlim_t{1} << 30U, rlim_t{1} << 30U};
    constexpr rlimit no_core{};
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_CORE, &no_core);
    allow(1000);

    static char text[1U << 20U];
    std::FILE* const file = std::fopen(path, "rb");
    if (file == nullptr) {
        return;
    }
    const std::size_t size = std::fread(text, 1, sizeof text, file);
    static_cast<void>(std::fclose(file));

    const result outcome = solve<mutant_day>({text, size});
    if (outcome || outcome.error.kind == error_kind::failed_check) {
        std::printf(" %d %d %d", int{outcome.proved[0]}, int{outcome.proved[1]}, int{!outcome});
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

    // A process for each file, so that a crash hides no other file's answer. One hang is enough.
    int status = 0;
    for (int file = 2; file < argc && (!WIFSIGNALED(status) || WTERMSIG(status) != SIGPROF);
         ++file) {
        if (fork() == 0) {
            judge(argv[file]);
            return 0;
        }
        wait(&status);
        std::puts("");
        static_cast<void>(std::fflush(stdout));
    }
}
