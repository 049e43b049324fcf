#pragma once

namespace aoc21::detail {

/// A function object like `Function`, whose type an error prints without its template arguments.
/// Do not wrap it in another alias: GCC 12 then takes the type for a dependent one.
#ifdef __clang__
template <class Function>
using unnamed = Function; // Clang cuts long arguments short itself
#else
template <class Function>
using returned_by = decltype(Function{}());

template <class Function,
          class Lambda = decltype([]() -> returned_by<Function> { return Function{}(); })>
using unnamed = Lambda;
#endif

} // namespace aoc21::detail
