// The key alone: what a dispose carries, and what the key hash is made of.
#ifndef ZERODDS_CODEC_KEYS_HPP
#define ZERODDS_CODEC_KEYS_HPP

#include <zerodds/codec/body.hpp>
#include <zerodds/codec/md5.hpp>

namespace zerodds::codec {

// An array that is on the stack while it is small.
template <class T, size_t Usual> class SmallArray {
public:
  SmallArray() {}
  SmallArray(const SmallArray&) = delete;
  SmallArray& operator=(const SmallArray&) = delete;
  ~SmallArray() { delete[] large_; }

  // The elements have no value, and earlier ones are lost.
  T* with_size(size_t size) {
    delete[] std::exchange(large_, nullptr);
    return size <= Usual ? usual_ : large_ = new T[size];
  }

private:
  union {
    T usual_[Usual];
  };
  T* large_ = nullptr;
};

using KeyRows = SmallArray<MemberRow, 16>;

// A struct's key members, or all its members if it has none, in the order of `form`.
ZD_NOINLINE inline RowRange key_rows(RowRange all, KeyForm form, KeyRows& storage) {
  size_t keys = 0, count = 0;
  for (const MemberRow* row = all.first; row != all.last; ++row) keys += row->tag.flags & key;
  MemberRow* const rows = storage.with_size(keys ? keys : static_cast<size_t>(all.last - all.first));
  for (const MemberRow* row = all.first; row != all.last; ++row) {
    if (row->tag.id == no_id || (keys && !(row->tag.flags & key))) continue;
    size_t at = count++;
    for (; form == KeyForm::FlatById && at > 0 && rows[at - 1].tag.id > row->tag.id; --at) rows[at] = rows[at - 1];
    rows[at] = *row;
  }
  return {rows, rows + count};
}

ZD_NOINLINE inline Out write_sorted(Encoder& s, Out out, Out end, const void* sample, RowRange all, WriteRows write) {
  KeyRows storage;
  return write(s, out, end, sample, key_rows(all, s.key->form, storage));
}

inline Out write_key_members(Encoder& s, Out out, Out end, const void* sample, const StructTable& table) {
  const WriteRows write = s.key->form == KeyForm::WithHeaders ? table.write : &write_final<>;
  return table.key_rows.first ? write(s, out, end, sample, table.key_rows)
                              : write_sorted(s, out, end, sample, table.rows, write);
}

inline In read_key_members(Decoder& s, In in, In end, void* sample, const StructTable& table) {
  KeyRows storage;
  const ReadRows read = s.key->form == KeyForm::WithHeaders ? table.read : &read_final<>;
  return read(s, in, end, sample, key_rows(table.rows, s.key->form, storage));
}

ZD_INLINE WireResult put_key(const Routines& type, const void* sample, uint8_t* out, size_t capacity,
                             StreamFormat format, KeyForm form) {
  const KeyMode mode{form, &write_key_members, nullptr};
  const Out start = address_of(out);
  Encoder s(format, start);
  s.by_table = true;
  s.key = &mode;
  return result_of(s, start, type.write(s, start, end_of(start, capacity), sample));
}

// A key in a buffer that grew until it had room. Keys are short, and so need no code that counts them.
struct WrittenKey {
  static constexpr size_t usual_size = 256;

  ZD_NOINLINE WrittenKey(const Routines& type, const void* sample, StreamFormat format, KeyForm form) {
    for (uint64_t capacity = usual_size; is_buffer_full() && capacity / 4 < UINT32_MAX; capacity *= 4) {
      bytes = storage_.with_size(static_cast<size_t>(capacity));
      result = put_key(type, sample, bytes, static_cast<size_t>(capacity), format, form);
    }
  }

  WrittenKey(const WrittenKey&) = delete;
  WrittenKey& operator=(const WrittenKey&) = delete;

  uint8_t* bytes = nullptr;
  WireResult result{Fault::buffer_full, 0};

private:
  bool is_buffer_full() const { return !result && strcmp(result.fault, Fault::buffer_full) == 0; }
  SmallArray<uint8_t, usual_size> storage_{};
};

// A null `out` only counts. A type without a key has no bytes.
inline WireResult write_key(const Routines& type, const void* sample, uint8_t* out, size_t capacity, Encoding encoding,
                            bool big_endian, KeyForm form, const WireOptions& options) {
  if (type.key_hash == KeyHash::none) return {nullptr, 0};
  const StreamFormat format = format_of(type, encoding, big_endian, options);
  return out ? put_key(type, sample, out, capacity, format, form) : WrittenKey(type, sample, format, form).result;
}

inline WireResult read_key(const Routines& type, void* sample, In data, size_t size, Encoding encoding, bool big_endian,
                           KeyForm form, const WireOptions& options) {
  if (type.key_hash == KeyHash::none) return {nullptr, 0};
  const KeyMode mode{form, nullptr, &read_key_members};
  const StreamFormat format = format_of(type, encoding, big_endian, options);
  return read_by_tables(format, type.read, sample, data, size, options.memory_allowance, false, &mode);
}

// The key itself if no key of the type can be longer than the hash, else its MD5. `hash` starts as zeros.
inline WireResult hash_key(const Routines& type, const void* sample, KeyHashBytes& hash) {
  const StreamFormat format = format_of(type, Encoding::PlainCdr2, true, {});
  if (type.key_hash == KeyHash::padded)
    return put_key(type, sample, hash.data(), hash.size(), format, KeyForm::FlatById);
  const WrittenKey written(type, sample, format, KeyForm::FlatById);
  if (written.result) hash = md5(written.bytes, written.result.size);
  return written.result;
}

template <> struct Keys<true> {
  static constexpr auto& write = write_key;
  static constexpr auto& read = read_key;
  static constexpr auto& hash = hash_key;
};

}  // namespace zerodds::codec

#endif
