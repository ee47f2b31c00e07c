// What a classic string can be assigned, and whether it copies or adopts that.
#ifndef ZERODDS_CLASSIC_TEXT_SOURCE_HPP
#define ZERODDS_CLASSIC_TEXT_SOURCE_HPP

#include <string.h>

#include <zerodds/access.hpp>

namespace zerodds {
namespace classic {

inline size_t length_of(const char* text) { return strlen(text); }

inline size_t length_of(const wchar_t* text) {
  size_t length = 0;
  while (text[length]) ++length;
  return length;
}

template <class C> C* duplicate_text(const C* text) {
  if (!text) return ZD_NULL;
  const size_t size = classic::length_of(text) + 1;
  return static_cast<C*>(memcpy(new C[size], text, size * sizeof(C)));
}

template <class C> struct SourceText {
  const C* text;  // may be null
  size_t length;  // not of an adopted buffer, which need not have a terminator yet
  bool adopted;
};

template <class C> SourceText<C> text_to_copy(const C* text) {
  const SourceText<C> source = {text, text ? classic::length_of(text) : 0, false};
  return source;
}

// What a string takes beside a `const C*`. Overloads alone could not tell an array from a pointer to adopt.
template <class T, class C> struct TextSource {};

template <class C> struct TextSource<C*, C> {
  typedef void Exists;
  static SourceText<C> of(C* text) {
    const SourceText<C> source = {text, 0, true};
    return source;
  }
};

template <class C, size_t N> struct TextSource<C[N], C> {
  typedef void Exists;
  static SourceText<C> of(const C* text) { return classic::text_to_copy(text); }
};

template <class C, class Traits, class Allocator, template <class, class, class> class StdString>
struct TextSource<StdString<C, Traits, Allocator>, C> {
  typedef void Exists;
  static SourceText<C> of(const StdString<C, Traits, Allocator>& text) {
    const SourceText<C> source = {text.c_str(), text.size(), false};
    return source;
  }
};

}  // namespace classic
}  // namespace zerodds

#endif
