// The extended mapping of `fixed<Count, Scale>`.
#ifndef ZERODDS_CLASSIC_FIXED_HPP
#define ZERODDS_CLASSIC_FIXED_HPP

#include <zerodds/classic/decimal.hpp>

namespace zerodds {
namespace classic {

// A CORBA::Fixed that cuts each new value to its scale, and throws if that has too many digits before the point.
template <int Count, int Scale> class Fixed : public Decimal {
public:
  static const size_t byte_count = (Count + 2) / 2;

  // As CDR sends it: two digits to a byte, then a half byte for the sign.
  struct Bytes {
    uint8_t values[byte_count];
    uint8_t* begin() { return values; }
    uint8_t* end() { return values + byte_count; }
    const uint8_t* begin() const { return values; }
    const uint8_t* end() const { return values + byte_count; }
    uint8_t& operator[](size_t index) { return values[index]; }
    uint8_t operator[](size_t index) const { return values[index]; }
  };

  Fixed() : Decimal(Count, Scale) {}
  Fixed(const Fixed& other) : Decimal(Count, Scale) { *this = other; }
  Fixed(const Decimal& number) : Decimal(Count, Scale) { Decimal::operator=(number); }
  Fixed(const char* text) : Decimal(Count, Scale) { Decimal::operator=(text); }
  Fixed(const std::string& text) : Decimal(Count, Scale) { Decimal::operator=(text); }
  template <class T> Fixed(T number, typename IfNumber<T>::Type* = ZD_NULL) : Decimal(Count, Scale) {
    Decimal::operator=(number);
  }

  Fixed& operator=(const Fixed& other) {
    Decimal::operator=(other);
    return *this;
  }

  Bytes bytes() const {
    Bytes packed = Bytes();
    packed[byte_count - 1] = static_cast<uint8_t>(digits().negative ? minus_sign : plus_sign);
    for (int half = 1; half <= Count; ++half)
      packed[byte_of(half)] |= static_cast<uint8_t>(digits().at(half - 1 - Scale) << half % 2 * 4);
    return packed;
  }

  // False, with the number as it was, if the bytes are no decimal of this size.
  bool set_bytes(const Bytes& packed) {
    const int sign = packed[byte_count - 1] & 0xF;
    Digits number = Digits();
    for (int half = 1; half <= (Count | 1); ++half) {
      const int digit = packed[byte_of(half)] >> half % 2 * 4 & 0xF;
      if (digit > (half > Count ? 0 : 9)) return false;
      number.at(half - 1 - Scale) = static_cast<uint8_t>(digit);
    }
    if (sign != plus_sign && sign != minus_sign) return false;
    set(number.with_sign(sign == minus_sign));
    return true;
  }

private:
  enum { plus_sign = 0xC, minus_sign = 0xD };

  // Half bytes count from the end: 0 is the sign, 1 the last digit.
  static size_t byte_of(int half) { return byte_count - 1 - static_cast<size_t>(half / 2); }
};

}  // namespace classic

template <int Count, int Scale> struct Access<classic::Fixed<Count, Scale> > { typedef DecimalKind Kind; };

}  // namespace zerodds

#endif
