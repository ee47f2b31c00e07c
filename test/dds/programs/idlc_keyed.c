// idlc_keyed DOMAIN echo TYPE... | watch: with idlc's types and Cyclone's own codec.
#include "echo.h"
#include "keyed.h"

static const dds_topic_descriptor_t* const types[] = {
#ifndef NO_WIDE_STRINGS
    &keyed_Wide_desc,
#endif
    &keyed_FinalPair_desc,   &keyed_Reordered_desc, &keyed_AppendablePair_desc, &keyed_Aligned_desc,
    &keyed_MutablePair_desc, &keyed_Text_desc,      &keyed_Nested_desc,         &keyed_Chosen_desc,
    &keyed_Tiny_desc,        &keyed_Grown_desc};

static dds_entity_t make_topic(dds_entity_t participant, const char* type, const char* name) {
  size_t index = 0;
  while (strcmp(types[index]->m_typename + strlen("keyed::"), type) != 0) index++;
  return dds_create_topic(participant, types[index], name, NULL, NULL);
}

// Prints the first instance that is disposed of.
static void watch(dds_entity_t participant) {
  const Endpoints both = endpoints_of(participant, make_topic, "AppendablePair", "ping", "pong");
  keyed_AppendablePair sample = {0};
  void* into = &sample;
  dds_sample_info_t info;
  while (must(dds_take_mask(both.reader, &into, &info, 1, 1, DDS_NOT_ALIVE_DISPOSED_INSTANCE_STATE)) == 0)
    dds_sleepfor(DDS_MSECS(1));
  printf("disposed %d %d\n", sample.a, sample.b);
}

int main(int argc, char** argv) {
  // The test gives the loopback configuration.
  if (argc < 3 || !getenv("CYCLONEDDS_URI")) return 2;
  const dds_entity_t participant = must(dds_create_participant((dds_domainid_t)atoi(argv[1]), NULL, NULL));
  if (strcmp(argv[2], "watch") == 0) watch(participant);
  else echo_all(participant, make_topic, argv + 3, argc - 3);
  return dds_delete(participant) < 0;
}
