// The cases of a union's view, which share their memory.
#ifndef ZERODDS_VIEW_CASES_HPP
#define ZERODDS_VIEW_CASES_HPP

#include <new>

#include <zerodds/config.hpp>

namespace zerodds::view {

// Makes `place`, a member of a C++ union, the one that is held.
template <class T> T& hold(T& place, const T& value) { return *new (static_cast<void*>(&place)) T(value); }

template <class Cases, class T> T started_by(T& (Cases::*start)()) { return (Cases().*start)(); }

// What the getter of a case gives while the union holds none or another. `Start` gives that case its default.
template <auto Start> ZD_NOINLINE const auto& unset() {
  static const auto value = view::started_by(Start);
  return value;
}

}  // namespace zerodds::view

#endif
