// What goes with a classic string: operators, parameter types, and the string that knows its bound.
#ifndef ZERODDS_CLASSIC_STRING_HELPERS_HPP
#define ZERODDS_CLASSIC_STRING_HELPERS_HPP

#include <iosfwd>

#include <zerodds/cases.hpp>
#include <zerodds/classic/string.hpp>

namespace zerodds {
namespace classic {

template <class C, class T>
typename IfType<typename TextSource<T, C>::Exists, bool>::Type operator==(const BasicString<C>& a, const T& b) {
  return a._zd_equals(TextSource<T, C>::of(b));
}

template <class C, class T>
typename IfType<typename TextSource<T, C>::Exists, bool>::Type operator!=(const BasicString<C>& a, const T& b) {
  return !(a == b);
}

template <class C, class T>
typename IfType<typename TextSource<T, C>::Exists, bool>::Type operator==(const T& a, const BasicString<C>& b) {
  return b == a;
}

template <class C, class T>
typename IfType<typename TextSource<T, C>::Exists, bool>::Type operator!=(const T& a, const BasicString<C>& b) {
  return !(b == a);
}

// Without these, two strings would be ordered by their addresses, unlike with `<`.
template <class C> bool operator>(const BasicString<C>& a, const BasicString<C>& b) { return b < a; }
template <class C> bool operator<=(const BasicString<C>& a, const BasicString<C>& b) { return !(b < a); }
template <class C> bool operator>=(const BasicString<C>& a, const BasicString<C>& b) { return !(a < b); }

template <class C, class Traits>
std::basic_ostream<C, Traits>& operator<<(std::basic_ostream<C, Traits>& stream, const BasicString<C>& text) {
  return stream << Access<BasicString<C> >::data(text);
}

// CORBA::String_out. It makes its argument null, and frees what a String_var held.
template <class C> class StringOut {
public:
  StringOut(C*& text) : text_(text) { text_ = ZD_NULL; }
  StringOut(BasicString<C>& text) : text_(text.out()) {}
  StringOut(const StringOut& other) : text_(other.text_) {}

  StringOut& operator=(const StringOut& other) {
    text_ = other.text_;
    return *this;
  }

  StringOut& operator=(const C* copied) {
    text_ = classic::duplicate_text(copied);
    return *this;
  }

  template <class T> typename IfType<typename TextSource<T, C>::Exists, StringOut&>::Type operator=(const T& source) {
    const SourceText<C> given = TextSource<T, C>::of(source);
    text_ = given.adopted ? const_cast<C*>(given.text) : classic::duplicate_text(given.text);
    return *this;
  }

  operator C*&() { return text_; }
  C*& ptr() { return text_; }

private:
  // The mapping forbids it, as two owners would free one text.
  void operator=(const BasicString<C>&);

  C*& text_;
};

// The parameter of a union's setter, which takes all that a string can be assigned.
template <class C> struct StringArgument {
  StringArgument(const C* text) : source(classic::text_to_copy(text)) {}

  StringArgument(const BasicString<C>& text) : source() {
    source.text = text.in();
    source.length = text.length();
  }

  template <class T>
  StringArgument(const T& text, typename TextSource<T, C>::Exists* = ZD_NULL) : source(TextSource<T, C>::of(text)) {}

  SourceText<C> source;
};

template <class C> struct TextSource<StringArgument<C>, C> {
  typedef void Exists;
  static SourceText<C> of(const StringArgument<C>& argument) { return argument.source; }
};

// A string whose bound is above the default room, where a plain struct has no constructor to tell it so.
template <class C, uint32_t Bound> struct BoundedString : BasicString<C> {
  BoundedString() { this->_zd_make_room(Bound); }
  BoundedString(const C* text) : BasicString<C>(text) { this->_zd_make_room(Bound); }
  BoundedString(const BasicString<C>& text) : BasicString<C>(text) { this->_zd_make_room(Bound); }

  template <class T> BoundedString(const T& text, typename TextSource<T, C>::Exists* = ZD_NULL) : BasicString<C>(text) {
    this->_zd_make_room(Bound);
  }

  using BasicString<C>::operator=;
};

}  // namespace classic

template <class C, uint32_t Bound>
struct Access<classic::BoundedString<C, Bound> > : Access<classic::BasicString<C> > {};

// The string of a union's case, given what its getter returned. That of a classic union returns only the characters.
template <class Tag, class U, class Text> Text& case_string(U&, Text& text, int) { return text; }
template <class Tag, class U, class Text> const Text& case_string(U&, const Text& text, int) { return text; }

template <class Tag, class U, class C>
const classic::BasicString<C>& case_string(const U& sample, const C*, int number) {
  return UnionAccess::cases(sample).template get<Tag>(number);
}

template <class Tag, class U, class C> classic::BasicString<C>& case_string(U& sample, const C*, int number) {
  return UnionAccess::cases(sample).template get<Tag>(number);
}

}  // namespace zerodds

#endif
