// How the codec reads and writes a std::string_view.
#ifndef ZERODDS_VIEW_STRINGS_HPP
#define ZERODDS_VIEW_STRINGS_HPP

#include <zerodds/codec/strings.hpp>
#include <zerodds/view/facts.hpp>

namespace zerodds::codec {

template <class Own> struct BorrowedString : Descriptor {
  static void reset(std::string_view& text) { text = {}; }

  template <class S> static Out write(S& s, Out out, Out end, std::string_view text) {
    return write_characters(s, out, end, text.data(), text.size(), Own::longest);
  }

  static ZD_INLINE In read(Decoder& s, In in, In end, std::string_view& text) {
    FoundString found{};
    in = find_string(s, in, end, Own::longest, Own::excess, found);
    text = {found.characters, found.length};
    return in;
  }
};

template <uint32_t Bound, Excess Over> struct DescriptorFor<String<Bound, Over>, std::string_view> {
  using Type = BorrowedString<String<Bound, Over>>;
};

}  // namespace zerodds::codec

#endif
