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

  void add(std::string_view text) {
    add(text.size());
    for (uint64_t word = 0; !text.empty(); word = 0) {
      text.remove_prefix(text.copy(reinterpret_cast<char*>(&word), sizeof word));
      add(word);
    }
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

// Each pass puts the hashes of some keys into a table, and looks for those of all later keys in it.
template <class K, class V> class RepeatedKeySearch {
public:
  using Entries = Range<std::pair<K, V>>;

  static bool finds_one(const Entries& entries) { return !is_ascending(entries) && finds_by_hash(entries); }

private:
  static constexpr size_t slots_on_stack = 4096, most_without_heap = 65536;
  // With the hash in the table, they make 192 bits. Comparing hashes takes linear time also for keys that hold maps.
  static constexpr uint64_t confirming_hashes = 2;

  using Slot = uint64_t;  // a hash, which is odd; 0 if the slot is free

  // As a std::map sends them.
  static bool is_ascending([[maybe_unused]] const Entries& entries) {
    if constexpr (std::is_class_v<K> && !std::is_same_v<K, std::string_view>) {
      return false;
    } else {
      const auto is_out_of_order = [](const auto& a, const auto& b) { return !(a.first < b.first); };
      return std::adjacent_find(entries.begin(), entries.end(), is_out_of_order) == entries.end();
    }
  }

  static ZD_NOINLINE bool finds_by_hash(const Entries& entries) {
    Slot on_stack[slots_on_stack];
    const size_t count = entries.size();
    // The passes take a time that grows with the square of the count, which a sender must not be able to use.
    const std::unique_ptr<Slot[]> on_heap(count > most_without_heap ? new (std::nothrow) Slot[2 * count] : nullptr);
    const size_t slot_count = on_heap ? 2 * count : std::min(2 * count, slots_on_stack), taken = slot_count / 2;
    RepeatedKeySearch search(on_heap ? on_heap.get() : on_stack, slot_count);
    for (Entries rest = entries; !search.pass(rest); rest = after(rest, taken))
      if (rest.size() <= taken) return false;
    return true;
  }

  static Entries after(const Entries& entries, size_t count) {
    auto cursor = entries.cursor();
    cursor.skip(count);
    return {cursor, entries.size() - count};
  }

  RepeatedKeySearch(Slot* slots, size_t slot_count) : slots_(slots), slot_count_(slot_count) {}

  // An address is a seed that the sender does not know, so it cannot choose keys that collide.
  uint64_t hash_of(const K& key, uint64_t variant) const {
    const uint64_t seed = reinterpret_cast<uintptr_t>(slots_) * (2 * variant + 1);
    return uint64_t{KeyHasher::of(key, seed)} << 32 | KeyHasher::of(key, ~seed) | 1;
  }

  bool is_same(const K& a, const K& b) const {
    for (uint64_t variant = 0; variant <= confirming_hashes; ++variant)
      if (hash_of(a, variant) != hash_of(b, variant)) return false;
    return true;
  }

  bool is_twice_in(const Entries& entries, const K& key) const {
    return std::count_if(entries.begin(), entries.end(), [&](const auto& entry) { return is_same(entry.first, key); }) >
           1;
  }

  bool pass(const Entries& entries) {
    std::fill_n(slots_, slot_count_, Slot{});
    size_t stored = 0;
    for (const auto& entry : entries) {
      const Slot hash = hash_of(entry.first, 0);
      auto at = static_cast<size_t>((hash >> 32) * slot_count_ >> 32);
      for (; slots_[at] != 0; at = at + 1 == slot_count_ ? 0 : at + 1)
        if (slots_[at] == hash && is_twice_in(entries, entry.first)) return true;
      if (stored++ < slot_count_ / 2) slots_[at] = hash;
    }
    return false;
  }

  Slot* slots_;
  size_t slot_count_;
};

}  // namespace zerodds::view

#endif
