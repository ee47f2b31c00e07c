// Starting values, assignment and heap copies that work alike for arrays and for all else.
#ifndef ZERODDS_VALUE_HPP
#define ZERODDS_VALUE_HPP

#include <zerodds/access.hpp>

namespace zerodds {

template <class T> void assign(T& target, const T& source) { target = source; }

template <class T, size_t N> void assign(T (&target)[N], const T (&source)[N]) {
  for (size_t i = 0; i < N; ++i) zerodds::assign(target[i], source[i]);
}

// Assigns from a source that is about to go.
template <class T> void transfer(T& target, T& source) {
#if ZD_CPLUSPLUS >= 201103L
  target = static_cast<T&&>(source);
#else
  target = source;
#endif
}

template <class T, size_t N> void transfer(T (&target)[N], T (&source)[N]) {
  for (size_t i = 0; i < N; ++i) zerodds::transfer(target[i], source[i]);
}

// Takes a value-initialised object to its starting value: the two differ only for enums.
template <class T, class Kind = typename Access<T>::Kind> struct Start {
  static void apply(T&) {}
};

template <class T> struct Start<T, EnumKind> {
  static void apply(T& value) { value = static_cast<T>(Description<T>::initial()); }
};

template <class T> struct Start<T, ArrayKind> {
  static void apply(T& array) {
    for (size_t i = 0; i < Access<T>::size(array); ++i) Start<typename Access<T>::Element>::apply(array[i]);
  }
};

// Whether T is a plain struct, which has no constructor to give it its defaults.
template <class T, class = void> struct NeedsStart { static const bool value = false; };
template <class T> struct NeedsStart<T, typename T::_zd_plain> { static const bool value = true; };

template <class T> void start(T& value) { Start<T>::apply(value); }

template <class T> struct Heap {
  static T* create() { return new T(); }
  static void destroy(T* value) { delete value; }
};

template <class T, size_t N> struct Heap<T[N]> {
  typedef T Array[N];
  static Array* create() { return new Array[1](); }
  static void destroy(Array* value) { delete[] value; }
};

template <class T> T* create() {
  T* value = Heap<T>::create();
  zerodds::start(*value);
  return value;
}

// The starting value of T. It is never destroyed, so that destructors may use it at exit.
template <class T> const T& pristine() {
  static const T* const value = zerodds::create<T>();
  return *value;
}

// Gives the classic strings in a value their bound, as the room that a writable pointer must have.
template <class T, class = void> struct Room {
  static void make(T&, uint32_t) {}
};

template <class T> struct Room<T, typename T::_zd_has_room> {
  static void make(T& value, uint32_t characters) { value._zd_make_room(characters); }
};

template <class T, size_t N> struct Room<T[N]> {
  static void make(T (&array)[N], uint32_t characters) {
    for (size_t i = 0; i < N; ++i) Room<T>::make(array[i], characters);
  }
};

template <class T> void make_room(T& value, uint32_t characters) { Room<T>::make(value, characters); }

}  // namespace zerodds

#endif
