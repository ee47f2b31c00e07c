// libFuzzer's entry. The first byte picks the form, the type and the dialect; the rest is the body.
#include <cstdlib>

#include "agreement.hpp"
#include "types.view.hpp"

template <class Classic, class View> void fuzz_one(const Bytes& bytes, Form form) {
  expect_survives<typename View::_zd_native, Classic>(bytes, form);
  if (expect_view_agrees<View>(bytes, form)) visit_after_change<View>(bytes, form);
}

#define TARGET(name) fuzz_one<fuzz::name, zd_view::fuzz::name>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
  if (size == 0) return 0;
  void (*const types[])(const Bytes&, Form) = {TARGET(Tree), TARGET(Lists), TARGET(Pick), TARGET(Loose), TARGET(Rows)};
  const Dialect dialects[] = {Dialect::Standard, Dialect::FastDds, Dialect::FastCdr1, Dialect::FastCdr2};
  Form form = all_forms[data[0] & 3];
  form.dialect = dialects[data[0] >> 2 & 3];
  types[size_t{data[0]} / 16 % std::size(types)](Bytes(data + 1, data + size), form);
  if (failures()) fflush(stdout), std::abort();
  return 0;
}
