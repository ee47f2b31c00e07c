// A sample as one line of text: {id: 1, name: "a", list: [1, 2]}.
#ifndef ZERODDS_PRINT_HPP
#define ZERODDS_PRINT_HPP

#include <iosfwd>
#include <stdio.h>
#include <string.h>

#include <zerodds/unicode.hpp>

namespace zerodds {

template <class Sink> class Printer {
public:
  explicit Printer(Sink& sink) : sink_(sink), first_(true) {}

  template <class T> void print(const T& value) { print(value, typename Access<T>::Kind()); }

  template <class T> ZD_NOINLINE void operator()(const char* name, const T& value, const T&) {
    separate();
    write(name);
    write(": ");
    print(value);
  }

  template <class T> void operator()(AnyIndex, const char* name, const T& value, const T&) {
    (*this)(name, value, value);
  }

private:
  void write(const char* text) { sink_ << text; }

  void open(const char* bracket) {
    write(bracket);
    first_ = true;
  }

  void close(const char* bracket) {
    write(bracket);
    first_ = false;
  }

  void separate() {
    if (!first_) write(", ");
    first_ = false;
  }

  void scalar(bool value) { write(value ? "true" : "false"); }
  void scalar(char value) { quoted("'", &value, 1); }
  void scalar(wchar_t value) { quoted("'", &value, 1); }
  void scalar(float value) { real(value, 6, 9); }
  void scalar(double value) { real(value, 15, 17); }
  void scalar(long double value) { real(value, 18, 36); }

  template <class Integer> void scalar(Integer value) {
    const bool negative = static_cast<long double>(value) < 0;
    uint64_t rest = negative ? 0 - static_cast<uint64_t>(value) : static_cast<uint64_t>(value);
    char text[22] = "";
    char* digit = text + 21;
    do *--digit = static_cast<char>('0' + rest % 10);
    while (rest /= 10);
    if (negative) *--digit = '-';
    write(digit);
  }

  // Uses the fewest digits that read back as the same number.
  template <class Real> void real(Real value, int digits, int most) {
    char text[64];
    for (long double back = 0; digits <= most; ++digits) {
      snprintf(text, sizeof text, "%.*Lg", digits, static_cast<long double>(value));
      if (sscanf(text, "%Lg", &back) == 1 && static_cast<Real>(back) == value) break;
    }
    write(text);
  }

  template <class Char> void quoted(const char* quote, const Char* units, size_t size) {
    write(quote);
    for (size_t at = 0; at < size;) {
      const size_t from = at;
      const uint32_t point = unicode::next(units, size, at);
      char text[16] = "";
      if (point == unicode::invalid || point < 0x20u || point == 0x7Fu) {
        at = from + 1;
        const unsigned unit = static_cast<unsigned>(units[from]);
        snprintf(text, sizeof text, "\\x%02x", sizeof(Char) == 1 ? unit & 0xFFu : unit);
      } else {
        if (point == '\\' || point == static_cast<uint32_t>(*quote)) write("\\");
        unicode::encode(point, text);
      }
      write(text);
    }
    write(quote);
  }

  template <class T> void elements(const T& list) {
    open("[");
    for (size_t i = 0; i < Access<T>::size(list); ++i) {
      separate();
      print<typename Access<T>::Element>(list[i]);
    }
    close("]");
  }

  template <class T> void print(const T& value, ScalarKind) { scalar(value); }
  template <class T> void print(const T& text, TextKind) { quoted("\"", Access<T>::data(text), Access<T>::size(text)); }
  template <class T> void print(const T& array, ArrayKind) { elements(array); }
  template <class T> void print(const T& list, ListKind) { elements(list); }
  template <class T> void print(const T& number, DecimalKind) { write(number.to_string().c_str()); }

  template <class T> void print(const T& value, EnumKind) {
    if (const char* literal = Description<T>::literal(static_cast<int>(value))) write(literal);
    else scalar(static_cast<int>(value));
  }

  template <class T> void print(const T& holder, NullableKind) {
    if (Access<T>::get(holder)) print(*Access<T>::get(holder));
    else write("null");
  }

  template <class T> void print(const T& map, MapKind) {
    open("{");
    for (typename T::const_iterator entry = map.begin(); entry != map.end(); ++entry) {
      separate();
      print(entry->first);
      write(": ");
      print(entry->second);
    }
    close("}");
  }

  template <class T> void print(const T& sample, StructKind) {
    open("{");
    Access<T>::members(*this, sample, sample);
    close("}");
  }

  template <class T> void print(const T& sample, UnionKind) {
    open("{");
    (*this)("_d", sample.__d, sample.__d);
    Access<T>::branch(zerodds::selected_case(sample), *this, sample, sample);
    close("}");
  }

  Sink& sink_;
  bool first_;
};

namespace operators {

template <class Traits, class T>
typename IfType<typename T::_zd_native, std::basic_ostream<char, Traits>&>::Type operator<<(
    std::basic_ostream<char, Traits>& stream, const T& sample) {
  Printer<std::basic_ostream<char, Traits> >(stream).print(sample);
  return stream;
}

}  // namespace operators
}  // namespace zerodds

#endif
