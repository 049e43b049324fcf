#pragma once

#include <aoc21/core/error.hpp>

#include <exception>
#include <new>
#include <string>
#include <string_view>

namespace aoc21::detail {

/// Returns what `action` does, or if memory runs out what `instead` does. Without exceptions, that
/// ends the program.
template <class Action, class Instead>
auto unless_out_of_memory(const Action& action, [[maybe_unused]] const Instead& instead) {
#ifdef __cpp_exceptions
    try {
        return action();
    } catch (const std::bad_alloc&) {
        return instead();
    }
#else
    return action();
#endif
}

/// Calls `action`. What it throws is returned as bad input, unless memory has run out.
template <class Action>
error bad_input_thrown_by(const Action& action) {
#ifdef __cpp_exceptions
    const auto bad_input = [](std::string_view cause) {
        return error{error_kind::bad_input, {}, message::of(cause)};
    };
    try {
        action();
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& thrown) {
        return bad_input(thrown.what());
    } catch (const char* thrown) {
        return bad_input(thrown);
    } catch (const std::string& thrown) {
        return bad_input(thrown);
    } catch (const std::string_view& thrown) {
        return bad_input(thrown);
    } catch (const message& thrown) {
        return bad_input(thrown.view());
    } catch (...) {
        return bad_input("the day threw an exception that has no text");
    }
#else
    action();
#endif
    return {};
}

} // namespace aoc21::detail
