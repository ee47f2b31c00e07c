// CORBA::Fixed: exact decimal arithmetic on up to 31 digits. What does not fit after the point is cut off.
#ifndef ZERODDS_CLASSIC_DECIMAL_HPP
#define ZERODDS_CLASSIC_DECIMAL_HPP

#include <string>

#include <zerodds/classic/digits.hpp>

namespace zerodds {
namespace classic {

template <class T, class Result = void> struct IfNumber {};
#define ZD_NUMBER(T) \
  template <class Result> struct IfNumber<T, Result> { typedef Result Type; }
ZD_NUMBER(short);
ZD_NUMBER(unsigned short);
ZD_NUMBER(int);
ZD_NUMBER(unsigned);
ZD_NUMBER(long);
ZD_NUMBER(unsigned long);
ZD_NUMBER(long long);
ZD_NUMBER(unsigned long long);
ZD_NUMBER(float);
ZD_NUMBER(double);
ZD_NUMBER(long double);
#undef ZD_NUMBER

class Decimal {
public:
  Decimal() : value_(), whole_limit_(), scale_limit_(), is_limited_() {}
  Decimal(const Decimal& other) : value_(other.value_), whole_limit_(), scale_limit_(), is_limited_() {}
  Decimal(const char* text) : value_(), whole_limit_(), scale_limit_(), is_limited_() { set(Digits::parse(text)); }

  Decimal(const std::string& text) : value_(), whole_limit_(), scale_limit_(), is_limited_() {
    set(Digits::parse(text.c_str()));
  }

  template <class T>
  Decimal(T number, typename IfNumber<T>::Type* = ZD_NULL) : value_(), whole_limit_(), scale_limit_(), is_limited_() {
    set(Digits::of(number));
  }

  // The target keeps its own digits and scale.
  Decimal& operator=(const Decimal& other) {
    set(other.value_);
    return *this;
  }

  Decimal& operator+=(const Decimal& other) { return set(value_.plus(other.value_)); }
  Decimal& operator-=(const Decimal& other) { return set(value_.plus(other.value_.negated())); }
  Decimal& operator*=(const Decimal& other) { return set(value_.times(other.value_)); }
  Decimal& operator/=(const Decimal& other) { return set(value_.divided_by(other.value_)); }
  Decimal& operator++() { return *this += 1; }
  Decimal& operator--() { return *this -= 1; }
  Decimal operator++(int) { return ++*this - Decimal(1); }
  Decimal operator--(int) { return --*this + Decimal(1); }
  Decimal operator+() const { return *this; }
  Decimal operator-() const { return Decimal().set(value_.negated()); }
  bool operator!() const { return value_.is_zero(); }

  friend Decimal operator+(const Decimal& a, const Decimal& b) { return Decimal(a) += b; }
  friend Decimal operator-(const Decimal& a, const Decimal& b) { return Decimal(a) -= b; }
  friend Decimal operator*(const Decimal& a, const Decimal& b) { return Decimal(a) *= b; }
  friend Decimal operator/(const Decimal& a, const Decimal& b) { return Decimal(a) /= b; }
  friend bool operator==(const Decimal& a, const Decimal& b) { return a.value_.compare(b.value_) == 0; }
  friend bool operator!=(const Decimal& a, const Decimal& b) { return a.value_.compare(b.value_) != 0; }
  friend bool operator<(const Decimal& a, const Decimal& b) { return a.value_.compare(b.value_) < 0; }
  friend bool operator>(const Decimal& a, const Decimal& b) { return a.value_.compare(b.value_) > 0; }
  friend bool operator<=(const Decimal& a, const Decimal& b) { return a.value_.compare(b.value_) <= 0; }
  friend bool operator>=(const Decimal& a, const Decimal& b) { return a.value_.compare(b.value_) >= 0; }

  // Of the value, without zeros at either end.
  uint16_t fixed_digits() const { return static_cast<uint16_t>(value_.whole_count() + value_.scale()); }
  uint16_t fixed_scale() const { return static_cast<uint16_t>(value_.scale()); }

  Decimal truncate(uint16_t scale) const { return Decimal().set(value_.cut(scale)); }

  // A half goes away from zero.
  Decimal round(uint16_t scale) const {
    if (scale >= Digits::most) return *this;
    Digits half = Digits();
    half.negative = value_.negative;
    half.at(-scale - 1) = 5;
    return Decimal().set(value_.plus(half).cut(scale));
  }

  operator int64_t() const { return value_.to_integer(); }
  operator long double() const { return value_.to_real(); }
  double to_double() const { return static_cast<double>(value_.to_real()); }

  std::string to_string() const {
    std::string text = value_.negative ? "-" : "";
    const int scale = is_limited_ ? scale_limit_ : value_.scale();
    for (int power = value_.whole_count() ? value_.whole_count() - 1 : 0; power >= -scale; --power) {
      if (power == -1) text += '.';
      text += static_cast<char>('0' + value_.at(power));
    }
    return text;
  }

protected:
  Decimal(int digits, int scale)
      : value_(),
        whole_limit_(static_cast<uint8_t>(digits - scale)),
        scale_limit_(static_cast<uint8_t>(scale)),
        is_limited_(true) {}

  const Digits& digits() const { return value_; }

  Decimal& set(const Digits& value) {
    const int whole = value.whole_count();
    if (whole > (is_limited_ ? whole_limit_ : Digits::most)) Digits::throw_overflow();
    value_ = value.cut(is_limited_ ? scale_limit_ : Digits::most - whole);
    return *this;
  }

private:
  Digits value_;
  uint8_t whole_limit_;
  uint8_t scale_limit_;
  bool is_limited_;
};

// Without these, `price * 2` could as well convert the price to a number.
#define ZD_WITH_NUMBER(Result, symbol)                                                           \
  template <class T> typename IfNumber<T, Result>::Type operator symbol(const Decimal& a, T b) { \
    return a symbol Decimal(b);                                                                  \
  }                                                                                              \
  template <class T> typename IfNumber<T, Result>::Type operator symbol(T a, const Decimal& b) { \
    return Decimal(a) symbol b;                                                                  \
  }
ZD_WITH_NUMBER(Decimal, +)
ZD_WITH_NUMBER(Decimal, -)
ZD_WITH_NUMBER(Decimal, *)
ZD_WITH_NUMBER(Decimal, /)
ZD_WITH_NUMBER(bool, ==)
ZD_WITH_NUMBER(bool, !=)
ZD_WITH_NUMBER(bool, <)
ZD_WITH_NUMBER(bool, >)
ZD_WITH_NUMBER(bool, <=)
ZD_WITH_NUMBER(bool, >=)
#undef ZD_WITH_NUMBER

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream, const Decimal& number) {
  return stream << number.to_string();
}

}  // namespace classic

namespace corba {
typedef classic::Decimal Fixed;
typedef Fixed& Fixed_out;
}  // namespace corba

}  // namespace zerodds

#endif
