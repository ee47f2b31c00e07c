// What the vectors do not show: bad input, limits, allocation, and the annotations that change reading.
#include <cstdlib>
#include <limits>

#include "harness.hpp"
#include "limits.hpp"

namespace native = zd_native::lim;
using zerodds::wire::deserialize;
using zerodds::wire::serialize;

static size_t allocated = 0;
ZD_NOINLINE void* operator new(size_t size) { return allocated += size, std::malloc(size); }
ZD_NOINLINE void* operator new[](size_t size) { return operator new(size); }
ZD_NOINLINE void operator delete(void* memory) noexcept { std::free(memory); }
ZD_NOINLINE void operator delete(void* memory, size_t) noexcept { operator delete(memory); }
ZD_NOINLINE void operator delete[](void* memory) noexcept { operator delete(memory); }
ZD_NOINLINE void operator delete[](void* memory, size_t) noexcept { operator delete(memory); }

template <class Classic> void rejects(const char* hex, const char* words, Form form = xcdr2_le) {
  expect_rejected<Classic>(from_hex(hex), form, words);
  expect_rejected<typename zerodds::classic::Conv<Classic>::Native>(from_hex(hex), form, words);
}

template <class T> void refuses(const T& sample, const char* words) {
  for (Form form : all_forms) CHECK_THROWS(WireError, words, Support<T>::encode(sample, form.encoding, form.big_endian))
}

void bad_input() {
  current_case = "bad input";
  rejects<lim::Text>("", "truncated data: the bytes end inside a value, at offset 0");
  rejects<lim::Text>("0900000061", "impossible length");
  rejects<lim::Text>("020000006162", "no terminator, at offset 5");
  rejects<lim::Text>("06000000616263646500", "bound");
  rejects<lim::Wide>("0200000000d80000", "Unicode");
  rejects<lim::Wide>("0800000061006100610061000000", "bound");
  rejects<lim::Flags>("0100000003000000", "unknown enum");
  rejects<lim::List>("0300000001000000020000000300000000000000", "bound");
  rejects<lim::Table>("0200000001000000010000000100000002000000", "same key");
  rejects<lim::Keyed>("080000000100002001000000", "key member is missing");
  rejects<lim::Keyed>("1000000000000020010000000000002002000000", "repeated");

  const size_t before = allocated;
  rejects<lim::List>("00000000ffffff7f", "impossible length");
  rejects<lim::Hungry>("140000000400000000000000000000000000000000000000", "impossible length");
  rejects<lim::Hungry>("040000000000000004000000ffffffff", "impossible length");
  CHECK(allocated - before < 10000);
}

void bad_samples() {
  current_case = "bad samples";
  refuses(native::Text{"12345"}, "bound");
  refuses(native::Wide{"a\xF0\x9F\x98\x80z", 0}, "bound");
  refuses(native::Wide{"\xC0\x80", 0}, "Unicode");
  refuses(native::List{{1, 2, 3}, {}}, "bound");
  refuses(native::Flags{true, static_cast<native::Kind>(0)}, "unknown enum");
  refuses(native::Shared{}, "null");
  lim::Table table;
  for (int key = 0; key < 3; ++key) table.m.insert(key, key);
  refuses(table, "bound");
  lim::Text text;
  strcpy(text.s, "written");
  refuses(text, "bound");
  lim::Wide wide;
  wide.c = static_cast<wchar_t>(0x1F600);
  refuses(wide, "U+FFFF");
}

void depth() {
  current_case = "depth";
  std::string levels;
  for (int i = 1; i < ZD_MAX_DEPTH; ++i) levels += "01000000";
  lim::Chain chain;
  CHECK(decode_into(chain, from_hex((levels + "00000000").c_str()), xcdr1_le).empty());
  expect_round_trips(chain);
  rejects<lim::Chain>((levels + "0100000000000000").c_str(), "deeper", xcdr1_le);
  const auto ring = std::make_shared<native::Ring>();
  ring->next = ring;
  refuses(*ring, "deeper");
  ring->next = nullptr;
}

template <class T> void allocates_nothing(const T& sample) {
  for (Form form : all_forms) {
    const Bytes bytes = encoded(sample, form);
    Bytes buffer(bytes.size());
    T target;
    decode_into(target, bytes, form);
    const size_t before = allocated;
    Support<T>::encode_into(sample, buffer.data(), buffer.size(), form.encoding, form.big_endian);
    decode_into(target, bytes, form);
    CHECK(allocated == before && target == sample);
  }
}

