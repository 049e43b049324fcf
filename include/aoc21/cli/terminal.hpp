#pragma once

#include <aoc21/cli/platform.hpp>
#include <aoc21/core/canvas.hpp>
#include <aoc21/text/utf8.hpp>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <string_view>

namespace aoc21::detail {

inline std::string_view environment(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

inline bool takes_escape_codes(std::FILE* stream) {
    return platform::is_terminal(stream) && environment("TERM") != "dumb";
}

/// As wide as the terminal, within reason, and in colour only on one.
inline canvas canvas_for_stdout() {
    const size_t width = platform::terminal_width();
    return {width == 0 ? 80 : std::clamp<size_t>(width, 40, 160),
            takes_escape_codes(stdout) && environment("NO_COLOR").empty()};
}

inline void print_error(std::string_view text) {
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr)); // nowhere left to report
}

/// False, after a message, if the text did not arrive: on a full disk, say.
[[nodiscard]] inline bool print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() &&
        std::fflush(stdout) == 0) {
        return true;
    }
    print_error(message::of("cannot write the output: ", std::strerror(errno), '\n').view());
    return false;
}

/// Shows on a terminal how a run gets on, from its first second until it is destroyed.
class progress_line {
public:
    progress_line(int day, uint64_t max_work) : day_{day}, max_work_{max_work} {}
    progress_line(const progress_line&) = delete;
    progress_line& operator=(const progress_line&) = delete;

    ~progress_line() {
        if (shown_) {
            print_error(erase_line);
        }
    }

    void update(std::string_view job, uint64_t work) {
        const double now = seconds();
        if (now >= next_update_ && takes_escape_codes(stderr)) {
            const uint128 percent = uint128{work} * 100 / max_work_;
            print_error(message::of(erase_line, "day ", day_, ": ", printable(job), ", ",
                                    work / 1'000'000, " million units of work (", percent,
                                    "% of the limit)")
                            .view());
            shown_ = true;
            next_update_ = now + 0.2;
        }
    }

private:
    static constexpr std::string_view erase_line = "\r\033[K";

    static double seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

    int day_;
    uint64_t max_work_;
    double next_update_ = seconds() + 1;
    bool shown_ = false;
};

} // namespace aoc21::detail
