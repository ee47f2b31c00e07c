// api_stream.h with idlc's types.
#include "api_stream.h"
#include "stream.h"

static void* filled(const dds_topic_descriptor_t* type) {
  static bench_Detection detections[100];
  static uint8_t pixels[1 << 20];
  static bench_Pose pose = {.frame = "base_link"};
  static bench_Scene scene = {.detections = {._length = 100, ._buffer = detections}};
  static bench_Image image = {.pixels = {._length = sizeof pixels, ._buffer = pixels}};
  for (int i = 0; i < 100; i++) detections[i].label = "pedestrian";
  memset(pixels, 0, sizeof pixels);
  return type == &bench_Pose_desc ? (void*)&pose : type == &bench_Scene_desc ? (void*)&scene : (void*)&image;
}

int main(int argc, char** argv) {
  const dds_entity_t participant = participant_of(argc, argv);
  const dds_topic_descriptor_t* type = strcmp(argv[3], "Pose") == 0    ? &bench_Pose_desc
                                       : strcmp(argv[3], "Scene") == 0 ? &bench_Scene_desc
                                                                       : &bench_Image_desc;
  void* blanks[MOST_AT_ONCE];
  for (int i = 0; i < MOST_AT_ONCE; i++) blanks[i] = dds_alloc(type->m_size);
  return stream(argv, dds_create_topic(participant, type, "stream", NULL, NULL), filled(type), blanks);
}
