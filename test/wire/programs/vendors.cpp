// Bytes that other vendors send or expect, where they differ from our own.
#include "chat_msgs/msg/Line.hpp"
#include "harness.hpp"
#include "vendors.hpp"

namespace native = zd_native::peer;
using namespace zerodds::wire;

template <class Classic> using NativeOf = typename zerodds::classic::Conv<Classic>::Native;

template <class T> std::string fault_of(T& sample, const char* hex, WireOptions options = {}) {
  const Bytes payload = from_hex(hex);
  const WireResult result = try_deserialize_into(sample, payload.data(), payload.size(), options);
  return result ? "" : result.fault;
}

template <class Classic> void opens(const char* hex, const NativeOf<Classic>& value, WireOptions options = {}) {
  auto& as_native = used_target<NativeOf<Classic>>();
  expect(fault_of(as_native, hex, options).empty() && as_native == value, "wrong native value from", hex);
  auto& as_classic = used_target<Classic>();
  expect(fault_of(as_classic, hex, options).empty() && zerodds::classic::Conv<Classic>::to_native(as_classic) == value,
         "wrong classic value from", hex);
}

template <class Classic>
void crosses(const char* hex, const NativeOf<Classic>& value, Form form, WireOptions options = {}) {
  opens<Classic>(hex, value, options);
  expect_bytes(serialize(value, form.encoding, form.big_endian, options), hex);
}

template <class T> void is_refused(const char* hex, const char* words) {
  expect(fault_of(used_target<T>(), hex).find(words) != std::string::npos, "wrong failure for", hex);
}

void padding() {
  current_case = "padding that is counted and not sent";
  opens<peer::Note>("0001000207000000020000006100", {7, "a"});
  opens<peer::Note>("000900020a00000007000000020000006100", {7, "a"});
  opens<peer::LongerNote>("0001000207000000020000006100", {7, "a", 7, "none"});

  current_case = "padding that is sent and not counted";
  opens<peer::Note>("00010000070000000200000061000000", {7, "a"});
  opens<peer::LongerNote>("00010000070000000200000061000000", {7, "a", 7, "none"});
  opens<peer::LongerNote>("0001000007000000020000006100eeee", {7, "a", 7, "none"});
  opens<peer::LongerNote>("00000000000000070000000261000000", {7, "a", 7, "none"});
  opens<peer::NoteWithFlag>("00010000070000000200000061000100", {7, "a", true, 7});
  native::NoteWithOptional without_level;
  without_level.id = 7;
  without_level.text = "a";
  opens<peer::NoteWithOptional>("00010000070000000200000061000000", without_level);

  current_case = "a cut that is no padding";
  is_refused<peer::LongerNote>("000100000700000002000000610000000100", "truncated");
  is_refused<peer::LongerNote>("0001000007000000090000006100", "impossible length");
}

void lenient_values() {
  current_case = "a string of length 0";
  opens<peer::Texts>("00010000020000006100000002000000020000006200000002000000630000", {"a", {"b", "c"}});
  opens<peer::Texts>("0001000000000000020000000000000000000000", {"", {"", ""}});
  opens<peer::Texts>("0000000000000000000000020000000000000000", {"", {"", ""}});

  current_case = "a boolean above 1";
  native::Truths truths{true, {false, true}, {true, false}, {}};
  truths.choice.yes(9);
  opens<peer::Truths>("00010000ff0002000200000080000309", truths);
  expect_bytes(serialize(used_target<peer::Truths>(), Encoding::PlainCdr1), "00010000010001000200000001000109");
}

const char* const smile = "h\xF0\x9F\x99\x82";

void wide_strings() {
  current_case = "wide strings";
  crosses<peer::Wide>("000100020600000068003dd842de0000", {smile}, xcdr1_le);
  crosses<peer::Wide>("000100020300000068003dd842de0000", {smile}, xcdr1_le, Dialect::FastDds);
  crosses<peer::Wide>("00060002000000030068d83dde420000", {smile}, xcdr2_be, Dialect::FastCdr2);
  crosses<peer::Wide>("00010000020000006800000042f60100", {smile}, xcdr1_le, Dialect::FastCdr1);
  crosses<peer::Wide>("0001000003000000680000003dd8000042de0000", {smile}, xcdr1_le,
                      {Dialect::Standard, WideStrings::Ros2});
  // A count of units cannot stand for the member's length.
  crosses<peer::WideMember>(
      "000b00001800000000000040080000000200000068006900"
      "0100002005000000",
      {"hi", 5}, xcdr2_le, Dialect::FastDds);
}

void member_headers() {
  current_case = "OpenDDS's flags on every member";
  opens<peer::Members>("0003000000c004000700000001c002000300000005c0040000000000023f0000", {7, 3});
  native::Maybe maybe;
  maybe.level = new std::int32_t(5);
  opens<peer::Maybe>("0001000000c0040005000000", maybe);

  current_case = "must-understand, for Fast CDR";
  const char* const flag_in_pid = "00030000017f0800000000000400000007000000013f0800010000000200000003000000023f0000";
  crosses<peer::Members>(flag_in_pid, {7, 3}, xcdr1_le, Dialect::FastDds);
  opens<peer::Members>(flag_in_pid, {7, 3});
}

void data_representation() {
  current_case = "@data_representation";
  expect_bytes(serialize(native::Old{1, 0}), "0001000001000000000000000000000000000000");
  expect_bytes(Support<peer::Old>::encode(peer::Old()), "00000000000000000000000000000000");
  expect_bytes(serialize(native::Either{1, 0}), "00070000010000000000000000000000");
}

void ros2() {
  using chat_msgs::msg::Line;
  current_case = "ROS 2";
  const NativeOf<Line> line{"hi", 5};
  expect_bytes(serialize(line), "0001000002000000680000006900000005000000");
  opens<Line>("0001000002000000680000006900000005000000", line);
  crosses<Line>("000900000c000000040000006800690005000000", line, xcdr2_le);

  current_case = "ROS 2, ending early";
  is_refused<Line>("00010000020000006800000069000000", "truncated");
  is_refused<NativeOf<Line>>("00010000020000006800000069000000", "truncated");
  opens<Line>("00090000080000000400000068006900", {"hi", 0});
}

int main() {
  padding();
  lenient_values();
  wide_strings();
  member_headers();
  data_representation();
  ros2();
  return failures();
}
