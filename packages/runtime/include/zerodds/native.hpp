// All that native types need. It is C++17.
#ifndef ZERODDS_NATIVE_HPP
#define ZERODDS_NATIVE_HPP

#include <array>
#include <cstdint>
#include <string.h>
#include <string>
#include <utility>
#include <vector>

#include <zerodds/cases.hpp>
#include <zerodds/equal.hpp>
#include <zerodds/print.hpp>

namespace zerodds {
namespace wire {

// A type of its own, so that `octet` and `uint8` can be told apart.
struct Octet {
  std::uint8_t value;
  Octet() = default;
  constexpr Octet(std::uint8_t byte) : value(byte) {}
  constexpr operator std::uint8_t() const { return value; }
};

}  // namespace wire

template <class T, size_t N> struct Access<std::array<T, N>> {
  using Kind = ArrayKind;
  using Element = T;
  static size_t size(const std::array<T, N>&) { return N; }
};

template <class T> struct Access<std::vector<T>> {
  using Kind = ListKind;
  using Element = T;
  static size_t size(const std::vector<T>& list) { return list.size(); }
  static const T* data(const std::vector<T>& list) { return list.data(); }

  static void resize(std::vector<T>& list, size_t size) {
    if (size != list.size()) change_size(list, size);
  }

  static ZD_NOINLINE void change_size(std::vector<T>& list, size_t size) { list.resize(size); }

  // Makes it `size` elements that hold no pointers, from their bytes, which need not be aligned.
  static void copy_bytes(std::vector<T>& list, const void* bytes, size_t size) {
    if constexpr (alignof(T) == 1) {
      // Unlike `resize`, this does not first fill a new image or point cloud with zeros.
      list.assign(static_cast<const T*>(bytes), static_cast<const T*>(bytes) + size);
    } else {
      resize(list, size);
      if (size > 0) memcpy(static_cast<void*>(list.data()), bytes, size * sizeof(T));
    }
  }
};

// An optional member, which its struct owns.
template <class T> struct Access<T*> {
  using Kind = NullableKind;
  using Element = T;
  static const T* get(const T* holder) { return holder; }
  static T& renew(T*& holder) { return *(holder ? holder : holder = zerodds::create<T>()); }
  static void clear(T*& holder) { delete std::exchange(holder, nullptr); }
};

template <class T> T started() {
  T value{};
  zerodds::start(value);
  return value;
}

// The special members of a struct with optional members. None puts a member on the stack, as it may be larger than
// that, and each calls one function for each type of member, so that a wide struct stays quick to compile.
namespace owner {

template <class T> ZD_NOINLINE void release(T*& member) { Access<T*>::clear(member); }

template <class T> void copy_member(T& target, const T& source) { target = source; }

template <class T, size_t N> void copy_member(T (&target)[N], const T (&source)[N]) { zerodds::assign(target, source); }

template <class T> ZD_NOINLINE void copy_member(T*& target, T* const& source) {
  if (source) Access<T*>::renew(target) = *source;
  else owner::release(target);
}

template <class T> void move_member(T& target, T& source) { target = std::move(source); }

template <class T> ZD_NOINLINE void move_member(T*& target, T*& source) {
  delete std::exchange(target, std::exchange(source, nullptr));
}

struct Copier {
  template <class T> void operator()(const char*, T& target, const T& source) { owner::copy_member(target, source); }
};

struct Mover {
  template <class T> void operator()(const char*, T& target, T& source) { owner::move_member(target, source); }
};

template <class S> S& copy(S& target, const S& source) {
  Copier each;
  Access<S>::members(each, target, source);
  return target;
}

template <class S> S& move(S& target, S& source) {
  Mover each;
  if (&target != &source) Access<S>::members(each, target, source);
  return target;
}

// For a recursive struct, where `source` may be a part of `target`.

template <class S> S& copy_from_part(S& target, const S& source) {
  Temporary<S> kept;
  owner::copy(*kept, source);
  return owner::move(target, *kept);
}

template <class S> S& move_from_part(S& target, S& source) {
  Temporary<S> kept;
  owner::move(*kept, source);
  return owner::move(target, *kept);
}

}  // namespace owner
}  // namespace zerodds

#endif
