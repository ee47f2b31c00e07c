// idlc_keyed DOMAIN echo TYPE... | watch [xcdr2]: with idlc's types and Cyclone's own codec.
#include "echo.h"
#include "keyed.h"

static const dds_topic_descriptor_t* const types[] = {
#ifndef NO_WIDE_STRINGS
    &keyed_Wide_desc,
#endif
    &keyed_FinalPair_desc,   &keyed_Reordered_desc, &keyed_AppendablePair_desc, &keyed_Aligned_desc,
    &keyed_MutablePair_desc, &keyed_Text_desc,      &keyed_Nested_desc,         &keyed_Chosen_desc,
    &keyed_Tiny_desc,        &keyed_Grown_desc,     &keyed_Labelled_desc};

static dds_entity_t make_topic(dds_entity_t participant, const char* type, const char* name) {
  size_t index = 0;
  while (strcmp(types[index]->m_typename + strlen("keyed::"), type) != 0) index++;
  return dds_create_topic(participant, types[index], name, NULL, NULL);
}

// Prints the instances that are disposed of by the time that the last sample comes, and stays until SIGTERM.
static void watch(dds_entity_t participant, bool only_xcdr2) {
  signal(SIGTERM, stop);
  dds_qos_t* qos = lossless_qos();
  if (only_xcdr2) dds_qset_data_representation(qos, 1, (dds_data_representation_id_t[]){DDS_DATA_REPRESENTATION_XCDR2});
  const dds_entity_t topic = must(make_topic(participant, "AppendablePair", "AppendablePair_ping"));
  const dds_entity_t reader = must(dds_create_reader(participant, topic, qos, NULL));
  const keyed_AppendablePair last = {.a = -1};
  while (!stopping && dds_lookup_instance(reader, &last) == DDS_HANDLE_NIL) dds_sleepfor(DDS_MSECS(1));
  keyed_AppendablePair sample = {0};
  void* into = &sample;
  dds_instance_handle_t printed = DDS_HANDLE_NIL;
  printf("disposed:");
  for (dds_sample_info_t info;
       must(dds_take_mask(reader, &into, &info, 1, 1, DDS_NOT_ALIVE_DISPOSED_INSTANCE_STATE)) > 0;
       printed = info.instance_handle)
    if (info.instance_handle != printed) printf(" (%d, %d)", sample.a, sample.b);
  puts(""), fflush(stdout);
  while (!stopping) dds_sleepfor(DDS_MSECS(1));
}

int main(int argc, char** argv) {
  // The test gives the loopback configuration.
  if (argc < 3 || !getenv("CYCLONEDDS_URI")) return 2;
  const dds_entity_t participant = must(dds_create_participant((dds_domainid_t)atoi(argv[1]), NULL, NULL));
  if (strcmp(argv[2], "watch") == 0) watch(participant, argc > 3);
  else echo_all(participant, make_topic, argv + 3, argc - 3);
  return dds_delete(participant) < 0;
}
