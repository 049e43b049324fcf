// What both judges do: try each file in a process of its own, and print a line about it. The line
// is "ANSWER ANSWER PROVED PROVED REFUTED", cut short where the process ended.
#pragma once

#include <aoc21/engine/result.hpp>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string_view>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

namespace aoc21::mutation {

/// SIGPROF ends the process after so much CPU time.
inline void allow(int milliseconds) {
    const itimerval limit{{}, {milliseconds / 1000, milliseconds % 1000 * 1000L}};
    setitimer(ITIMER_PROF, &limit, nullptr);
}

inline void print_answers(const answer& part1, const answer& part2) {
    std::printf("%s %s", part1.text().data(), part2.text().data());
    static_cast<void>(std::fflush(stdout));
}

inline bool has_a_verdict(const result& outcome) {
    return outcome || outcome.error.kind == error_kind::failed_check;
}

inline void print_verdict(const result& outcome) {
    std::printf(" %d %d %d", int{outcome.proved[0]}, int{outcome.proved[1]}, int{!outcome});
}

inline void judge_file(const char* path, void (&judge)(std::string_view text)) {
    constexpr rlimit memory{rlim_t{1} << 30U, rlim_t{1} << 30U};
    constexpr rlimit no_core{};
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_CORE, &no_core);
    allow(2000);

    static char text[1U << 20U];
    if (std::FILE* const file = std::fopen(path, "rb")) {
        const std::size_t size = std::fread(text, 1, sizeof text, file);
        static_cast<void>(std::fclose(file));
        judge({text, size});
    }
    static_cast<void>(std::fflush(stdout));
}

/// A crash hides no other file's answer. One hang is enough: the later files get empty lines.
inline void judge_each(std::span<char*> paths, void (&judge)(std::string_view text)) {
    int status = 0;
    for (const char* const path : paths) {
        if (!WIFSIGNALED(status) || WTERMSIG(status) != SIGPROF) {
            if (fork() == 0) {
                judge_file(path, judge);
                std::exit(0); // which also writes the counts for gcov
            }
            wait(&status);
        }
        std::puts("");
        static_cast<void>(std::fflush(stdout));
    }
}

} // namespace aoc21::mutation
