// A view and a native sample must accept the same bytes, and then hold the same value.
#ifndef ZD_TEST_VIEWS_AGREEMENT_HPP
#define ZD_TEST_VIEWS_AGREEMENT_HPP
#include "harness.hpp"

// A program that replaces operator new counts here.
inline size_t allocation_count = 0;

template <class T> bool try_decode(T& sample, const Bytes& bytes, Form form) {
  return static_cast<bool>(
      Support<T>::try_decode_into(sample, bytes.data(), bytes.size(), form.encoding, form.big_endian, form.dialect));
}

// Values are compared as bytes, because a NaN differs from itself. Gives whether the bytes were accepted.
template <class View> bool expect_view_agrees(const Bytes& bytes, Form form) {
  using Native = typename View::_zd_native;
  Native native;
  const bool accepted = try_decode(native, bytes, form);
  // It still points into payloads that are gone, so a part that is not read anew is a use after free.
  View& view = used_target<View>();
  const size_t allocations_before = allocation_count;
  const bool view_accepted = try_decode(view, bytes, form);
  const bool allocated = allocation_count != allocations_before;
  expect(!allocated, "the view allocates on", to_hex(bytes));
  expect(view_accepted == accepted, "only one of view and native fails on", to_hex(bytes));
  if (!accepted || !view_accepted) return false;
  const Native converted = view;
  for (Form again : {form, form.encoding == Encoding::PlainCdr1 ? xcdr2_be : xcdr1_le}) {
    const Bytes expected = encoded(native, again);
    expect(encoded(converted, again) == expected, "the view converts to another value from", to_hex(bytes));
    expect(encoded(view, again) == expected, "the view is serialized as another value from", to_hex(bytes));
  }
  return true;
}

template <class View> void expect_mutants_agree(const Bytes& bytes, Form form, int count) {
  for (int i = 0; i < count; ++i) expect_view_agrees<View>(mutated(bytes), form);
}
#endif
