// What is known of a view's type at compile time.
#ifndef ZERODDS_VIEW_FACTS_HPP
#define ZERODDS_VIEW_FACTS_HPP

#include <string_view>

#include <zerodds/codec/descriptor.hpp>

namespace zerodds {
namespace codec {

template <class T> inline constexpr bool is_view<T, typename T::_zd_view> = true;

}  // namespace codec

namespace view {

// Each generated struct has these, as `_zd_facts`.
struct Facts {
  size_t xcdr1_alignment, xcdr2_alignment;  // its first byte has at least these
  bool lies_like_native;                    // it borrows nothing, and has the bytes of its native type in memory
};

template <class T, class = void> inline constexpr Facts facts_of{1, 1, false};
template <class T> inline constexpr Facts facts_of<T, std::void_t<decltype(T::_zd_facts)>> = T::_zd_facts;
template <> inline constexpr Facts facts_of<std::string_view>{codec::length_size, codec::length_size, false};

template <class T> constexpr size_t first_alignment(bool xcdr2) {
  return xcdr2 ? facts_of<T>.xcdr2_alignment : facts_of<T>.xcdr1_alignment;
}

// Whether the bytes of a U in memory are those of the struct view T.
template <class T, class U> constexpr bool is_twin() {
  if constexpr (facts_of<T>.lies_like_native) return std::is_same_v<U, T> || std::is_same_v<U, typename T::_zd_native>;
  else return false;
}

// Its bytes are its value, but for their order. A `wchar`, which is a char16_t here, has several forms.
template <class T>
inline constexpr bool is_number = std::is_arithmetic_v<T> && !std::is_same_v<T, bool> && !std::is_same_v<T, char16_t> &&
                                  !std::is_same_v<T, long double>;

}  // namespace view
}  // namespace zerodds

#endif
