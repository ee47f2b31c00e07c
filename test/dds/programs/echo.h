// For C and C++: returns on "TYPE_pong" the samples and disposes that come on "TYPE_ping", through Cyclone's own API.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <dds/dds.h>

typedef dds_entity_t (*TopicMaker)(dds_entity_t participant, const char* type, const char* name);

typedef struct {
  dds_entity_t reader, writer;
} Endpoints;

static dds_return_t must(dds_return_t result) {
  if (result >= 0) return result;
  fprintf(stderr, "%s\n", dds_strretcode(result));
  exit(1);
}

// Durable, so that nothing depends on which side matches first.
static dds_qos_t* lossless_qos(void) {
  dds_qos_t* qos = dds_create_qos();
  dds_qset_reliability(qos, DDS_RELIABILITY_RELIABLE, DDS_SECS(20));
  dds_qset_history(qos, DDS_HISTORY_KEEP_ALL, 0);
  dds_qset_durability(qos, DDS_DURABILITY_TRANSIENT_LOCAL);
  dds_qset_durability_service(qos, 0, DDS_HISTORY_KEEP_ALL, 1, -1, -1, -1);
  dds_qset_writer_data_lifecycle(qos, false);
  return qos;
}

static Endpoints endpoints_of(dds_entity_t participant, TopicMaker make, const char* type, const char* in,
                              const char* out) {
  char name[64];
  Endpoints made;
  dds_qos_t* qos = lossless_qos();
  snprintf(name, sizeof name, "%s_%s", type, in);
  made.reader = must(dds_create_reader(participant, must(make(participant, type, name)), qos, NULL));
  snprintf(name, sizeof name, "%s_%s", type, out);
  made.writer = must(dds_create_writer(participant, must(make(participant, type, name)), qos, NULL));
  dds_delete_qos(qos);
  return made;
}

static void echo_one(Endpoints both) {
  void* sample = NULL;
  dds_sample_info_t info;
  if (must(dds_take(both.reader, &sample, &info, 1, 1)) == 0) return;
  if (info.valid_data) {
    must(dds_write(both.writer, sample));
  } else if (info.instance_state == DDS_IST_NOT_ALIVE_DISPOSED) {
    if (info.view_state == DDS_VST_NEW) puts("a dispose made an instance of its own");
    must(dds_dispose(both.writer, sample));
  }
  must(dds_return_loan(both.reader, &sample, 1));
}

static volatile sig_atomic_t stopping;

static void stop(int number) { stopping = number; }

// Until SIGTERM.
static void echo_all(dds_entity_t participant, TopicMaker make, char** types, int count) {
  Endpoints all[16];
  signal(SIGTERM, stop);
  for (int i = 0; i < count; i++) all[i] = endpoints_of(participant, make, types[i], "ping", "pong");
  for (; !stopping; dds_sleepfor(DDS_MSECS(1)))
    for (int i = 0; i < count; i++) echo_one(all[i]);
}
