// engines [domain]: a classic type in Cyclone's own API, with a partition, a deadline, a listener and a loan.
// Only create_topic is ZdIdl's. As for any Cyclone program, CYCLONEDDS_URI configures the network.
#include <stdio.h>
#include <stdlib.h>

#include <zerodds/cyclone/topic.hpp>

#include "ship.hpp"

static dds_return_t must(dds_return_t result) {
  if (result >= 0) return result;
  fprintf(stderr, "engines: %s\n", dds_strretcode(result));
  exit(1);
}

static void print_news(dds_entity_t reader, void*) {
  void* lent = NULL;
  for (dds_sample_info_t info; dds_take(reader, &lent, &info, 1, 1) > 0; dds_return_loan(reader, &lent, 1)) {
    const ship::Engine* engine = static_cast<const ship::Engine*>(lent);
    if (info.valid_data) ship::EngineTypeSupport::print_data(engine);
    else printf("%s is gone\n", engine->name.in());
  }
}

int main(int argc, char** argv) {
  const dds_domainid_t domain = argc > 1 ? static_cast<dds_domainid_t>(atoi(argv[1])) : 0;
  const dds_entity_t participant = must(dds_create_participant(domain, NULL, NULL));
  const dds_entity_t topic = must(zerodds::cyclone::create_topic<ship::Engine>(participant, "engines"));

  dds_qos_t* qos = dds_create_qos();
  dds_qset_reliability(qos, DDS_RELIABILITY_RELIABLE, DDS_SECS(1));
  dds_qset_partition1(qos, "engine room");
  dds_qset_deadline(qos, DDS_SECS(1));
  dds_listener_t* listener = dds_create_listener(NULL);
  dds_lset_data_available(listener, print_news);
  must(dds_create_reader(participant, topic, qos, listener));
  const dds_entity_t writer = must(dds_create_writer(participant, topic, qos, NULL));
  dds_delete_listener(listener);
  dds_delete_qos(qos);

  ship::Engine engine;
  engine.name = "port";
  engine.rpm = 900;
  must(dds_write(writer, &engine));
  must(dds_dispose(writer, &engine));
  return must(dds_delete(participant));
}
