// Numbers, characters, booleans, enums, bitmasks, bitsets and decimals on the wire.
#ifndef ZERODDS_CODEC_SCALARS_HPP
#define ZERODDS_CODEC_SCALARS_HPP

#include <zerodds/codec/descriptor.hpp>

namespace zerodds::codec {

// `Self` has `encode` and `decode`, for bytes that are aligned and known to be there. Each says whether it worked.
template <class Self, size_t Size> struct Scalar : Descriptor {
  static constexpr Family family = Family::other_scalar;
  static constexpr bool is_scalar = true;
  static constexpr size_t size = Size, least_size = Size;

  template <class T> static void reset(T& value) { zerodds::start(value = T()); }

  template <class S, class T> static ZD_INLINE Out write(S& s, Out out, Out end, const T& value) {
    if (!reserve(s, out, end, alignment_of(Size, s.xcdr2), Size)) return 0;
    return S::counts || Self::encode(s, out, value) ? out + Size : 0;
  }

  template <class S, class T> static ZD_INLINE In read(S& s, In in, In end, T& value) {
    return require(s, in, end, alignment_of(Size, s.xcdr2), Size) && Self::decode(s, in, value) ? in + Size : nullptr;
  }
};

// Bits that mean nothing to the codec.
template <size_t Size, bool Primitive = true> struct Number : Scalar<Number<Size, Primitive>, Size> {
  static constexpr Family family = Family::number;
  static constexpr bool is_primitive = Primitive;
  static constexpr Shape shape(bool xcdr2) { return block(Size, alignment_of(Size, xcdr2), Size); }

  template <class S, class T> static ZD_INLINE bool encode(S& s, Out at, const T& value) {
    Word<Size> word;
    memcpy(&word, &value, Size);
    store(s, at, word);
    return true;
  }

  template <class S, class T> static ZD_INLINE bool decode(S& s, In at, T& value) {
    const Word<Size> word = load<Word<Size>>(s, at);
    memcpy(static_cast<void*>(&value), &word, Size);
    return true;
  }
};

template <size_t Size> using Bitmask = Number<Size, false>;

struct Boolean : Scalar<Boolean, 1> {
  static constexpr bool is_primitive = true;

  // A member is reached as a byte, since a classic struct may be going through the code of its native twin.
  template <class S> static ZD_INLINE bool encode(S&, Out at, const bool& value) {
    *bytes_at(at) = *reinterpret_cast<In>(&value);
    return true;
  }

  template <class S> static ZD_INLINE bool decode(S&, In at, bool& value) {
    *reinterpret_cast<uint8_t*>(&value) = *at != 0;
    return true;
  }

  template <class S, class BitOfVector> static ZD_INLINE bool decode(S&, In at, BitOfVector value) {
    value = *at != 0;
    return true;
  }
};

template <class Native> struct Enum : Scalar<Enum<Native>, sizeof(Native)> {
  template <class S, class T> static ZD_INLINE bool encode(S& s, Out at, T value) {
    store(s, at, static_cast<Word<sizeof(Native)>>(value));
    return Description<Native>::literal(static_cast<int>(value)) || fail(s, at, Fault::unknown_enum);
  }

  template <class S, class T> static ZD_INLINE bool decode(S& s, In at, T& value) {
    const auto number = static_cast<std::underlying_type_t<Native>>(load<Word<sizeof(Native)>>(s, at));
    if (ZD_UNLIKELY(!Description<Native>::literal(number))) return recovers(s, at, Fault::unknown_enum);
    value = static_cast<T>(number);
    return true;
  }
};

// `Layout::fields` assigns to each bit-field what `visit(field, position, width)` gives.
template <class Native, size_t Size> struct Bitset : Scalar<Bitset<Native, Size>, Size> {
  template <class S, class T> static bool encode(S& s, Out at, T value) {
    uint64_t bits = 0;
    const auto gather = [&](auto field, int position, int width) {
      bits |= (static_cast<uint64_t>(field) & mask(width)) << position;
      return field;
    };
    Layout<Native>::fields(gather, value);
    store(s, at, static_cast<Word<Size>>(bits));
    return true;
  }

  template <class S, class T> static bool decode(S& s, In at, T& value) {
    const uint64_t bits = load<Word<Size>>(s, at);
    const auto extract = [&](auto field, int position, int width) {
      return static_cast<decltype(field)>(bits >> position & mask(width));
    };
    Layout<Native>::fields(extract, value);
    return true;
  }

private:
  static constexpr uint64_t mask(int width) { return ~uint64_t{0} >> (64 - width); }
};

// One UTF-16 unit, which Fast CDR 1 sends in 4 bytes.
struct WideChar : Descriptor {
  static constexpr bool is_primitive = true, is_scalar = true;
  static constexpr size_t least_size = 2;

  template <class T> static void reset(T& value) { value = 0; }

  template <class S, class T> static Out write(S& s, Out out, Out end, T value) {
    const auto unit = static_cast<uint32_t>(value);
    if (!S::counts && unit > UINT16_MAX) return fail(s, out, Fault::wide_character);
    return (has_four_bytes(s) ? put(s, out, end, unit) : put(s, out, end, static_cast<uint16_t>(unit))) ? out : 0;
  }

  template <class T> static In read(Decoder& s, In in, In end, T& value) {
    uint16_t narrow = 0;
    uint32_t wide = 0;
    if (!(has_four_bytes(s) ? take(s, in, end, wide) : take(s, in, end, narrow))) return nullptr;
    if (wide > UINT16_MAX) return fail(s, in - sizeof wide, Fault::wide_character);
    value = static_cast<T>(narrow | wide);
    return in;
  }

private:
  static bool has_four_bytes(const Stream& s) { return s.dialect == Dialect::FastCdr1 && !s.xcdr2; }
};

// A `fixed`, as `Size` bytes of packed digits.
template <size_t Size> struct Decimal : Descriptor {
  template <class T> static void reset(T& value) { value = T(); }

  template <class S, class T> static Out write(S& s, Out out, Out end, const T& value) {
    if (!reserve(s, out, end, 1, Size)) return 0;
    if (!S::counts) memcpy(bytes_at(out), &value.bytes()[0], Size);
    return out + Size;
  }

  template <class T> static In read(Decoder& s, In in, In end, T& value) {
    if (!require(s, in, end, 1, Size)) return nullptr;
    typename T::Bytes bytes;
    memcpy(&bytes[0], in, Size);
    return value.set_bytes(bytes) ? in + Size : fail(s, in, Fault::bad_decimal);
  }
};

}  // namespace zerodds::codec

#endif
