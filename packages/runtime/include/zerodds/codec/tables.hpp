// A struct's table: a constant row for each member, and functions that all structs share. It is slower than the walk,
// costs next to nothing to compile, and takes all else: the other byte order, other versions of the type, and keys.
#ifndef ZERODDS_CODEC_TABLES_HPP
#define ZERODDS_CODEC_TABLES_HPP

#include <zerodds/codec/elements.hpp>
#include <zerodds/codec/members.hpp>

namespace zerodds::codec {

struct OptionalFraming {
  Out (*write)(Encoder&, Out, Out, const void* holder, MemberTag);
  In (*read)(Decoder&, In, In, void* holder, MemberTag);
  bool (*is_present)(const void* holder);
};

// What all members of one type have in common. Numbers and arrays of them need no functions.
struct ValueCodec {
  WriteFunction<Encoder> write;
  ReadFunction read;
  ResetFunction reset;
  const OptionalFraming* framing;  // of an optional member, whose functions above are for its value
  size_t size;                     // in memory
  uint8_t words[2];                // in XCDR1 and XCDR2: the size of its numbers, if it is a block of equal ones
};

template <class D, class T> constexpr uint8_t word_of(bool xcdr2) {
  return static_cast<uint8_t>(is_block<D, T>(xcdr2) ? D::shape(xcdr2).word : 0);
}

template <class D, class = void> inline constexpr bool is_only_numbers = D::family == Family::number;
template <class D> inline constexpr bool is_only_numbers<D, std::enable_if_t<D::is_numbers>> = true;

template <class D, class T> constexpr ValueCodec make_value_codec() {
  using Own = For<D, T>;
  ValueCodec codec{nullptr, nullptr, nullptr, nullptr, sizeof(T), {word_of<Own, T>(false), word_of<Own, T>(true)}};
  if constexpr (!is_only_numbers<Own> || !is_block<Own, T>(true)) {
    codec.write = &ByAddress<D, T>::write;
    codec.read = &ByAddress<D, T>::read;
    codec.reset = &ByAddress<D, T>::reset;
  }
  return codec;
}

template <class D, class T> struct ValueCodecOf { static constexpr ValueCodec codec = make_value_codec<D, T>(); };

struct MemberRow {
  const ValueCodec* codec = nullptr;
  size_t offset = 0;
  MemberTag tag{};
  ResetFunction own_default = nullptr;  // set if the member has a @default
};

template <size_t Count> struct Rows { MemberRow rows[Count ? Count : 1]; };

// Those of a derived struct.
template <size_t Inherited, size_t Own>
constexpr Rows<Inherited + Own> joined(const Rows<Inherited>& inherited, const Rows<Own>& own) {
  Rows<Inherited + Own> all{};
  for (size_t i = 0; i != Inherited + Own; ++i)
    all.rows[i] = i + 1 > Inherited ? own.rows[i - Inherited] : inherited.rows[i];
  return all;
}

struct RowRange {
  const MemberRow *first, *last;
};

template <size_t Count> constexpr RowRange range_of(const Rows<Count>& all) { return {all.rows, all.rows + Count}; }

// The key members, if they lie side by side in the order of their ids, as they mostly do. Else null.
constexpr RowRange key_range(RowRange all) {
  const MemberRow *first = all.first, *last = all.last;
  while (first != last && !(first->tag.flags & key)) ++first;
  while (first != last && !(last[-1].tag.flags & key)) --last;
  for (const MemberRow* row = first; row != last; ++row)
    if (!(row->tag.flags & key) || (row != first && row->tag.id < row[-1].tag.id)) return {nullptr, nullptr};
  return first != last ? RowRange{first, last} : RowRange{nullptr, nullptr};
}

using WriteRows = Out (*)(Encoder&, Out, Out, const void* sample, RowRange);
using ReadRows = In (*)(Decoder&, In, In, void* sample, RowRange);

struct StructTable {
  RowRange rows;
  RowRange key_rows;  // null if they have to be picked and sorted
  WriteRows write;    // these two depend on the extensibility
  ReadRows read;
};

// keys.hpp has the functions, which a program without keys then does not compile.
struct KeyMode {
  KeyForm form;
  Out (*write)(Encoder&, Out, Out, const void* sample, const StructTable&);
  In (*read)(Decoder&, In, In, void* sample, const StructTable&);
};

ZD_NOINLINE inline Out write_by_table(Encoder& s, Out out, Out end, const void* sample, const StructTable& table) {
  return s.key ? s.key->write(s, out, end, sample, table) : table.write(s, out, end, sample, table.rows);
}

ZD_NOINLINE inline In read_by_table(Decoder& s, In in, In end, void* sample, const StructTable& table) {
  return s.key ? s.key->read(s, in, end, sample, table) : table.read(s, in, end, sample, table.rows);
}

// The larger functions below are templates, so that a library of several sources can compile them once.

// One member's value.

// 0 unless the value can be copied as words. Of a struct in a key, only some members may count.
ZD_INLINE size_t word_in(const Stream& s, const ValueCodec& codec) {
  return s.key && codec.write ? 0 : codec.words[s.xcdr2];
}

ZD_INLINE Out write_row(Encoder& s, Out out, Out end, const void* sample, const MemberRow& row) {
  const ValueCodec& codec = *row.codec;
  const void* const value = static_cast<const char*>(sample) + row.offset;
  const size_t word = word_in(s, codec), size = codec.size;
  if (word == 0) return codec.write(s, out, end, value);
  if (!reserve(s, out, end, alignment_of(word, s.xcdr2), size)) return 0;
  copy_words(bytes_at(out), value, size, word, s.swap);
  return out + size;
}

ZD_INLINE In read_row(Decoder& s, In in, In end, void* sample, const MemberRow& row) {
  const ValueCodec& codec = *row.codec;
  void* const value = static_cast<char*>(sample) + row.offset;
  const size_t word = word_in(s, codec), size = codec.size;
  if (word == 0) return codec.read(s, in, end, value);
  if (!require(s, in, end, alignment_of(word, s.xcdr2), size)) return nullptr;
  copy_words(value, in, size, word, s.swap);
  return in + size;
}

template <class = void> ZD_NOINLINE void reset_rows(void* sample, RowRange rows) {
  for (const MemberRow* row = rows.first; row != rows.last; ++row) {
    void* const value = static_cast<char*>(sample) + row->offset;
    const ResetFunction reset = row->own_default ? row->own_default : row->codec->reset;
    if (reset) reset(value);
    else memset(value, 0, row->codec->size);
  }
}

// Gives members that the writer did not have their defaults.
ZD_COLD inline In fill_missing(Decoder& s, In in, void* sample, RowRange rows) {
  for (const MemberRow* row = rows.first; row != rows.last; ++row)
    if (row->tag.flags & key) return fail(s, in, Fault::missing_key);
  reset_rows(sample, rows);
  return in;
}

// Final and appendable structs.

template <class = void> ZD_NOINLINE Out write_final(Encoder& s, Out out, Out end, const void* sample, RowRange rows) {
  for (const MemberRow* row = rows.first; row != rows.last && out; ++row) {
    const OptionalFraming* const framing = row->codec->framing;
    out = framing ? framing->write(s, out, end, static_cast<const char*>(sample) + row->offset, row->tag)
                  : write_row(s, out, end, sample, *row);
  }
  return out;
}

template <class = void> ZD_NOINLINE In read_final(Decoder& s, In in, In end, void* sample, RowRange rows) {
  for (const MemberRow* row = rows.first; row != rows.last && in; ++row) {
    const OptionalFraming* const framing = row->codec->framing;
    in = framing ? framing->read(s, in, end, static_cast<char*>(sample) + row->offset, row->tag)
                 : read_row(s, in, end, sample, *row);
  }
  return in;
}

template <class = void> Out write_appendable(Encoder& s, Out out, Out end, const void* sample, RowRange rows) {
  if (s.xcdr2 && !open_length(s, out, end)) return 0;
  const Out after = write_final(s, out, end, sample, rows);
  return s.xcdr2 && after ? close_length(s, out, after) : after;
}

// An older writer's struct ends early. XCDR2 shows that by the DHEADER. In XCDR1 only the end of the whole body can,
// and some writers pad that to 4 bytes without saying so: a member that does not fit in such a rest is missing too.
template <class = void> In read_appendable(Decoder& s, In in, In end, void* sample, RowRange rows) {
  if (!s.xcdr2 && !std::exchange(s.may_end_early, false)) return read_final(s, in, end, sample, rows);
  if (s.xcdr2 && !enter_length(s, in, end)) return nullptr;
  const size_t most_padding = !s.xcdr2 && left(in, end) % length_size == 0 ? length_size - 1 : 0;
  for (const MemberRow* row = rows.first; row != rows.last; ++row) {
    const bool at_end = left(in, end) <= most_padding && (s.xcdr2 || row != rows.first);
    if (at_end && in == end) return fill_missing(s, end, sample, {row, rows.last});
    if ((in = read_final(s, in, end, sample, {row, row + 1}))) continue;
    return at_end && strcmp(s.fault, Fault::truncated) == 0 ? fill_missing(s, end, sample, {row, rows.last}) : nullptr;
  }
  return s.xcdr2 ? end : in;
}

template <Extensibility Kind, size_t Count> struct RowFunctions;

template <size_t Count> struct RowFunctions<Extensibility::Final, Count> {
  static constexpr WriteRows write = &write_final;
  static constexpr ReadRows read = &read_final;
};

template <size_t Count> struct RowFunctions<Extensibility::Appendable, Count> {
  static constexpr WriteRows write = &write_appendable;
  static constexpr ReadRows read = &read_appendable;
};

template <Extensibility Kind, size_t Count> constexpr StructTable table_of(const Rows<Count>& rows) {
  return {range_of(rows), key_range(range_of(rows)), RowFunctions<Kind, Count>::write, RowFunctions<Kind, Count>::read};
}

}  // namespace zerodds::codec

#endif
