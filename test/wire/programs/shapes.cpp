// The loops that the codec picks by a type's shape, at each length and alignment, against a writer with no short cuts.
#include <algorithm>

#include "harness.hpp"
#include "shapes.hpp"

namespace native = zd_native::shape;

struct PlainWriter {
  Form form;
  Bytes bytes{};

  bool is_xcdr2() const { return form.encoding == Encoding::PlainCdr2; }

  template <class T> void store(size_t at, T number) {
    memcpy(&bytes[at], &number, sizeof number);
    if (form.big_endian != zerodds::codec::host_is_big_endian) std::reverse(&bytes[at], &bytes[at] + sizeof number);
  }

  template <class T> void put(T number) {
    while (bytes.size() % std::min<size_t>(sizeof number, is_xcdr2() ? 4 : 8) != 0) bytes.push_back(0);
    bytes.resize(bytes.size() + sizeof number);
    store(bytes.size() - sizeof number, number);
  }

  void put(const std::string& text) {
    put(static_cast<std::uint32_t>(text.size() + 1));
    bytes.insert(bytes.end(), text.c_str(), text.c_str() + text.size() + 1);
  }

  template <class T> void put(const std::vector<T>& list) {
    const bool delimited = is_xcdr2() && !std::is_arithmetic_v<T>;
    if (delimited) put(std::uint32_t{0});
    const size_t start = bytes.size();
    put(static_cast<std::uint32_t>(list.size()));
    for (const T& element : list) put(element);
    if (delimited) store(start - 4, static_cast<std::uint32_t>(bytes.size() - start));
  }

  template <class... T> void put_all(const T&... values) { (put(values), ...); }
  void put(const native::Echo& echo) { put_all(echo.x, echo.y, echo.ring, echo.strength); }
  void put(const native::Level& level) { put_all(level.metres, level.source); }
  void put(const native::Step& step) { put_all(step.ticks, step.side); }
  void put(const native::Tick& tick) { put_all(tick.side, tick.price, tick.venue); }
  void put(const native::Item& item) { put_all(item.id, item.name, item.score); }
};

// Every byte differs from its neighbours, and the padding is not zeros.
template <class T> std::vector<T> filled(size_t count) {
  static std::uint8_t next = 0;
  std::vector<T> list(count);
  auto* const bytes = reinterpret_cast<std::uint8_t*>(list.data());
  for (size_t i = 0; i < count * sizeof(T); ++i) bytes[i] = static_cast<std::uint8_t>(++next % 63 + 1);
  return list;
}

native::Lists lists_of(size_t label_length, size_t count) {
  native::Lists lists{std::string(label_length, 'x'),  filled<double>(count),
                      filled<std::int16_t>(count * 4), filled<native::Echo>(count),
                      filled<native::Level>(count),    filled<native::Step>(count),
                      filled<native::Tick>(count),     {}};
  for (size_t i = 0; i < count; ++i) lists.items.push_back({7, std::string(i * 9, 'n'), 3});
  return lists;
}

// `alike` has other values in lists of the same lengths, which are overwritten where they are.
template <class T> void expect_crosses(const T& sample, T alike, const PlainWriter& plain) {
  expect_bytes(encoded(sample, plain.form), to_hex(plain.bytes).c_str());
  expect_decodes(plain.bytes, plain.form, sample);
  CHECK(decode_into(alike, plain.bytes, plain.form).empty() && alike == sample);
}

void expect_like_plain_writer(const native::Lists& lists) {
  using Conv = zerodds::classic::Conv<shape::Lists>;
  const native::Lists alike = lists_of(lists.label.size(), lists.doubles.size());
  for (Form form : all_forms) {
    PlainWriter plain{form};
    plain.put_all(lists.label, lists.doubles, lists.shorts, lists.echoes, lists.levels, lists.steps, lists.ticks,
                  lists.items);
    expect_crosses(lists, alike, plain);
    expect_crosses(Conv::from_native(lists), Conv::from_native(alike), plain);
  }
}

template <class Classic, class Number> void expect_whole_like_plain_writer() {
  using Native = typename Classic::_zd_native;
  const auto numbers = filled<Number>(sizeof(Native) / sizeof(Number));
  Native sample;
  memcpy(static_cast<void*>(&sample), numbers.data(), sizeof sample);
  for (Form form : all_forms) {
    PlainWriter plain{form};
    for (Number number : numbers) plain.put(number);
    expect_crosses(sample, Native(), plain);
    expect_crosses(zerodds::classic::Conv<Classic>::from_native(sample), Classic(), plain);
  }
  expect_small_buffers_refused(sample);
  expect_survives_mutations<Native, Classic>(sample, 50);
}

int main() {
  expect_whole_like_plain_writer<shape::Corner, double>();
  expect_whole_like_plain_writer<shape::Shades, std::uint16_t>();
  for (size_t count = 0; count <= 10; ++count)
    for (size_t label_length = 0; label_length < 8; ++label_length)
      expect_like_plain_writer(lists_of(label_length, count));

  const native::Lists few = lists_of(1, 2);
  expect_small_buffers_refused(few);
  expect_survives_mutations<native::Lists, shape::Lists>(few, 300);

  current_case = "a target that is over its bound already";
  native::Lists too_long = few;
  too_long.shorts.resize(41);
  PlainWriter plain{xcdr1_le};
  plain.put_all(too_long.label, too_long.doubles, too_long.shorts);
  CHECK(decode_into(too_long, plain.bytes, xcdr1_le).find("bound") != std::string::npos);
  return failures();
}
