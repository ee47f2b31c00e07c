// The arithmetic behind CORBA::Fixed, digit by digit, as on paper.
#ifndef ZERODDS_CLASSIC_DIGITS_HPP
#define ZERODDS_CLASSIC_DIGITS_HPP

#include <stdio.h>
#include <string.h>

#include <zerodds/access.hpp>
#include <zerodds/usage_error.hpp>

namespace zerodds {
namespace classic {

// A number with 31 digits after the point, and 32 before it: one more than a value has, for a carry.
struct Digits {
  static const int most = 31;

  uint8_t values[2 * most + 1];
  bool negative;  // never for zero

  // The digit that counts 10 to this power.
  uint8_t& at(int power) { return values[power + most]; }
  int at(int power) const { return values[power + most]; }

  ZD_NORETURN static void throw_overflow() { throw_usage_error("fixed: too many digits before the point"); }

  // Text such as "-12.50", or "12.5d" as in IDL.
  static Digits parse(const char* text) {
    const char* const all = "0123456789";
    const char* whole = text + (*text == '-' || *text == '+');
    const size_t whole_size = strspn(whole, all);
    const char* fraction = whole + whole_size + (whole[whole_size] == '.');
    const size_t fraction_size = strspn(fraction, all);
    const char* end = fraction + fraction_size;
    if (whole_size + fraction_size == 0 || end[*end == 'd' || *end == 'D'])
      throw_usage_error("fixed: not a decimal number");
    Digits number = Digits();
    number.write(whole, whole_size, static_cast<int64_t>(whole_size) - 1);
    number.write(fraction, fraction_size, -1);
    return number.with_sign(*text == '-');
  }

  template <class Integer> static Digits of(Integer integer) {
    const bool negative = static_cast<long double>(integer) < 0;
    uint64_t rest = negative ? 0 - static_cast<uint64_t>(integer) : static_cast<uint64_t>(integer);
    Digits number = Digits();
    for (int power = 0; rest; rest /= 10) number.at(power++) = static_cast<uint8_t>(rest % 10);
    return number.with_sign(negative);
  }

  // Only the digits that the type is sure of count, so that 0.29 does not become 0.28999….
  static Digits of(float real) { return of(real, 6); }
  static Digits of(double real) { return of(real, 15); }
  static Digits of(long double real) { return of(real, sizeof real > sizeof(double) ? 18 : 15); }

  static Digits of(long double real, int count) {
    char text[48];
    snprintf(text, sizeof text, "%+.*Le", count - 1, real);
    const char* exponent = strchr(text, 'e');
    int power = 0;
    if (!exponent || sscanf(exponent + 1, "%d", &power) != 1) throw_usage_error("fixed: not a finite number");
    Digits number = Digits();
    number.write(text + 1, 1, power);
    number.write(exponent - (count - 1), static_cast<size_t>(count - 1), power - 1);
    return number.with_sign(real < 0);
  }

  int whole_count() const {
    int count = most + 1;
    while (count > 0 && at(count - 1) == 0) --count;
    return count;
  }

  int scale() const {
    int count = most;
    while (count > 0 && at(-count) == 0) --count;
    return count;
  }

  bool is_zero() const { return whole_count() == 0 && scale() == 0; }
  Digits negated() const { return with_sign(!negative); }

  Digits with_sign(bool is_negative) const {
    Digits number = *this;
    number.negative = is_negative && !is_zero();
    return number;
  }

  Digits cut(int scale) const {
    Digits number = *this;
    for (int power = -most; power < -scale; ++power) number.at(power) = 0;
    return number.with_sign(negative);
  }

  int compare(const Digits& other) const {
    if (negative != other.negative) return negative ? -1 : 1;
    return negative ? other.compare_size(*this) : compare_size(other);
  }

  Digits plus(const Digits& other) const {
    if (compare_size(other) < 0) return other.plus(*this);
    Digits sum = *this;
    sum.add_size(other, negative == other.negative ? 1 : -1);
    return sum.with_sign(negative);
  }

  Digits times(const Digits& other) const {
    Digits product = Digits();
    int carry = 0;
    for (int power = -2 * most; power <= 2 * most; ++power, carry /= 10) {
      for (int own = -most; own <= most; ++own)
        if (power - own >= -most && power - own <= most) carry += at(own) * other.at(power - own);
      product.put(power, carry % 10);
    }
    return product.with_sign(negative != other.negative);
  }

  // Long division of the digits, followed by as many zeros as the quotient has places after the point.
  Digits divided_by(const Digits& divisor) const {
    if (divisor.is_zero()) throw_usage_error("fixed: division by zero");
    Digits quotient = Digits(), rest = Digits();
    for (int power = most; power >= -2 * most; --power) {
      memmove(rest.values + 1, rest.values, sizeof values - 1);
      rest.values[0] = static_cast<uint8_t>(power >= -most ? at(power) : 0);
      int digit = 0;
      for (; rest.compare_size(divisor) >= 0; ++digit) rest.add_size(divisor, -1);
      quotient.put(power + most, digit);
    }
    return quotient.with_sign(negative != divisor.negative);
  }

  int64_t to_integer() const {
    const uint64_t limit = (static_cast<uint64_t>(1) << 63) - !negative;
    uint64_t size = 0;
    for (int power = 18; power >= 0; --power) size = size * 10 + static_cast<uint64_t>(at(power));
    if (whole_count() > 19 || size > limit) throw_overflow();
    return static_cast<int64_t>(negative ? 0 - size : size);
  }

  long double to_real() const {
    const int last = -scale();
    long double number = 0, divisor = 1;
    for (int power = most; power >= last; --power) number = number * 10 + at(power);
    for (int power = last; power < 0; ++power) divisor *= 10;
    return (negative ? -number : number) / divisor;
  }

private:
  void put(int64_t power, int digit) {
    if (power >= most && digit) throw_overflow();
    if (power >= -most && power < most) at(static_cast<int>(power)) = static_cast<uint8_t>(digit);
  }

  void write(const char* text, size_t size, int64_t first_power) {
    for (size_t i = 0; i < size; ++i) put(first_power--, text[i] - '0');
  }

  // These two ignore the signs.

  int compare_size(const Digits& other) const {
    int power = most;
    while (power > -most && at(power) == other.at(power)) --power;
    return at(power) - other.at(power);
  }

  void add_size(const Digits& other, int factor) {
    for (int power = -most, carry = 0; power <= most; ++power) {
      const int sum = at(power) + factor * other.at(power) + carry + 10;
      at(power) = static_cast<uint8_t>(sum % 10);
      carry = sum / 10 - 1;
    }
  }
};

}  // namespace classic
}  // namespace zerodds

#endif
