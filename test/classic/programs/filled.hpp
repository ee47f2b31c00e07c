// Gives every part of a classic sample a value, and sends it there and back.
#include <check.hpp>

using namespace zerodds;

// Collections get one element and strings one character, which is within every bound.
struct Filler {
  int depth = 0;
  unsigned next = 0;

  template <class T> void operator()(const char*, T& value, T&) { fill(value); }
  template <class T> void operator()(AnyIndex, const char*, T& value, T&) { fill(value); }

  template <class T> void fill(T& value) {
    using Kind = typename Access<T>::Kind;
    // The limit ends recursive types.
    const bool goes_on = ++depth < 12;
    if constexpr (IsBitset<T>::value || std::is_same_v<Kind, EnumKind> || std::is_same_v<Kind, DecimalKind>) {
    } else if constexpr (std::is_same_v<Kind, ScalarKind>) {
      value = static_cast<T>(++next % 100 + 1);
    } else if constexpr (std::is_same_v<Kind, TextKind>) {
      const typename Access<T>::Char letter = 'a' + ++next % 26;
      Access<T>::assign(value, &letter, 1);
    } else if constexpr (std::is_same_v<Kind, ArrayKind>) {
      for (auto& element : value) fill(element);
    } else if constexpr (std::is_same_v<Kind, ListKind>) {
      if (goes_on && value.length(1)) fill(value[0]);
    } else if constexpr (std::is_same_v<Kind, MapKind>) {
      Temporary<typename T::key_type> key;
      fill(*key);
      if (goes_on) fill(value[*key]);
    } else if constexpr (std::is_same_v<Kind, NullableKind>) {
      if (goes_on) fill(Access<T>::renew(value));
    } else if constexpr (std::is_same_v<Kind, StructKind>) {
      Access<T>::members(*this, value, value);
    } else {
      Access<T>::branch(selected_case(value), *this, value, value);
    }
    --depth;
  }
};

template <class T> void round_trip() {
  Temporary<T> sample;
  Filler().fill(*sample);
  for (const auto encoding : {wire::Encoding::PlainCdr1, wire::Encoding::PlainCdr2}) {
    const auto payload = wire::serialize(*sample, encoding);
    check(wire::deserialize<T>(payload.data(), payload.size()) == *sample, __LINE__, Access<T>::name());
  }
}
