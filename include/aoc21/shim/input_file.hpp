#pragma once

#include <aoc21/engine/reader.hpp>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <string>
#include <sys/stat.h>
#include <utility>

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
        } else if (std::FILE* const file = std::fopen(path, "rb"); file != nullptr) {
            read(file);
            static_cast<void>(std::fclose(file)); // nothing was written, so nothing can be lost
        } else {
            fail();
        }
    }

private:
    void read(std::FILE* file) {
        struct stat status{};
        const bool sized = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode);
        if (sized && std::cmp_greater(status.st_size, largest_input)) {
            failure = input_too_large();
            return;
        }
        bytes.reserve(sized ? static_cast<size_t>(status.st_size) : 0);
        char block[size_t{1} << 16U];
        while (std::feof(file) == 0 && std::ferror(file) == 0) {
            const size_t count = std::fread(block, 1, sizeof block, file);
            if (bytes.size() + count > largest_input) {
                failure = input_too_large();
                return;
            }
            // Pages that are reserved but untouched are free; doubling would hold two copies.
            if (bytes.size() + count > bytes.capacity() && bytes.size() > largest_input / 16) {
                bytes.reserve(largest_input);
            }
            bytes.append(block, count);
        }
        if (std::ferror(file) != 0) {
            fail();
        }
    }

    void fail() {
        failure = {
            error_kind::bad_input, {}, message::of("cannot read it: ", std::strerror(errno))};
    }
};

} // namespace aoc21::detail
