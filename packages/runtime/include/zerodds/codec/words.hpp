// Many numbers of one size, for a General stream. The size is an argument, so that each function is compiled once.
#ifndef ZERODDS_CODEC_WORDS_HPP
#define ZERODDS_CODEC_WORDS_HPP

#include <zerodds/codec/stream.hpp>

namespace zerodds::codec {

template <class W> ZD_INLINE void copy_reversed(uint8_t* to, In from, size_t count) {
  for (W word; count > 0; --count, to += sizeof word, from += sizeof word) {
    memcpy(&word, from, sizeof word);
    word = reversed(word);
    memcpy(to, &word, sizeof word);
  }
}

ZD_NOINLINE inline void copy_words(void* to, const void* from, size_t size, size_t count, bool swap) {
  if (!swap || size == 1) memcpy(to, from, size * count);
  else if (size == 2) copy_reversed<uint16_t>(static_cast<uint8_t*>(to), static_cast<In>(from), count);
  else if (size == 4) copy_reversed<uint32_t>(static_cast<uint8_t*>(to), static_cast<In>(from), count);
  else copy_reversed<uint64_t>(static_cast<uint8_t*>(to), static_cast<In>(from), count);
}

template <class S> ZD_NOINLINE Out write_words(S& s, Out out, Out end, const void* first, size_t size, size_t count) {
  out = reserve(s, out, end, alignment_of(size, s.xcdr2), uint64_t{size} * count);
  if (!s.counting) copy_words(bytes_at(out), first, size, count, s.swap);
  return out + size * count;
}

template <class S> ZD_NOINLINE In read_words(S& s, In in, In end, void* first, size_t size, size_t count) {
  in = require(s, in, end, alignment_of(size, s.xcdr2), uint64_t{size} * count);
  copy_words(first, in, size, count, s.swap);
  return in + size * count;
}

}  // namespace zerodds::codec

#endif
