// The code that most sequences share. Such a sequence brings only a constant that describes its elements.
#ifndef ZERODDS_CODEC_SEQUENCE_LOOPS_HPP
#define ZERODDS_CODEC_SEQUENCE_LOOPS_HPP

#include <zerodds/codec/collections.hpp>

namespace zerodds::codec {

// Elements that are one block.
struct BlockElements {
  void* (*fill)(void* list, In bytes, size_t count);  // gives the first element
  size_t size, align;
  Limits limits;
};

// Elements that are each a call anyway.
template <class Code> struct CalledElements {
  Code code;
  void* (*resize)(void* list, size_t count);  // gives the first element
  size_t size;
  Shape shape;
  Limits limits;
};

template <class S>
ZD_NOINLINE Out write_sequence(S& s, Out out, Out end, bool delimited, const void* first, size_t count,
                               const BlockElements& each) {
  out = put_count(s, out, end, delimited, count, each.limits.bound);
  const Out body = out - 4;
  if (count > 0) {
    if constexpr (S::fast) {
      const size_t size = each.size * count;
      out = put_bytes(s, reserve(s, out, end, each.align, size), first, size);
    } else {
      out = write_words(s, out, end, first, each.size, count);
    }
  }
  return delimited ? close_length(s, body, out) : out;
}

template <class S>
ZD_NOINLINE Out write_sequence(S& s, Out out, Out end, bool delimited, const void* first, size_t count,
                               const CalledElements<Writer<S>>& each) {
  out = put_count(s, out, end, delimited, count, each.limits.bound);
  const Out body = out - 4;
  const Shape shape = each.shape;
  for (In element = static_cast<In>(first); count > 0; --count, element += each.size) {
    if constexpr (S::fast) out = reserve(s, out, end, shape.align, shape.head);
    out = each.code(s, out, end, element);
  }
  return delimited ? close_length(s, body, out) : out;
}

template <class S>
ZD_NOINLINE In read_sequence(S& s, In in, In end, bool delimited, void* list, const BlockElements& each) {
  uint32_t count = 0;
  if (ZD_UNLIKELY(!(in = open_collection(s, in, end, delimited, each.limits, count)))) return nullptr;
  size_t align = each.align;
  if constexpr (!S::fast) align = alignment_of(each.size, s.xcdr2);
  if (ZD_UNLIKELY(!(in = require(s, in, end, count > 0 ? align : 1, uint64_t{each.size} * count)))) return nullptr;
  const size_t kept = each.limits.kept(count);
  void* const first = each.fill(list, in, kept);
  if (s.swap && kept > 0) copy_words(first, in, each.size, kept, true);
  in += each.size * count;
  return delimited ? close_collection(s, in, end) : in;
}

template <class S>
ZD_NOINLINE In read_sequence(S& s, In in, In end, bool delimited, void* list, const CalledElements<Reader<S>>& each) {
  uint32_t count = 0;
  if (ZD_UNLIKELY(!(in = open_collection(s, in, end, delimited, each.limits, count)))) return nullptr;
  auto* element = static_cast<uint8_t*>(each.resize(list, count));
  const Shape shape = each.shape;
  for (size_t i = 0; i < count; ++i, element += each.size) {
    if (S::fast && ZD_UNLIKELY(!(in = require(s, in, end, shape.align, shape.head)))) return nullptr;
    if (ZD_UNLIKELY(!(in = each.code(s, in, end, element)))) return nullptr;
  }
  if (ZD_UNLIKELY(each.limits.kept(count) < count)) each.resize(list, each.limits.bound);
  return delimited ? close_collection(s, in, end) : in;
}

template <class T> struct ListAt {
  static void* fill(void* list, In bytes, size_t count) {
    Access<T>::copy_bytes(*static_cast<T*>(list), bytes, count);
    return const_cast<typename Access<T>::Element*>(Access<T>::data(*static_cast<T*>(list)));
  }

  static void* resize(void* list, size_t count) {
    Access<T>::resize(*static_cast<T*>(list), count);
    return const_cast<typename Access<T>::Element*>(Access<T>::data(*static_cast<T*>(list)));
  }
};

}  // namespace zerodds::codec

#endif
