// Hashes of map keys. Keys that compare equal hash alike.
#ifndef ZERODDS_HASH_HPP
#define ZERODDS_HASH_HPP

#include <float.h>
#include <string.h>

#include <zerodds/access.hpp>

namespace zerodds {

class Hasher {
public:
  explicit Hasher(uint64_t seed) : state_(seed) {}
  uint32_t result() const { return static_cast<uint32_t>(scrambled(state_) >> 32); }

  template <class T> void add(const T& value) { add(value, typename Access<T>::Kind()); }
  template <class T> void operator()(const char*, const T& value, const T&) { add(value); }
  template <class T> ZD_NOINLINE void operator()(AnyIndex, const char*, const T& value, const T&) { add(value); }

private:
  static uint64_t scrambled(uint64_t bits) { return (bits ^ bits >> 32) * 0x9E3779B97F4A7C15ull; }
  void mix(uint64_t bits) { state_ = scrambled(scrambled(state_) ^ bits); }

  template <class T> void scalar(T value) { mix(static_cast<uint64_t>(value)); }
  void scalar(float value) { scalar(static_cast<double>(value)); }

  void scalar(double value) { real(value, sizeof value); }
  // Of the x87 format, only ten bytes count.
  void scalar(long double value) { real(value, LDBL_MANT_DIG == 64 ? 10 : sizeof value); }

  // Zero has two forms, and NaN many.
  template <class T> void real(T value, size_t size) {
    if (value == 0 || value != value) mix(value == 0);
    else bytes(&value, size);
  }

  void bytes(const void* start, size_t size) {
    const unsigned char* next = static_cast<const unsigned char*>(start);
    uint64_t word = size;
    for (; size >= sizeof word; next += sizeof word, size -= sizeof word) {
      mix(word);
      memcpy(&word, next, sizeof word);
    }
    mix(word);
    for (word = 0; size > 0; --size) word = word << 8 | *next++;
    mix(word);
  }

  template <class T> void elements(const T& list) {
    mix(Access<T>::size(list));
    for (size_t i = 0; i < Access<T>::size(list); ++i) add<typename Access<T>::Element>(list[i]);
  }

  template <class T> void add(const T& value, ScalarKind) { scalar(value); }
  template <class T> void add(const T& value, EnumKind) { scalar(value); }
  template <class T> void add(const T& number, DecimalKind) { add(number.to_string()); }
  template <class T> void add(const T& array, ArrayKind) { elements(array); }
  template <class T> void add(const T& list, ListKind) { elements(list); }
  template <class T> void add(const T& sample, StructKind) { Access<T>::members(*this, sample, sample); }

  template <class T> void add(const T& text, TextKind) {
    bytes(Access<T>::data(text), Access<T>::size(text) * sizeof(typename Access<T>::Char));
  }

  // A sum, since the order of entries does not count.
  template <class T> void add(const T& map, MapKind) {
    uint64_t sum = 0;
    for (typename T::const_iterator entry = map.begin(); entry != map.end(); ++entry) {
      Hasher one(state_);
      one.add(entry->first);
      one.add(entry->second);
      sum += scrambled(scrambled(one.state_));
    }
    mix(sum);
  }

  template <class T> void add(const T& holder, NullableKind) {
    mix(Access<T>::get(holder) != ZD_NULL);
    if (Access<T>::get(holder)) add(*Access<T>::get(holder));
  }

  template <class T> void add(const T& sample, UnionKind) {
    add(sample.__d);
    Access<T>::branch(zerodds::selected_case(sample), *this, sample, sample);
  }

  uint64_t state_;
};

}  // namespace zerodds

#endif
