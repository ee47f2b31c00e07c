// What --mapping extended adds: sequences of arrays, `fixed` and `bitset`.
#include <check.hpp>
#include <sstream>

#include "valve.hpp"

using namespace valve;

State sample() {
  State state;
  state.ids.length(2);
  state.ids[1][15] = 9;
  state.pairs.length(1);
  state.pairs[0][1] = "b";
  state.bits.mode = 5;
  state.bits.trim = -7;
  state.history.length(1);
  state.history[0].open = true;
  state.history.length(9);
  state.turns[1] = -9999;
  state.counts.insert(LEAK, 2);
  state.last.flow("999.99");
  return state;
}

void decimals() {
  Flow flow = 0.29;
  CHECK(flow.to_string() == "0.29" && flow * 100 == 29 && 1 - flow > 0.7 &&
        flow / 3 == "0.0966666666666666666666666666666");
  flow = -flow / 100;
  CHECK(flow.to_string() == "0.00" && !flow && State().flow.to_string() == "1.50");
  CORBA::Fixed& any_size = flow;
  CHECK_THROWS(std::exception, "digits", any_size = 1000)
  CHECK_THROWS(std::exception, "not a decimal", flow = "1e3")
  CHECK_THROWS(std::exception, "zero", flow /= 0)
  CHECK_THROWS(std::exception, "finite", flow = ZD_NAN)
  const CORBA::Fixed largest = std::string(31, '9');
  CHECK(largest / largest == 1 && (largest - 1) / 2 == std::string("4") + std::string(30, '9'));
  CHECK_THROWS(std::exception, "digits", largest + 1)
  CHECK_THROWS(std::exception, "digits", largest * largest)
  CHECK(static_cast<CORBA::LongLong>(CORBA::Fixed(INT64_MIN)) == INT64_MIN);
  std::ostringstream stream;
  stream << LEAK;
  CHECK(stream.str() == "-0.25");
}

int main() {
  decimals();
#if __cplusplus >= 201703L
  using namespace zerodds::wire;
  using Conv = zerodds::classic::Conv<State>;
  const auto native = Conv::to_native(sample());
  CHECK(native.ids[1][15] == 9 && native.bits.trim == -7 && native.turns[1].to_string() == "-9999");
  CHECK(Conv::from_native(native) == sample() && zd_native::valve::LEAK.to_string() == "-0.25");
  for (const auto encoding : {Encoding::PlainCdr1, Encoding::PlainCdr2}) {
    const auto payload = serialize(sample(), encoding);
    CHECK(payload == serialize(native, encoding) && deserialize<State>(payload.data(), payload.size()) == sample());
  }
#endif
  CHECK(sample().history[0].open && sample() != State());
  return failures();
}
