// Wide strings on the wire.
#ifndef ZERODDS_CODEC_WIDE_STRINGS_HPP
#define ZERODDS_CODEC_WIDE_STRINGS_HPP

#include <zerodds/codec/strings.hpp>
#include <zerodds/unicode.hpp>

namespace zerodds::codec {

// A byte count, then UTF-16 without a terminator. The bound counts UTF-16 units.
template <uint32_t Bound = 0, Excess Over = discard> struct WideString : Text {
  template <class S, class T> static Out write(S& s, Out out, Out end, const T& text) {
    const auto* characters = Access<T>::data(text);
    const Out body = out = put(s, out, end, uint32_t{0});
    for (size_t at = 0, size = Access<T>::size(text); at < size;) {
      const uint32_t point = unicode::next(characters, size, at);
      if (ZD_UNLIKELY(point == unicode::invalid)) refuse(s, out, Fault::bad_unicode);
      uint16_t units[4];
      const unsigned count = unicode::encode(point, units);
      out = reserve<1>(s, out, end, count * 2);
      for (unsigned i = 0; i < count; ++i, out += 2) store(s, out, units[i]);
    }
    if (Bound && (out - body) / 2 > Bound) refuse(s, body, Fault::over_bound);
    return close_length(s, body, out);
  }

  template <class S, class T> static In read(S& s, In in, In end, T& text) {
    const In after = open_body(s, in, end);
    if (!after) return nullptr;
    if (left(in, after) % 2) return fail(s, in, Fault::bad_unicode);
    const Units<S> units{s, in};
    size_t count = left(in, after) / 2;
    if (Bound && count > Bound) {
      if (Over == discard) return reject(s, after, Fault::over_bound);
      count = (units[Bound] & 0xFC00) == 0xDC00 ? Bound - 1 : Bound;
    }
    return unicode::transcode(text, units, count) ? after : fail(s, in, Fault::bad_unicode);
  }

private:
  template <class S> struct Units {
    S& s;
    In first;
    uint16_t operator[](size_t i) const { return load<uint16_t>(s, first + i * 2); }
  };
};

}  // namespace zerodds::codec

#endif
