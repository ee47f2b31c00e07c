// Numbers, characters, booleans, enums, bitmasks and bitsets on the wire.
#ifndef ZERODDS_CODEC_SCALARS_HPP
#define ZERODDS_CODEC_SCALARS_HPP

#include <zerodds/access.hpp>
#include <zerodds/codec/descriptor.hpp>

namespace zerodds::codec {

template <size_t Size> struct Scalar : Descriptor {
  static constexpr size_t scalar_size = Size;
  template <int Version> static constexpr Shape shape{alignment_of(Size, Version == 2), Size, true};
  template <class S> static constexpr uint32_t length_code(const S&) {
    return Size == 16 ? 4 : Size == 8 ? 3 : Size / 2;
  }
  template <class T> static void reset(T& value) { zerodds::start(value = T()); }
};

// Bits that mean nothing to the codec.
template <size_t Size> struct Bits : Scalar<Size> {
  static constexpr bool starts_as_zeros = true;
  template <int Version, class T> static constexpr bool plain = true;

  template <class S, class T> static ZD_INLINE Out write(S& s, Out out, Out end, const T& value) {
    Word<Size> word;
    memcpy(&word, &value, Size);
    return put(s, out, end, word);
  }

  template <class S, class T> static ZD_INLINE In read(S& s, In in, In end, T& value) {
    const Word<Size> word = take<Word<Size>>(s, in, end);
    memcpy(static_cast<void*>(&value), &word, Size);
    return in;
  }
};

template <size_t Size> struct RawBytes { uint8_t bytes[Size]; };
template <size_t Size> struct Number : Bits<Size> { static constexpr size_t primitive_size = Size; };
template <size_t Size> struct Bitmask : Bits<Size> {};

// To a General stream, all numbers of one size are alike.
template <size_t Size, class T> struct ByAddress<Number<Size>, T> : ByAddress<Bits<Size>, RawBytes<Size>> {};

struct Boolean : Scalar<1> {
  static constexpr size_t primitive_size = 1;
  static constexpr bool starts_as_zeros = true;

  template <class S> static ZD_INLINE Out write(S& s, Out out, Out end, bool value) {
    return put(s, out, end, static_cast<uint8_t>(value));
  }

  template <class S> static ZD_INLINE In read(S& s, In in, In end, bool& value) {
    const uint8_t byte = take<uint8_t>(s, in, end);
    if (ZD_UNLIKELY(byte > 1)) return fail(s, in - 1, Fault::bad_boolean);
    value = byte;
    return in;
  }
};

struct WideChar : Scalar<2> {
  static constexpr size_t primitive_size = 2;
  template <int Version, class T> static constexpr bool plain = sizeof(T) == 2;

  template <class S, class T> static ZD_INLINE Out write(S& s, Out out, Out end, T value) {
    if (ZD_UNLIKELY(static_cast<uint32_t>(value) != static_cast<uint16_t>(value)))
      refuse(s, out, Fault::wide_character);
    return put(s, out, end, static_cast<uint16_t>(value));
  }

  template <class S, class T> static ZD_INLINE In read(S& s, In in, In end, T& value) {
    value = static_cast<T>(take<uint16_t>(s, in, end));
    return in;
  }
};

template <class Native> struct Enum : Scalar<sizeof(Native)> {
  using Holder = std::underlying_type_t<Native>;

  template <class S, class T> static ZD_INLINE Out write(S& s, Out out, Out end, T value) {
    if (!s.counting && ZD_UNLIKELY(!Description<Native>::literal(static_cast<int>(value))))
      refuse(s, out, Fault::unknown_enum);
    return put(s, out, end, static_cast<Word<sizeof(Native)>>(value));
  }

  template <class S, class T> static ZD_INLINE In read(S& s, In in, In end, T& value) {
    const Holder number = static_cast<Holder>(take<Word<sizeof(Native)>>(s, in, end));
    if (ZD_UNLIKELY(!Description<Native>::literal(number))) return reject(s, in, Fault::unknown_enum);
    value = static_cast<T>(number);
    return in;
  }
};

// Generated for each struct, union and bitset, under the name of its native type.
template <class Native> struct Layout;

// `Layout::fields` assigns to each bit-field what `visit(field, position, width)` gives.
template <class Native, size_t Size> struct Bitset : Scalar<Size> {
  template <class S> static Out write(S& s, Out out, Out end, Native value) {
    uint64_t bits = 0;
    Layout<Native>::fields(
        [&](auto field, int position, int width) {
          bits |= (static_cast<uint64_t>(field) & mask(width)) << position;
          return field;
        },
        value);
    return put(s, out, end, static_cast<Word<Size>>(bits));
  }

  template <class S> static In read(S& s, In in, In end, Native& value) {
    const uint64_t bits = take<Word<Size>>(s, in, end);
    Layout<Native>::fields([&](auto field, int position,
                               int width) { return static_cast<decltype(field)>(bits >> position & mask(width)); },
                           value);
    return in;
  }

private:
  static constexpr uint64_t mask(int width) { return ~uint64_t{0} >> (64 - width); }
};

template <size_t Size> struct Decimal : Descriptor {
  template <int Version> static constexpr Shape shape{1, Size, true};

  template <class S, class T> static Out write(S& s, Out out, Out end, const T& value) {
    for (uint8_t byte : value.bytes()) out = put(s, out, end, byte);
    return out;
  }

  template <class S, class T> static In read(S& s, In in, In end, T& value) {
    typename T::Bytes bytes;
    for (uint8_t& byte : bytes) byte = take<uint8_t>(s, in, end);
    return value.set_bytes(bytes) ? in : fail(s, in - Size, Fault::bad_decimal);
  }
};

}  // namespace zerodds::codec

#endif
