// `long double` as IEEE binary128, whatever the host's own format.
#ifndef ZERODDS_CODEC_LONG_DOUBLE_HPP
#define ZERODDS_CODEC_LONG_DOUBLE_HPP

#include <float.h>
#include <limits>
#include <math.h>

#include <zerodds/codec/scalars.hpp>

namespace zerodds::codec {

struct LongDouble : Scalar<LongDouble, 16> {
  static constexpr bool is_primitive = true;

  template <class S> static bool encode(S& s, Out at, long double value) {
    const Halves halves = split(value);
    const bool high_first = host_is_big_endian != s.swap;
    store(s, at, high_first ? halves.high : halves.low);
    store(s, at + sizeof(uint64_t), high_first ? halves.low : halves.high);
    return true;
  }

  template <class S> static bool decode(S& s, In at, long double& value) {
    const uint64_t first = load<uint64_t>(s, at), second = load<uint64_t>(s, at + sizeof first);
    value = join(host_is_big_endian != s.swap ? Halves{first, second} : Halves{second, first});
    return true;
  }

private:
  struct Halves {
    uint64_t high, low;
  };
  static constexpr int bias = 16383, top_exponent = 0x7FFF, high_bits = 48;
  static constexpr uint64_t hidden_bit = uint64_t{1} << high_bits;

  static Halves split(long double value) {
    const uint64_t sign = uint64_t{copysignl(1, value) < 0} << 63;
    const long double magnitude = fabsl(value);
    if (!(magnitude <= LDBL_MAX))
      return {sign | top_exponent * hidden_bit | (magnitude > LDBL_MAX ? 0 : hidden_bit / 2), 0};
    if (magnitude == 0) return {sign, 0};
    int exponent = 0;
    frexpl(magnitude, &exponent);
    const int biased = exponent - 1 + bias > 1 ? exponent - 1 + bias : 1;
    const long double scaled = ldexpl(magnitude, high_bits + bias - biased);
    const uint64_t high = static_cast<uint64_t>(scaled);
    // Adding lets the hidden bit carry into the exponent, which leaves a subnormal number's at 0.
    return {sign | (static_cast<uint64_t>(biased - 1) * hidden_bit + high),
            static_cast<uint64_t>(ldexpl(scaled - static_cast<long double>(high), 64))};
  }

  static long double join(Halves halves) {
    const int biased = static_cast<int>(halves.high >> high_bits & top_exponent);
    const uint64_t high = halves.high & (hidden_bit - 1);
    const long double scaled = static_cast<long double>(biased ? high | hidden_bit : high) + ldexpl(halves.low, -64);
    long double magnitude = ldexpl(scaled, (biased ? biased : 1) - bias - high_bits);
    if (biased == top_exponent)
      magnitude = high || halves.low ? std::numeric_limits<long double>::quiet_NaN()
                                     : std::numeric_limits<long double>::infinity();
    return copysignl(magnitude, halves.high >> 63 ? -1 : 1);
  }
};

}  // namespace zerodds::codec

#endif
