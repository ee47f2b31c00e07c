// Part of one_process.cpp: a Reader lends views, and a Writer sends one of the program's own memory.

using ImageView = zd_view::local::Image;

Image image(const char* camera, uint8_t shade) {
  Image sample;
  sample.camera = camera;
  sample.pixels.assign(100000, shade);
  sample.tags = {"near", "left"};
  return sample;
}

// The front camera's view must outlast other samples, which go through the same recycled buffers.
void lent_views(Writer<Image>& writer, Reader<ImageView>& reader) {
  ImageView view;
  writer.write(image("front", 1));
  CHECK(reader.take(view) && !reader.take(view));
  for (uint8_t shade = 2; shade < 6; shade++) writer.write(image("rear", shade));
  CHECK(view.camera == "front" && view.pixels.data()[99999] == 1 && Image(view) == image("front", 1));
  for (uint8_t shade = 2; shade < 6; shade++) CHECK(reader.take(view) && Image(view) == image("rear", shade));

  SampleInfo info;
  writer.dispose(image("front", 0));
  writer.unregister(image("front", 0));
  CHECK(reader.take(view, info) && info.state == Disposed && view.camera == "front" && view.pixels.size() == 0);
}

void written_views(Writer<ImageView>& writer, Reader<Image>& reader) {
  const uint8_t frame[] = {1, 2, 3};
  ImageView view;
  view.camera = "own";
  view.pixels = {frame, sizeof frame};
  writer.write(view);
  Image received;
  CHECK(reader.take(received) && received == Image(view) && received.pixels[2] == 3);
  SampleInfo info;
  writer.dispose(view);
  CHECK(reader.take(received, info) && info.state == Disposed && received.camera == "own");
}

void views(const Participant& participant) {
  Reader<ImageView> lender(participant, "a");
  Writer<Image> writer(participant, "a");
  lent_views(writer, lender);
  Reader<Image> reader(participant, "b");
  Writer<ImageView> view_writer(participant, "b");
  written_views(view_writer, reader);
}
