#pragma once

#include <aoc21/cli/platform.hpp>
#include <aoc21/text/reader.hpp>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <string>

namespace aoc21::detail {

/// The bytes of a file, or of standard input for "-". Never holds much more than the size limit.
struct input_file {
    std::string name;
    std::string bytes;
    error failure;

    explicit input_file(const char* path) : name{path} {
        if (name == "-") {
            name = "<stdin>";
            read(stdin);
        } else if (std::FILE* const file = platform::open_for_reading(path); file != nullptr) {
            read(file);
            static_cast<void>(std::fclose(file)); // nothing was written, so nothing can be lost
        } else {
            fail();
        }
    }

private:
    void read(std::FILE* file) {
        char block[size_t{1} << 16U];
        while (std::feof(file) == 0 && std::ferror(file) == 0) {
            const size_t count = std::fread(block, 1, sizeof block, file);
            const bool asks_size = bytes.empty() && count == sizeof block;
            const size_t known = bytes.size() + count + (asks_size ? bytes_left_in(file) : 0);
            if (known > largest_input) {
                failure = input_too_large();
                return;
            }
            // Pages that are reserved but untouched are free; doubling would hold two copies.
            if (known > bytes.capacity()) {
                bytes.reserve(bytes.size() > largest_input / 16 ? largest_input : known);
            }
            bytes.append(block, count);
        }
        if (std::ferror(file) != 0) {
            fail();
        }
    }

    /// Zero if that is not known, as for a pipe. On Windows, seeking in one is undefined.
    static size_t bytes_left_in(std::FILE* file) {
        const long here = std::ftell(file);
        if (here < 0 || file == stdin || std::fseek(file, 0, SEEK_END) != 0) {
            return 0;
        }
        const long end = std::ftell(file);
        return std::fseek(file, here, SEEK_SET) == 0 && end > here ? static_cast<size_t>(end - here)
                                                                   : 0;
    }

    void fail() {
        failure = {
            error_kind::bad_input, {}, message::of("cannot read it: ", std::strerror(errno))};
    }
};

} // namespace aoc21::detail
