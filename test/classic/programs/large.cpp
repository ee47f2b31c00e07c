// Samples that are too large for the stack. The compiler is told to refuse a function that holds one there.
#include <check.hpp>
#include <memory>

#include "album.hpp"

template <class Frame, class Album> void fill(Album& book) {
  const auto frame = std::make_unique<Frame>(), other = std::make_unique<Frame>();
  frame->raw.pixels[199999] = 7;
  *other = *frame;
  *frame = std::move(*other);
  for (int key = 0; key < 9; ++key) book.frames.insert(key, *frame);
  book.frames.erase(0);
  book.counts[frame->raw] = 1;
  zerodds::Access<decltype(book.pages)>::resize(book.pages, 2);
  book.pages[0].frame(*frame);
  book.pages[1].scan(frame->raw.pixels);
  zerodds::Access<decltype(book.cover)>::renew(book.cover) = frame->raw;
  const Album copy = book;
  CHECK(copy == book && book.frames[8].raw.pixels[199999] == 7 && book.pages[0].frame().raw.pixels[199999] == 7);
}

void holders() {
  album::Raw_var raw = album::RawTypeSupport::create_data(), copy = raw;
  album::Frame_var frame = new album::Frame;
  raw->pixels[0] = 1;
  copy = raw._retn();
  frame->preview = copy.in();
  delete raw._retn();
  CHECK(frame->preview.value().pixels[0] == 1 && album::FrameTypeSupport::finalize_data(frame.ptr()) == 0);
}

int main() {
  album::Album classic, converted;
  zd_native::album::Album native, other;
  fill<album::Frame, album::Album>(classic);
  fill<zd_native::album::Frame, zd_native::album::Album>(native);
  zerodds::classic::Conv<album::Album>::from_native(native, converted);
  zerodds::classic::Conv<album::Album>::to_native(classic, other);
  CHECK(converted == classic && other == native);
  holders();
  return failures();
}
