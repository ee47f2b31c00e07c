// Strings on the wire.
#ifndef ZERODDS_CODEC_STRINGS_HPP
#define ZERODDS_CODEC_STRINGS_HPP

#include <zerodds/codec/descriptor.hpp>

namespace zerodds::codec {

// What a reader does with a string, sequence or map that is over its bound.
enum Excess { discard, trim };

inline constexpr size_t short_size = 64;

// For 1 to `short_size` bytes, a few overlapping moves beat a call of memcpy.
ZD_INLINE void copy_short(void* target, const void* source, size_t size) {
  auto* to = static_cast<uint8_t*>(target);
  auto* from = static_cast<const uint8_t*>(source);
  if (size >= 16) {
    if (size > 32) {
      memcpy(to + 16, from + 16, 16);
      memcpy(to + size - 32, from + size - 32, 16);
    }
    memcpy(to, from, 16);
    memcpy(to + size - 16, from + size - 16, 16);
  } else if (size >= 8) {
    memcpy(to, from, 8);
    memcpy(to + size - 8, from + size - 8, 8);
  } else if (size >= 4) {
    memcpy(to, from, 4);
    memcpy(to + size - 4, from + size - 4, 4);
  } else {
    to[0] = from[0];
    to[size / 2] = from[size / 2];
    to[size - 1] = from[size - 1];
  }
}

struct Text : Descriptor {
  template <int Version> static constexpr Shape shape{4, 4, false};
  template <class S> static constexpr uint32_t length_code(const S&) { return 5; }
  template <class T> static void reset(T& text) { *Access<T>::overwrite(text, 0) = 0; }
};

template <class S, class T> ZD_NOINLINE Out write_any_string(S& s, Out out, Out end, const T& text, uint32_t bound) {
  const size_t size = Access<T>::size(text) + 1;
  if (ZD_UNLIKELY(size - 1 > bound)) refuse(s, out, Fault::over_bound);
  out = reserve<1>(s, put(s, out, end, static_cast<uint32_t>(size)), end, size);
  return put_bytes(s, out, Access<T>::data(text), size);
}

template <class S, class T>
ZD_NOINLINE In fill_any_string(S& s, In in, size_t length, T& text, uint32_t bound, Excess over) {
  const In after = in + length + 1;
  if (ZD_UNLIKELY(length > bound)) {
    if (S::fast || over == discard) return reject(s, after, Fault::over_bound);
    // A trimmed string does not end inside a UTF-8 character.
    for (length = bound; length > 0 && length + 3 > bound && (in[length] & 0xC0) == 0x80;) --length;
  }
  Access<T>::assign(text, reinterpret_cast<const char*>(in), length);
  return after;
}

// Most strings are short. On a Fast stream these two call nothing for such a string, and so need no stack frame.

template <class T> ZD_NOINLINE Out write_string(AnyFast<>& s, Out out, Out end, const T& text, uint32_t bound) {
  const size_t length = Access<T>::size_at_hand(text);
  const char* characters = Access<T>::data_at_hand(text);
  if (ZD_UNLIKELY(length >= short_size || length > bound || length + 5 > end - out))
    return write_any_string(s, out, end, text, bound);
  store(s, out, static_cast<uint32_t>(length + 1));
  copy_short(bytes_at(out + 4), characters, length + 1);
  return out + 5 + length;
}

template <class S, class T> ZD_NOINLINE In read_string(S& s, In in, In end, T& text, uint32_t bound, Excess over) {
  const uint32_t size = take<uint32_t>(s, in, end);
  const size_t length = size - size_t{1};
  if (ZD_UNLIKELY(length >= left(in, end))) return fail(s, in - 4, size ? Fault::bad_length : Fault::no_terminator);
  if (ZD_UNLIKELY(in[length] != 0)) return fail(s, in + length, Fault::no_terminator);
  char* characters =
      S::fast && length < short_size && length <= bound ? Access<T>::overwrite_at_hand(text, length) : nullptr;
  if (ZD_UNLIKELY(!characters)) return fill_any_string(s, in, length, text, bound, over);
  copy_short(characters, in, size);
  return in + size;
}

template <uint32_t Bound = 0, Excess Over = discard> struct String : Text {
  static constexpr uint32_t longest = Bound ? Bound : UINT32_MAX;

  template <class S, class T> static ZD_INLINE Out write(S& s, Out out, Out end, const T& text) {
    if constexpr (!S::fast) return write_any_string(s, out, end, text, longest);
    else if constexpr (S::counting) return out + 5 + Access<T>::size(text);
    else return write_string(s, out, end, text, longest);
  }

  template <class S, class T> static ZD_INLINE In read(S& s, In in, In end, T& text) {
    return read_string<If<S::fast, AnyFast<>, S>>(s, in, end, text, longest, Over);
  }
};

}  // namespace zerodds::codec

#endif
