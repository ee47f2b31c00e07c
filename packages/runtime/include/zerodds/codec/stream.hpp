// The state of one call of the codec, and how bytes are reached.
#ifndef ZERODDS_CODEC_STREAM_HPP
#define ZERODDS_CODEC_STREAM_HPP
//
// Every wire rule is a template over one of two kinds of stream:
// - A Fast stream has its version and the host's byte order built in. Space is claimed once for each run of values
//   with a static layout. Its reader takes only what our own writer would write, and gives up on anything else.
// - A General stream takes every choice at run time and checks each value. It reads what the Fast one gave up on:
//   other versions of the type, other vendors' headers, and bad input, for which it throws.

#include <string.h>
#include <type_traits>

#include <zerodds/codec/fault.hpp>
#include <zerodds/wire/encoding.hpp>

#ifndef ZD_MAX_DEPTH
#define ZD_MAX_DEPTH 256
#endif

namespace zerodds::codec {

// An integer, so that counting the size is writing from address 0 without stores.
using Out = uintptr_t;
// Null once a Fast reader has given up.
using In = const uint8_t*;

struct Stream {
  uintptr_t start = 0;
  uintptr_t origin = 0;  // alignment counts from here
  int depth = 0;
  size_t size = 0;       // of what is read
  uint64_t charged = 0;  // memory that a reader has spent on values much larger than their bytes
};

// What is the same in both versions is compiled once, for this.
template <bool Counting = false> struct AnyFast : Stream {
  using Shared = AnyFast;
  static constexpr bool fast = true;
  static constexpr Part part = Part::Whole;
  static constexpr bool swap = false, counting = Counting, fast_dds = false;
};

template <int Version, bool Counting = false> struct Fast : AnyFast<Counting> {
  static constexpr int version = Version;
  static constexpr bool xcdr2 = Version == 2;
};

template <Part Which> struct General : Stream {
  using Shared = General;
  static constexpr bool fast = false;
  static constexpr int version = 0;
  static constexpr Part part = Which;
  bool xcdr2 = true, swap = false, counting = false, fast_dds = false;

  bool open_ended = false;  // the next struct is the whole XCDR1 body, which may end early
  bool bare_maps = false;   // maps are as Fast DDS writes them
  int attempts = 0;         // enclosing @try_construct(USE_DEFAULT) values
  bool attempt_failed = false;
  const void* defaulted = nullptr;  // the last value that an attempt gave up on
  // Set by a value that has another form. After a failure, it reads the whole body again and says whether that worked.
  bool (*second_try)(In (*reader)(General&, In, In, void*), General fresh, void* sample) = nullptr;
};

// How a value begins on the wire. Its `head` has a static layout once the start is aligned.
struct Shape {
  size_t align;
  size_t head;
  bool fixed;  // the head is all of it
};

constexpr size_t aligned(size_t offset, size_t align) { return (offset + align - 1) & ~(align - 1); }
constexpr size_t alignment_of(size_t size, bool xcdr2) { return size < 8 ? size : xcdr2 ? 4 : 8; }

template <size_t Size> struct WordOf;
template <> struct WordOf<1> { using Type = uint8_t; };
template <> struct WordOf<2> { using Type = uint16_t; };
template <> struct WordOf<4> { using Type = uint32_t; };
template <> struct WordOf<8> { using Type = uint64_t; };
template <size_t Size> using Word = typename WordOf<Size>::Type;

ZD_INLINE uint8_t reversed(uint8_t word) { return word; }
#ifdef __GNUC__
ZD_INLINE uint16_t reversed(uint16_t word) { return __builtin_bswap16(word); }
ZD_INLINE uint32_t reversed(uint32_t word) { return __builtin_bswap32(word); }
ZD_INLINE uint64_t reversed(uint64_t word) { return __builtin_bswap64(word); }
#else
template <class W> W reversed(W word) {
  W result = 0;
  for (size_t i = 0; i < sizeof word; ++i, word >>= 8) result = static_cast<W>(result << 8 | (word & 0xFF));
  return result;
}
#endif

ZD_INLINE uint8_t* bytes_at(Out out) { return reinterpret_cast<uint8_t*>(out); }
ZD_INLINE size_t padding(const Stream& s, uintptr_t at, size_t align) { return (s.origin - at) & (align - 1); }
ZD_INLINE size_t padding(const Stream& s, In in, size_t align) {
  return padding(s, reinterpret_cast<uintptr_t>(in), align);
}
ZD_INLINE size_t left(In in, In end) { return static_cast<size_t>(end - in); }

// Writing.

[[noreturn]] ZD_INLINE void refuse(const Stream& s, Out out, const char* cause) { raise(cause, out - s.start); }
[[noreturn]] ZD_COLD inline void overflow(const Stream& s, Out end) { raise(Fault::buffer_full, end - s.start); }

// Makes sure of the padding and of `size` more bytes, and gives the padding.
template <class S> ZD_INLINE size_t claim(S& s, Out out, Out end, size_t align, uint64_t size) {
  const size_t pad = padding(s, out, align);
  if (!s.counting && ZD_UNLIKELY(pad + size > end - out)) overflow(s, end);
  return pad;
}

// Aligns, with zeros, and makes sure of `size` more bytes, which are at least `Align`.
template <size_t Align, class S> ZD_INLINE Out reserve(S& s, Out out, Out end, uint64_t size) {
  const size_t pad = claim(s, out, end, Align, size);
  if constexpr (Align > 1)
    if (!s.counting) memset(bytes_at(out), 0, Align);
  return out + pad;
}

// The same for an alignment that is known only at run time.
template <class S> ZD_INLINE Out reserve(S& s, Out out, Out end, size_t align, uint64_t size) {
  const size_t pad = claim(s, out, end, align, size);
  if (s.counting) return out + pad;
  if (align == 4) memset(bytes_at(out), 0, 4);
  else if (align == 8) memset(bytes_at(out), 0, 8);
  else if (align == 2) *bytes_at(out) = 0;
  return out + pad;
}

// Padding inside a run.
template <class S> ZD_INLINE Out zeros(S& s, Out out, size_t size) {
  if (!s.counting) memset(bytes_at(out), 0, size);
  return out + size;
}

// Bytes whose space was claimed before.
template <class S> ZD_INLINE Out put_bytes(S& s, Out out, const void* bytes, size_t size) {
  if (!s.counting) memcpy(bytes_at(out), bytes, size);
  return out + size;
}

template <class S, class W> ZD_INLINE void store(S& s, Out out, W word) {
  if (s.counting) return;
  if (s.swap) word = reversed(word);
  memcpy(bytes_at(out), &word, sizeof word);
}

template <class S, class W> ZD_NOINLINE Out put_checked(S& s, Out out, Out end, W word) {
  out = reserve(s, out, end, alignment_of(sizeof word, s.xcdr2), sizeof word);
  store(s, out, word);
  return out + sizeof word;
}

// One unsigned word. On a Fast stream its space was claimed before.
template <class S, class W> ZD_INLINE Out put(S& s, Out out, [[maybe_unused]] Out end, W word) {
  if constexpr (!S::fast) return put_checked(s, out, end, word);
  store(s, out, word);
  return out + sizeof word;
}

// Fills in the length word that stands just before `body`. No buffer is too long for one.
template <class S> ZD_INLINE Out close_length(S& s, Out body, Out out) {
  store(s, body - 4, static_cast<uint32_t>(out - body));
  return out;
}

// Reading.

[[noreturn]] ZD_COLD inline void raise_at(const Stream& s, In in, const char* cause) {
  raise(cause, reinterpret_cast<uintptr_t>(in) - s.start);
}

template <class S>
ZD_INLINE In fail([[maybe_unused]] S& s, [[maybe_unused]] In in, [[maybe_unused]] const char* cause) {
  if constexpr (S::fast) return nullptr;
  else raise_at(s, in, cause);
}

// For a well-formed value that this type cannot hold, from which @try_construct may recover.
template <class S> ZD_INLINE In reject(S& s, In in, const char* cause) {
  if constexpr (!S::fast) {
    s.attempt_failed = true;
    if (s.attempts > 0) return in;
  }
  return fail(s, in, cause);
}

// Aligns, and makes sure of `size` more bytes.
template <class S> ZD_INLINE In require(S& s, In in, In end, size_t align, uint64_t size) {
  const size_t pad = padding(s, in, align);
  return ZD_UNLIKELY(pad + size > left(in, end)) ? fail(s, in, Fault::truncated) : in + pad;
}

template <class W, class S> ZD_INLINE W load(S& s, In in) {
  W word;
  memcpy(&word, in, sizeof word);
  return s.swap ? reversed(word) : word;
}

template <size_t Size, class S> ZD_NOINLINE In require_word(S& s, In in, In end) {
  return require(s, in, end, alignment_of(Size, s.xcdr2), Size);
}

// One unsigned word. On a Fast stream its bytes were claimed before.
template <class W, class S> ZD_INLINE W take(S& s, In& in, [[maybe_unused]] In end) {
  if constexpr (!S::fast) in = require_word<sizeof(W)>(s, in, end);
  in += sizeof(W);
  return load<W>(s, in - sizeof(W));
}

// Bytes that were claimed before.
ZD_INLINE In take_bytes(In in, void* bytes, size_t size) {
  memcpy(bytes, in, size);
  return in + size;
}

// Memory may be this many times the bytes that ask for it, beside a fixed allowance.
inline constexpr size_t memory_factor = 512, memory_allowance = 1 << 20;

// What a value of `size` bytes is charged, if it has at least `least` bytes on the wire.
constexpr size_t charge_for(size_t size, size_t least) { return size > memory_factor * least ? size : 0; }

ZD_INLINE bool afford(Stream& s, size_t charge, size_t count = 1) {
  if (charge == 0) return true;
  s.charged += uint64_t{charge} * count;
  return s.charged <= memory_allowance + uint64_t{s.size} * memory_factor;
}

// The DHEADER of XCDR2, around a body.

template <class S> ZD_INLINE In open_body(S& s, In& in, In end) {
  const uint32_t size = take<uint32_t>(s, in, end);
  return ZD_UNLIKELY(size > left(in, end)) ? fail(s, in - 4, Fault::bad_length) : in + size;
}

}  // namespace zerodds::codec

#endif
