// A struct's members, for a General stream: a table, so that a struct costs no code of its own to compile.
#ifndef ZERODDS_CODEC_TABLES_HPP
#define ZERODDS_CODEC_TABLES_HPP

#include <vector>

#include <zerodds/codec/fields.hpp>

namespace zerodds::codec {

template <class S> struct WriterEntry {
  Writer<S> write;
  size_t offset;
};

template <class S> struct ReaderEntry {
  Reader<S> read;
  size_t offset;
  Resetter reset;  // to the member's default; null if that is `size` zeros
  Resetter clear;  // of an optional member
  size_t size;
  uint32_t id;
  uint8_t xcdr1_align;
  bool is_key;

  ZD_NOINLINE void restore(uint8_t* sample) const {
    if (reset) reset(sample + offset);
    else memset(sample + offset, 0, size);
  }
};

// Each table ends with an entry that has no function.

template <class Around, class S>
ZD_NOINLINE Out write_table(S& s, Out out, Out end, const void* sample, const WriterEntry<S>* entry) {
  const Out body = out = Around::open(s, out, end);
  for (; entry->write; ++entry) out = entry->write(s, out, end, static_cast<In>(sample) + entry->offset);
  return Around::close(s, body, out, end);
}

template <class S> In read_entry(S& s, In in, In end, const ReaderEntry<S>& entry, uint8_t* sample) {
  in = entry.read(s, in, end, sample + entry.offset);
  if (ZD_UNLIKELY(std::exchange(s.defaulted, nullptr) == sample + entry.offset)) entry.restore(sample);
  return in;
}

template <class S> void fill_missing(S& s, In in, const ReaderEntry<S>& entry, uint8_t* sample) {
  if (entry.is_key) fail(s, in, Fault::missing_key);
  entry.restore(sample);
}

// An older writer's appendable struct ends early. In XCDR1 only the end of the whole body can show that.
template <class S>
In read_in_order(S& s, In in, In end, bool appendable, const ReaderEntry<S>* table, uint8_t* sample) {
  const bool may_end = (std::exchange(s.open_ended, false) || s.xcdr2) && appendable;
  for (auto* entry = table; entry->read; ++entry) {
    const bool ended =
        may_end && (s.xcdr2 ? in == end : entry != table && left(in, end) <= padding(s, in, entry->xcdr1_align));
    if (ZD_UNLIKELY(ended)) fill_missing(s, in = end, *entry, sample);
    else in = read_entry(s, in, end, *entry, sample);
  }
  return in;
}

template <class S> In read_by_id(S& s, In in, In end, const ReaderEntry<S>* table, uint8_t* sample) {
  size_t count = 0, at = 0;
  while (table[count].read) ++count;
  uint8_t usual[256];
  std::vector<uint8_t> many(count > sizeof usual ? count : 0);
  auto* seen = static_cast<uint8_t*>(memset(many.empty() ? usual : many.data(), 0, count));

  in = read_parameters(s, in, end, [&](const Header& header) {
    // The search goes on from the last member found, since writers mostly keep the order.
    for (size_t tries = 0; tries < count; ++tries, at = at + 1 == count ? 0 : at + 1) {
      if (table[at].id != header.id) continue;
      if (seen[at]++) fail(s, header.value, Fault::bad_member);
      read_parameter(s, header, [&](In from, In to) { return read_entry(s, from, to, table[at], sample); });
      return true;
    }
    return false;
  });
  for (size_t i = 0; i < count; ++i) {
    if (!seen[i] && table[i].clear) table[i].clear(sample + table[i].offset);
    else if (!seen[i]) fill_missing(s, in, table[i], sample);
  }
  return in;
}

template <class Around, class S>
ZD_NOINLINE In read_table(S& s, In in, In end, void* sample, const ReaderEntry<S>* table) {
  const In body = Around::open(s, in, end);
  auto* bytes = static_cast<uint8_t*>(sample);
  if constexpr (Around::kind == Extensibility::Mutable) in = read_by_id(s, body, end, table, bytes);
  else in = read_in_order(s, body, end, Around::kind == Extensibility::Appendable, table, bytes);
  return Around::close(s, body, in, end);
}

template <class S> ZD_NOINLINE void reset_table(void* sample, const ReaderEntry<S>* entry) {
  for (; entry->read; ++entry) entry->restore(static_cast<uint8_t*>(sample));
}

// What members of one type have in common, so that the compiler works it out once.
template <class S, class T, class D, class Value, bool IsOptional, class Restorer>
constexpr ReaderEntry<S> reader_entry(size_t offset, uint32_t id, bool is_key) {
  ReaderEntry<S> entry{ByAddress<D, T>::template reader<S>, offset, nullptr, nullptr, sizeof(T), id,
                       D::template shape<1>.align,          is_key};
  if constexpr (!std::is_void_v<Restorer>) entry.reset = &Restorer::template restore<T>;
  else if constexpr (!Value::starts_as_zeros) entry.reset = &ByAddress<Value, T>::reset;
  if constexpr (IsOptional) entry.clear = &ByAddress<Value, T>::reset;
  return entry;
}

template <class S, class Around, class Owner, class Members> struct GeneralStruct;

template <class S, class Around, class Owner, class... M> struct GeneralStruct<S, Around, Owner, List<M...>> {
  static Out write(S& s, Out out, Out end, const void* sample) {
    static constexpr WriterEntry<S> table[] = {
        {ByAddress<Framed<M, Around::kind>, typename M::Type>::template writer<S>, M::offset}..., {}};
    return write_table<Around>(s, out, end, sample, table);
  }

  static In read(S& s, In in, In end, void* sample) { return read_table<Around>(s, in, end, sample, readers<>); }
  static void reset(void* sample) { reset_table(sample, readers<>); }

private:
  static constexpr bool ById = Around::kind == Extensibility::Mutable;
  template <class = void>
  static constexpr ReaderEntry<S> readers[] = {
      reader_entry<S, typename M::Type, If<ById, typename M::Value, typename M::InOrder>, typename M::Value,
                   M::is_optional, If<M::has_own_default, DefaultIn<Owner, M::offset>, void>>(M::offset, M::id,
                                                                                              M::is_key)...,
      {}};
};

}  // namespace zerodds::codec

#endif
