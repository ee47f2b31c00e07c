// Sequences of primitive numbers, which share their code whatever the type.
#ifndef ZERODDS_CODEC_NUMBER_SEQUENCES_HPP
#define ZERODDS_CODEC_NUMBER_SEQUENCES_HPP

#include <zerodds/codec/collections.hpp>
#include <zerodds/codec/strings.hpp>

namespace zerodds::codec {

// Gives a list `count` numbers from their bytes.
using FillFunction = void (*)(void* list, In bytes, size_t count, bool swap);

template <class T> void fill_list(void* address, In bytes, size_t count, bool swap) {
  using Element = typename Access<T>::Element;
  T& list = *static_cast<T*>(address);
  if (sizeof(Element) == 1 || !swap) return Access<T>::copy_bytes(list, bytes, count);
  Access<T>::resize(list, count);
  copy_swapped(const_cast<Element*>(Access<T>::data(list)), bytes, sizeof(Element) * count, sizeof(Element));
}

// After their count, only numbers of 8 bytes can need padding.
ZD_INLINE size_t padding_after_count(const Stream& s, uintptr_t position, size_t word, size_t count) {
  return word > length_size && !s.xcdr2 && count > 0 ? padding_at(s, position, word) : 0;
}

ZD_NOINLINE inline Out put_words(Out out, const void* first, size_t size, size_t word, bool swap) {
  if (size > 0) copy_words(bytes_at(out), first, size, word, swap);
  return out + size;
}

ZD_INLINE Out write_numbers(Counter& s, Out out, Out, const void*, size_t count, size_t word) {
  out += padding_at(s, out, length_size) + length_size;
  return out + padding_after_count(s, out, word, count) + word * count;
}

ZD_NOINLINE inline Out write_numbers(Encoder& s, Out out, Out end, const void* first, size_t count, size_t word) {
  const Out counted = out + padding_at(s, out, length_size) + length_size;
  const Out start = counted + padding_after_count(s, counted, word, count);
  const size_t size = word * count;
  if (ZD_UNLIKELY(start - out + size > end - out)) return fail(s, end, Fault::buffer_full);
  const bool swap = s.swap;
  zero_padding(out, length_size);
  zero_padding(start - length_size, length_size);
  store(s, counted - length_size, static_cast<uint32_t>(count));
  if (size - 1 >= short_size || swap) return put_words(start, first, size, word, swap);
  copy_short(bytes_at(start), first, size);
  return start + size;
}

// What reading needs to know of one type of list.
struct NumberList {
  FillFunction fill;
  CountLimits limits;
};

ZD_NOINLINE inline In read_any_numbers(Decoder& s, In in, In end, void* list, const NumberList& type) {
  const size_t word = type.limits.least_size;
  uint32_t count = 0;
  if (!take_count(s, in, end, false, {type.limits.bound, type.limits.excess, word, 0}, count)) return nullptr;
  const size_t padding = padding_after_count(s, address_of(in), word, count);
  if (ZD_UNLIKELY(padding + word * count > left(in, end))) return fail(s, in, Fault::truncated);
  type.fill(list, in + padding, type.limits.kept(count), s.swap);
  return in + padding + word * count;
}

// A list that is read again mostly keeps its length, `count`. If it is also short, this calls nothing.
ZD_NOINLINE inline In read_numbers(Decoder& s, In in, In end, void* list, const NumberList& type, void* first,
                                   size_t count) {
  const size_t word = type.limits.least_size, size = word * count;
  const size_t counted = padding_at(s, address_of(in), length_size) + length_size;
  const size_t start = counted + padding_after_count(s, address_of(in) + counted, word, count);
  if (size - 1 >= short_size || s.swap || start + size > left(in, end) || type.limits.kept(count) < count ||
      load<uint32_t>(host_order, in + counted - length_size) != count)
    return read_any_numbers(s, in, end, list, type);
  copy_short(first, in + start, size);
  return in + start + size;
}

}  // namespace zerodds::codec

#endif
