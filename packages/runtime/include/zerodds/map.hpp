// The mapping of `map<K, V>`, classic and native. It is C++03.
#ifndef ZERODDS_MAP_HPP
#define ZERODDS_MAP_HPP

#include <string>
#include <utility>

#include <zerodds/classic/sequence.hpp>
#include <zerodds/hash.hpp>

namespace zerodds {

// Entries lie side by side in insertion order, under a hash index. Inserting and erasing may move them.
// As a key, NaN equals NaN.
template <class K, class V> class Map {
public:
  typedef K key_type;
  typedef V mapped_type;

  // A pair that can also be assigned when its value is an array.
  struct value_type : std::pair<K, V> {
    value_type() {
      zerodds::start(this->first);
      zerodds::start(this->second);
    }
    value_type(const value_type& other) : std::pair<K, V>(other) {}

    value_type& operator=(const value_type& other) {
      this->first = other.first;
      zerodds::assign(this->second, other.second);
      return *this;
    }

#if ZD_CPLUSPLUS >= 201103L
    value_type& operator=(value_type&& other) {
      zerodds::transfer(this->first, other.first);
      zerodds::transfer(this->second, other.second);
      return *this;
    }
#endif
  };

  typedef value_type* iterator;
  typedef const value_type* const_iterator;

  Map() : entries_(), index_(), seed_() {}
  Map(const Map& other) : entries_(other.entries_), index_(other.index_), seed_(other.seed_) {}

  // `other` may lie in one of this map's values.
  Map& operator=(const Map& other) {
    Map copy(other);
    swap(copy);
    return *this;
  }

#if ZD_CPLUSPLUS >= 201103L
  Map(Map&&) = default;

  Map& operator=(Map&& other) noexcept {
    Map taken(static_cast<Map&&>(other));
    swap(taken);
    return *this;
  }
#endif

  size_t size() const { return entries_.length(); }
  bool empty() const { return size() == 0; }
  iterator begin() { return entries_.begin(); }
  iterator end() { return entries_.end(); }
  const_iterator begin() const { return entries_.begin(); }
  const_iterator end() const { return entries_.end(); }

  V* find_element(const K& key) { return const_cast<V*>(static_cast<const Map*>(this)->find_element(key)); }

  const V* find_element(const K& key) const {
    const uint32_t position = empty() ? 0 : index_[slot_of(key)];
    return position ? &entries_[position - 1].second : ZD_NULL;
  }

  // The value of `key`, which is added if it is new.
  V& operator[](const K& key) {
    if (V* value = find_element(key)) return *value;
    // `key` may lie in this map, and move when it grows.
    Temporary<K> kept;
    *kept = key;
    if (size() * 2 >= index_.length()) reindex(size() ? index_.length() * 2 : 8);
    const uint32_t slot = slot_of(*kept);
    entries_.length(entries_.length() + 1);
    zerodds::transfer(end()[-1].first, *kept);
    index_[slot] = entries_.length();
    return end()[-1].second;
  }

  // Adds the key, or replaces its value. True if the key is new.
  bool insert(const K& key, const V& value) {
    const size_t before = size();
    // `value` may lie in this map, and move when it grows.
    Temporary<V> kept;
    zerodds::assign(*kept, value);
    zerodds::transfer((*this)[key], *kept);
    return size() != before;
  }

  // True if the key was there. Takes time in proportion to the entries after it.
  bool erase(const K& key) {
    const uint32_t position = empty() ? 0 : index_[slot_of(key)];
    if (!position) return false;
    unindex(slot_of(key));
    for (uint32_t later = position; later < size(); ++later) {
      index_[slot_of(entries_[later].first)] = later;
      zerodds::transfer(entries_[later - 1], entries_[later]);
    }
    entries_.length(entries_.length() - 1);
    return true;
  }

  void swap(Map& other) {
    entries_.swap(other.entries_);
    index_.swap(other.index_);
    const uintptr_t seed = seed_;
    seed_ = other.seed_;
    other.seed_ = seed;
  }

  void clear() {
    entries_.length(0);
    for (uint32_t slot = 0; slot < index_.length(); ++slot) index_[slot] = 0;
  }

  // Order does not count.
  friend bool operator==(const Map& a, const Map& b) { return zerodds::equal(a, b); }
  friend bool operator!=(const Map& a, const Map& b) { return !(a == b); }

private:
  uint32_t after(uint32_t slot) const { return (slot + 1) & (index_.length() - 1); }

  uint32_t home_of(const K& key) const {
    Hasher hasher(seed_);
    hasher.add(key);
    return hasher.result() & (index_.length() - 1);
  }

  // The slot that holds `key`, or the free one where it would go.
  uint32_t slot_of(const K& key) const {
    uint32_t slot = home_of(key);
    while (index_[slot] && !Comparison<true>::equal(entries_[index_[slot] - 1].first, key)) slot = after(slot);
    return slot;
  }

  // Frees a slot, and places anew the run behind it, which a search could otherwise no longer reach.
  void unindex(uint32_t slot) {
    index_[slot] = 0;
    for (slot = after(slot); index_[slot]; slot = after(slot)) {
      const uint32_t position = index_[slot];
      index_[slot] = 0;
      index_[slot_of(entries_[position - 1].first)] = position;
    }
  }

  void reindex(uint32_t slot_count) {
    classic::Sequence<uint32_t> index;
    index.length(slot_count);
    index_.swap(index);
    // An address is a seed that the sender of a sample does not know, so it cannot choose keys that collide.
    seed_ = reinterpret_cast<uintptr_t>(index_.get_buffer());
    for (uint32_t position = 1; position <= size(); ++position)
      index_[slot_of(entries_[position - 1].first)] = position;
  }

  classic::Sequence<value_type> entries_;
  classic::Sequence<uint32_t> index_;  // positions counted from 1; 0 is a free slot
  uintptr_t seed_;
};

template <class K, class V> struct Access<Map<K, V> > { typedef MapKind Kind; };

}  // namespace zerodds

#endif
