// Finds a key that a map has twice, without building the map.
#ifndef ZERODDS_VIEW_MAP_KEYS_HPP
#define ZERODDS_VIEW_MAP_KEYS_HPP

#include <algorithm>
#include <memory>

#include <zerodds/hash.hpp>
#include <zerodds/view/optionals.hpp>

namespace zerodds::view {

template <class K, class V> class Map;

// Keys that a native map takes for the same have one hash, whatever the seed.
class KeyHasher {
public:
  template <class T> static uint32_t of(const T& key, uint64_t seed) {
    KeyHasher hasher(seed);
    hasher.add(key);
    return hasher.hasher_.result();
  }

  template <class T> void operator()(const char*, const T& value, const T&) { add(value); }
  template <int I, class T> void operator()(Index<I>, const char*, const T& value, const T&) { add(value); }

private:
  explicit KeyHasher(uint64_t seed) : hasher_(seed), seed_(seed) {}

  template <class T> void add(const T& value) { add(value, typename Access<T>::Kind()); }

  template <class K, class V> void add(const std::pair<K, V>& entry) {
    add(entry.first);
    add(entry.second);
  }

  // A sum, since the order of entries does not count.
  template <class K, class V> void add(const Map<K, V>& map) {
    uint64_t sum = 0;
    for (const auto& entry : map) sum += of(entry, seed_);
    add(sum);
  }

  template <class T> void add(const T& number, DecimalKind) { add(number.bytes()); }
  template <class T> void add(const T& sample, StructKind) { Access<T>::members(*this, sample, sample); }

  template <class T> void add(const T& sample, UnionKind) {
    add(sample.__d);
    Access<T>::branch(selected_case(sample), *this, sample, sample);
  }

  template <class T> void add(const T& holder, NullableKind) {
    add(holder.has_value());
    if (holder) add(*holder);
  }

  // A number, or a string or collection of any kind.
  template <class T, class Kind> void add(const T& value, Kind) {
    if constexpr (std::is_class_v<T>) {
      size_t count = 0;
      for (auto element = value.begin(); element != value.end(); ++element, ++count) add(*element);
      add(count);
    } else {
      hasher_.add(value);
    }
  }

  Hasher hasher_;
  uint64_t seed_;
};

// Each pass puts some of the keys into a table, and looks for all later keys in it.
template <class K, class V> class RepeatedKeySearch {
public:
  using Entries = ValueCursor<std::pair<K, V>>;

  static ZD_NOINLINE bool finds_one(const Entries& entries, size_t count) {
    Slot on_stack[slots_on_stack];
    // The passes take a time that grows with the square of the count, which a sender must not be able to use.
    const std::unique_ptr<Slot[]> on_heap(count > most_without_heap ? new (std::nothrow) Slot[2 * count] : nullptr);
    const size_t slot_count = on_heap ? 2 * count : std::min(2 * count, slots_on_stack);
    RepeatedKeySearch search(entries, on_heap ? on_heap.get() : on_stack, slot_count);
    for (Entries first = entries; !search.pass(first, count); count -= slot_count / 2) {
      if (count <= slot_count / 2) return false;
      first.skip(slot_count / 2);
    }
    return true;
  }

private:
  static constexpr size_t slots_on_stack = 4096, most_without_heap = 65536;
  // With the hash in the table, they make 160 bits. Comparing hashes takes linear time also for keys that hold maps.
  static constexpr uint64_t confirming_seeds = 4;

  struct Slot {
    uint32_t hash;
    uint32_t place;  // 1 + the offset of the entry; 0 in a free slot
  };

  RepeatedKeySearch(const Entries& entries, Slot* slots, size_t slot_count)
      : entries_(entries), slots_(slots), slot_count_(slot_count) {}

  // An address is a seed that the sender does not know, so it cannot choose keys that collide.
  uint32_t hash_of(const K& key, uint64_t variant) const {
    return KeyHasher::of(key, reinterpret_cast<uintptr_t>(slots_) * (2 * variant + 1));
  }

  bool is_key_at(uint32_t place, const K& key) const {
    Entries earlier = entries_;
    earlier.at += place - 1;
    const K other = view::element_at<std::pair<K, V>>(earlier, 0, 1).first;
    for (uint64_t variant = 1; variant <= confirming_seeds; ++variant)
      if (hash_of(key, variant) != hash_of(other, variant)) return false;
    return true;
  }

  bool pass(Entries rest, size_t count) {
    std::fill_n(slots_, slot_count_, Slot{});
    std::pair<K, V> entry{};
    for (size_t i = 0; i < count && rest.origin; ++i) {
      const auto place = static_cast<uint32_t>(rest.at - entries_.at + 1);
      rest.take(entry);
      const uint32_t hash = hash_of(entry.first, 0);
      auto at = static_cast<size_t>(uint64_t{hash} * slot_count_ >> 32);
      for (; slots_[at].place != 0; at = at + 1 == slot_count_ ? 0 : at + 1)
        if (slots_[at].hash == hash && is_key_at(slots_[at].place, entry.first)) return true;
      if (i < slot_count_ / 2) slots_[at] = {hash, place};
    }
    return false;
  }

  Entries entries_;
  Slot* slots_;
  size_t slot_count_;
};

}  // namespace zerodds::view

#endif
