// A unit of its own, which keeps the macros of <windows.h> away from the days.
#include <aoc21/cli/platform.hpp>

#ifdef _WIN32

#ifndef WIN32_LEAN_AND_MEAN // so that this is the same in a project that defines it
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>
// The next ones need it first.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <string>
#include <vector>

namespace aoc21::detail::platform {
namespace {

HANDLE handle_of(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

/// The console's code page outlives the process, so it is put back, also after Ctrl+C.
struct utf8_console {
    static inline const UINT before = GetConsoleOutputCP();

    utf8_console() {
        SetConsoleCtrlHandler(put_back, TRUE);
        SetConsoleOutputCP(CP_UTF8);
    }
    ~utf8_console() { SetConsoleOutputCP(before); }

    static BOOL WINAPI put_back(DWORD /*event*/) {
        SetConsoleOutputCP(before);
        return FALSE; // the process still ends
    }
};

} // namespace

const char* const* start(const char* const* /*argv*/, int& argc) {
    static const utf8_console console;
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    if (!is_terminal(stdin)) { // a keyboard needs Ctrl+Z to end the input
        _setmode(_fileno(stdin), _O_BINARY);
    }

    static std::vector<std::string> texts;
    static std::vector<const char*> arguments;
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    texts.reserve(static_cast<std::size_t>(argc));
    for (int index = 0; index < argc; ++index) {
        const auto convert = [&](char* out, int room) {
            return WideCharToMultiByte(CP_UTF8, 0, wide[index], -1, out, room, nullptr, nullptr);
        };
        const int size = convert(nullptr, 0);
        convert(texts.emplace_back(static_cast<std::size_t>(size), '\0').data(), size);
        arguments.push_back(texts.back().c_str());
    }
    LocalFree(wide);
    return arguments.data();
}

std::FILE* open_for_reading(const char* path) {
    const int size = MultiByteToWideChar(CP_UTF8, 0, path, -1, nullptr, 0);
    std::wstring wide(static_cast<std::size_t>(size), L'\0');
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.data(), size);
    return _wfopen(wide.c_str(), L"rb");
}

bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0 &&
           (stream == stdin ||
            SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0);
}

unsigned terminal_width() {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    return GetConsoleScreenBufferInfo(handle_of(stdout), &screen) != 0
               ? static_cast<unsigned>(screen.srWindow.Right - screen.srWindow.Left + 1)
               : 0;
}

} // namespace aoc21::detail::platform

#else

#include <sys/ioctl.h>
#include <unistd.h>

namespace aoc21::detail::platform {

const char* const* start(const char* const* argv, int& /*argc*/) {
    return argv;
}

std::FILE* open_for_reading(const char* path) {
    return std::fopen(path, "rb");
}

bool is_terminal(std::FILE* stream) {
    // Not fileno(), which Cygwin hides when the compiler's extensions are off.
    const int output = stream == stdout ? STDOUT_FILENO : STDERR_FILENO;
    return isatty(stream == stdin ? STDIN_FILENO : output) == 1;
}

unsigned terminal_width() {
    winsize window{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 ? window.ws_col : 0;
}

} // namespace aoc21::detail::platform

#endif