void storage() {
  current_case = "storage";
  native::Busy busy{std::string(40, 'n'), {{1, 2, 3}, {4, 5, 6}}, {}, {1, 2, 3}};
  for (size_t length = 0; length < 80; ++length) busy.names.emplace_back(length, static_cast<char>('0' + length));
  allocates_nothing(busy);
  allocates_nothing(zerodds::classic::Conv<lim::Busy>::from_native(busy));

  const size_t before = allocated;
  std::uint8_t buffer[16];
  CHECK(Support<lim::Tagged>::encode_into(lim::Tagged(), buffer, sizeof buffer, Encoding::PlainCdr2, false) == 9);
  CHECK(allocated == before);

  native::Padded padded;
  memset(static_cast<void*>(&padded), 0xEE, sizeof padded);
  padded.a = padded.c = 1;
  padded.b = 0;
  expect_bytes(encoded(padded, xcdr1_le), "0100000000000000000000000000000001");

  native::Shared target{std::make_shared<std::int32_t>(1)};
  const auto kept = target.n;
  decode_into(target, from_hex("02000000"), xcdr2_le);
  CHECK(*kept == 1 && *target.n == 2);
}

void annotations() {
  current_case = "annotations";
  const native::Generous generous{"a\xC3\xA9", "long", {1, 2}, {"x", "yz"}, 9, "12345", "a\xF0\x9F\x98\x80", 42};
  const native::Careful careful{"a", "no", {1}, {"x", ""}, native::Kind::ONE, {""}, "a", 42};
  for (Form form : all_forms) {
    expect_decodes(encoded(native::Generous{"", "ok", {}, {"p", "q"}, 2, "1", "", 0}, form), form,
                   native::Careful{"", "ok", {}, {"p", "q"}, native::Kind::TWO, {"1"}, "", 0});
    expect_decodes(encoded(generous, form), form, careful);
    expect_decodes(encoded(generous, form), form, zerodds::classic::Conv<lim::Careful>::from_native(careful));
  }

  native::Local local{1, 2, 3};
  expect_bytes(encoded(local, xcdr2_le), "0100000003000000");
  decode_into(local, from_hex("0400000005000000"), xcdr2_le);
  CHECK((local == native::Local{4, 7, 5}));

  lim::Keyed keyed;
  keyed.level.reset();
  expect_round_trips(keyed);
  lim::MaybeNothing present;
  present.n.emplace();
  expect_round_trips(present);

  expect_bytes(Support<native::Yield>::key_hash({{1, 2, 3}, 4}), "00000002000000000000000000000000");
  lim::Tagged tagged;
  tagged.s("ignored");
  expect_bytes(Support<lim::Tagged>::key_hash(tagged), "00010000000000000000000000000000");
  static_assert(Support<lim::Tagged>::is_keyed() && !Support<lim::Text>::is_keyed());
  keyed.id = 5;
  const Bytes key = Support<lim::Keyed>::encode_key(keyed);
  CHECK(Support<lim::Keyed>::decode_key(key.data(), key.size(), Encoding::PlainCdr2, false).id == 5);
}

void formats() {
  current_case = "formats";
  expect_bytes(serialize(native::Text{"a"}),
               "00070002020000006100"
               "0000");
  expect_bytes(serialize(native::Text{"abc"}, Encoding::PlainCdr1, true), "000000000000000461626300");
  lim::Keyed keyed;
  for (Form form : all_forms) {
    const Bytes bytes = serialize(keyed, form.encoding, form.big_endian);
    CHECK(bytes[1] == (form.encoding == Encoding::PlainCdr1 ? 2 : 10) + !form.big_endian);
    CHECK(deserialize<lim::Keyed>(bytes.data(), bytes.size()) == keyed);
    CHECK_THROWS(WireError, "encapsulation", deserialize<lim::Text>(bytes.data(), bytes.size()))
    CHECK_THROWS(WireError, "truncated", deserialize<lim::Keyed>(bytes.data(), 3))
  }

  native::Names names;
  names.m.insert("a", 1);
  expect_bytes(encoded(names, xcdr2_le),
               "10000000"
               "01000000"
               "020000006100"
               "0000"
               "01000000");

  using Limits = std::numeric_limits<long double>;
  for (long double q : {0.1L, -0.0L, Limits::max(), Limits::denorm_min(), -Limits::infinity()})
    expect_round_trips(native::Quad{q});
  expect_bytes(encoded(native::Quad{Limits::quiet_NaN()}, xcdr2_be), "7fff8000000000000000000000000000");
}

int main() {
  bad_input();
  bad_samples();
  depth();
  storage();
  annotations();
  formats();
  return failures();
}
