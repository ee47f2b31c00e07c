// The memory of a classic sequence. These are not members of Sequence, since a compiler pays for each member of each
// sequence type in a header, used or not.
#ifndef ZERODDS_CLASSIC_SEQUENCE_STORAGE_HPP
#define ZERODDS_CLASSIC_SEQUENCE_STORAGE_HPP

#include <zerodds/atomic.hpp>
#include <zerodds/usage_error.hpp>
#include <zerodds/value.hpp>

namespace zerodds {
namespace storage {

// All `capacity` elements exist, and those past `length` are at their starting value. So growing costs nothing, and
// what was written through `get_buffer()` stays.
template <class T> struct Storage {
  T* buffer;
  // A copy of `buffer` that is as long as the bound, and counts in its place. `get_buffer()` makes it where `buffer` is
  // shorter. Readers call that too, so it writes only this pointer, atomically; the next change frees `buffer`.
  mutable T* whole;
  uint32_t length;
  uint32_t capacity;
  uint32_t bound;       // 0 for none
  uint32_t room : 31;   // of the strings among the elements
  uint32_t loaned : 1;  // the buffer is the program's
};

// A bounded sequence gets a buffer as long as its bound, so that elements never move, unless that is above these many
// bytes. The decoder's limit is low, because a short payload must not ask for much memory.
const size_t whole_limit = 1 << 20;
const size_t decoder_whole_limit = 256;

ZD_NORETURN inline void throw_over_bound() { throw_usage_error("a sequence would be longer than its bound"); }

template <class T> void check_bound(const Storage<T>& list, uint32_t length) {
  if (list.bound && length > list.bound) throw_over_bound();
}

template <class T> ZD_INLINE T* elements(const Storage<T>& list) {
  T* whole = ZD_UNLIKELY(list.bound) ? atomic::load(list.whole) : ZD_NULL;
  return whole ? whole : list.buffer;
}

template <class T> T& element(const Storage<T>& list, size_t index) {
#ifndef NDEBUG
  if (ZD_UNLIKELY(index >= list.length)) throw_usage_error("index at or past the length of a sequence");
#endif
  return storage::elements(list)[index];
}

template <class T> void free_buffers(Storage<T>& list) {
  if (!list.loaned) delete[] list.buffer;
  if (ZD_UNLIKELY(list.whole)) delete[] list.whole;
}

// Frees what `list` owned, unless that is `buffer`.
template <class T> void install(Storage<T>& list, T* buffer, uint32_t capacity, uint32_t length, bool loaned = false) {
  Storage<T> old = list;
  const Storage<T> next = {buffer, ZD_NULL, length, capacity, list.bound, list.room, loaned};
  list = next;
  if (old.buffer == buffer) old.buffer = ZD_NULL;
  if (old.whole == buffer) old.whole = ZD_NULL;
  storage::free_buffers(old);
}

// Makes `buffer` the one that counts.
template <class T> void settle(Storage<T>& list) {
  if (ZD_UNLIKELY(list.whole)) storage::install(list, list.whole, list.bound, list.length);
}

template <class T> void make_room(T* items, uint32_t count, uint32_t room) {
  for (uint32_t i = 0; room && i < count; ++i) zerodds::make_room(items[i], room);
}

// A new buffer for `list`, which starts with copies of `count` items.
template <class T> T* copy_of(const Storage<T>& list, const T* items, uint32_t count, uint32_t capacity) {
  ArrayGuard<T> next = {zerodds::create_array<T>(capacity)};
  storage::make_room(next.items, capacity, list.room);
  zerodds::assign_array<T>(next.items, items, count);
  return next.take();
}

template <class T> void transfer(T* target, T* source, uint32_t count) {
  for (uint32_t i = 0; i < count; ++i) zerodds::transfer(target[i], source[i]);
}

// A capacity below the length cuts the sequence.
template <class T> void reallocate(Storage<T>& list, uint32_t capacity) {
  const uint32_t length = list.length < capacity ? list.length : capacity;
  ArrayGuard<T> next = {storage::copy_of<T>(list, list.buffer, list.loaned ? length : 0, capacity)};
  if (!list.loaned) storage::transfer<T>(next.items, storage::elements(list), length);
  storage::install(list, next.take(), capacity, length);
}

template <class T> bool fits_whole(const Storage<T>& list, size_t limit) {
  return list.bound && list.bound <= limit / sizeof(T);
}

// At least doubles, so that growing by one takes constant time on average.
template <class T> uint32_t grown(const Storage<T>& list, uint32_t needed, size_t limit) {
  const uint32_t doubled = list.capacity < 0x80000000u && needed < list.capacity * 2 ? list.capacity * 2 : needed;
  const bool takes_bound =
      list.bound && list.bound >= needed && (doubled > list.bound || storage::fits_whole(list, limit));
  return takes_bound ? list.bound : doubled;
}

template <class T> ZD_NOINLINE void resize(Storage<T>& list, uint32_t length, size_t limit = whole_limit) {
  storage::settle(list);
  if (length > list.capacity) {
    storage::reallocate(list, storage::grown(list, length, limit));
  } else if (length < list.length && !list.loaned) {
    const T& blank = zerodds::pristine<T>();
    for (T *item = list.buffer + length, *end = list.buffer + list.length; item != end; ++item)
      zerodds::assign(*item, blank);
  }
  list.length = length;
}

// A buffer with `maximum()` elements.
template <class T> T* whole_buffer(const Storage<T>& list) {
  if (list.capacity >= list.bound || list.loaned) return list.buffer;
  if (T* whole = atomic::load(list.whole)) return whole;
  T* made = storage::copy_of<T>(list, list.buffer, list.length, list.bound);
  T* published = atomic::publish(list.whole, made);
  if (published != made) delete[] made;
  return published;
}

template <class Kind> bool is_scalar(Kind) { return false; }
inline bool is_scalar(ScalarKind) { return true; }

// Keeps the buffer if that is long enough. `items` may lie in it, or in one of its elements.
template <class T> void assign(Storage<T>& list, const T* items, uint32_t count) {
  storage::check_bound(list, count);
  if (count > list.capacity && !list.whole) {
    const uint32_t capacity = storage::fits_whole(list, whole_limit) ? list.bound : count;
    return storage::install(list, storage::copy_of<T>(list, items, count, capacity), capacity, count);
  }
  if (storage::is_scalar(typename Access<T>::Kind())) {
    zerodds::assign_array<T>(storage::elements(list), items, count);
  } else {
    ArrayGuard<T> copy = {storage::copy_of<T>(list, items, count, count)};
    storage::transfer<T>(storage::elements(list), copy.items, count);
  }
  storage::resize(list, count);
}

// For a new `list`.
template <class T> void copy(Storage<T>& list, const Storage<T>& other) {
  list.room = other.room;
  list.buffer = storage::copy_of<T>(list, storage::elements(other), other.length, other.capacity);
  list.length = other.length;
  list.capacity = other.capacity;
}

// A loan stays with the sequence that was given it, so its elements are copied.
template <class T> void take(Storage<T>& list, Storage<T>& other) {
  if (&list == &other) return;
  if (list.loaned || other.loaned) return storage::assign<T>(list, storage::elements(other), other.length);
  storage::check_bound(list, other.length);
  storage::settle(other);
  const Storage<T> taken = other;
  other.buffer = ZD_NULL;
  other.length = other.capacity = 0;
  storage::install(list, taken.buffer, taken.capacity, taken.length);
  if (list.room > taken.room) storage::make_room(list.buffer, list.capacity, list.room);
}

template <class T> void replace(Storage<T>& list, uint32_t capacity, uint32_t length, T* buffer, bool release) {
  storage::check_bound(list, length);
  if (length > capacity || (length && !buffer)) throw_usage_error("a sequence's length is more than its buffer holds");
  if (!buffer && capacity) return storage::install(list, storage::copy_of<T>(list, buffer, 0, capacity), capacity, 0);
  storage::install(list, buffer, capacity, length, !release);
  storage::make_room(buffer, capacity, list.room);
}

// Hands the buffer over. Null if it is loaned.
template <class T> T* orphan(Storage<T>& list) {
  if (list.loaned) return ZD_NULL;
  T* buffer = storage::whole_buffer(list);
  storage::settle(list);
  list.buffer = ZD_NULL;
  list.length = list.capacity = 0;
  return buffer;
}

template <class T> void swap(Storage<T>& a, Storage<T>& b) {
  storage::check_bound(a, b.length);
  storage::check_bound(b, a.length);
  storage::settle(a);
  storage::settle(b);
  const Storage<T> for_a = {b.buffer, ZD_NULL, b.length, b.capacity, a.bound, a.room, b.loaned};
  const Storage<T> for_b = {a.buffer, ZD_NULL, a.length, a.capacity, b.bound, b.room, a.loaned};
  a = for_a;
  b = for_b;
}

}  // namespace storage
}  // namespace zerodds

#endif
