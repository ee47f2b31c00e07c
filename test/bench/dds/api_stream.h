// A reliable stream through Cyclone's own API, for C and C++. Each sample starts with its number. The subscriber takes
// many at once, into storage that it reuses, and prints the samples per second that came, all in order.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <dds/dds.h>

#define PATIENCE DDS_SECS(20)
enum { MOST_AT_ONCE = 64 };

static bool await(dds_entity_t waitset) { return dds_waitset_wait(waitset, NULL, 0, PATIENCE) > 0; }

static bool publish(dds_entity_t writer, dds_entity_t waitset, void* sample, int count) {
  int32_t* number = (int32_t*)sample;
  dds_set_status_mask(writer, DDS_PUBLICATION_MATCHED_STATUS);
  dds_waitset_attach(waitset, writer, 0);
  if (!await(waitset)) return false;
  for (; *number < count; ++*number)
    if (dds_write(writer, sample) < 0) return false;
  dds_write_flush(writer);
  return dds_wait_for_acks(writer, PATIENCE) == DDS_RETCODE_OK;
}

static bool subscribe(dds_entity_t reader, dds_entity_t waitset, void** samples, uint32_t at_once, int count) {
  dds_sample_info_t infos[MOST_AT_ONCE];
  dds_waitset_attach(waitset, dds_create_readcondition(reader, DDS_ANY_STATE), 0);
  dds_time_t start = 0;
  for (int number = 0; number < count;) {
    const int taken = dds_take(reader, samples, infos, at_once, at_once);
    if (taken < 0 || (taken == 0 && !await(waitset))) return false;
    for (int i = 0; i < taken && number < count; i++, number++) {
      if (!infos[i].valid_data || *(int32_t*)samples[i] != number) return false;
      if (number == count / 10) start = dds_time();
    }
  }
  return printf("%f\n", (count - 1 - count / 10) * 1e9 / (double)(dds_time() - start)) > 0;
}

// The benchmark gives the loopback configuration.
static dds_entity_t participant_of(int argc, char** argv) {
  if (argc != 5 || !getenv("CYCLONEDDS_URI")) exit(2);
  return dds_create_participant((dds_domainid_t)atoi(argv[2]), NULL, NULL);
}

// `argv` is: PROGRAM pub|sub DOMAIN TYPE COUNT. `blanks` are MOST_AT_ONCE samples to take into.
static int stream(char** argv, dds_entity_t topic, void* filled, void** blanks) {
  const dds_entity_t participant = dds_get_participant(topic), waitset = dds_create_waitset(participant);
  dds_qos_t* qos = dds_create_qos();
  dds_qset_reliability(qos, DDS_RELIABILITY_RELIABLE, PATIENCE);
  dds_qset_history(qos, DDS_HISTORY_KEEP_ALL, 0);
  // Many large samples at once would only spill the cache.
  const uint32_t at_once = strcmp(argv[3], "Image") == 0 ? 1 : MOST_AT_ONCE;
  const int count = atoi(argv[4]);
  const bool done = strcmp(argv[1], "pub") == 0
                        ? publish(dds_create_writer(participant, topic, qos, NULL), waitset, filled, count)
                        : subscribe(dds_create_reader(participant, topic, qos, NULL), waitset, blanks, at_once, count);
  dds_delete(participant);
  return !done;
}
