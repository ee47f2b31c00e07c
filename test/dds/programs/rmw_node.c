// rmw_node DOMAIN [chatter]: a stand-in for a ROS 2 node on rmw_cyclonedds, with its names, QoS, bytes and undeclared
// padding. It prints what comes on /string, /imu and /wide and who sent it, and answers on /string_back and so on.
// With `chatter`, it listens and answers on /chatter instead.
#include <dds/dds.h>

#include <dds/ddsi/ddsi_serdata.h>

#include "echo.h"
#include "rmw.h"

static Endpoints node_endpoints(dds_entity_t participant, const dds_topic_descriptor_t* type, const char* name,
                                const char* back) {
  dds_qos_t* qos = dds_create_qos();
  dds_qset_ignorelocal(qos, DDS_IGNORELOCAL_PARTICIPANT);
  dds_qset_reliability(qos, DDS_RELIABILITY_RELIABLE, DDS_INFINITY);
  dds_qset_history(qos, DDS_HISTORY_KEEP_LAST, 10);
  dds_qset_data_representation(qos, 1, (dds_data_representation_id_t[]){DDS_DATA_REPRESENTATION_XCDR1});
  const Endpoints made = {
      must(dds_create_reader(participant, must(dds_create_topic(participant, type, name, NULL, NULL)), qos, NULL)),
      must(dds_create_writer(participant, must(dds_create_topic(participant, type, back, NULL, NULL)), qos, NULL))};
  dds_delete_qos(qos);
  return made;
}

static void print_announcement(dds_builtintopic_endpoint_t* peer) {
  void* data = NULL;
  size_t size = 0;
  const dds_typeinfo_t* information = NULL;
  dds_qget_userdata(peer->qos, &data, &size);
  dds_builtintopic_get_endpoint_type_info(peer, &information);
  printf("%s %s %.*s%s\n", peer->topic_name, peer->type_name, (int)size, (char*)data,
         information ? " TypeObjects" : "");
}

static void print_units(const Wide* text) {
  for (uint32_t i = 0; i < text->_length; i++) printf("%x ", text->_buffer[i]);
  printf("| ");
}

static void answer_string(void* received) {
  std_msgs_msg_dds__String_* sample = received;
  puts(sample->data);
  sample->data = "hi, C++03";
}

static void answer_imu(void* received) {
  sensor_msgs_msg_dds__Imu_* sample = received;
  printf("%d %s %g %g %g\n", sample->sec, sample->frame_id, sample->orientation[3], sample->angular_velocity.y,
         sample->linear_acceleration_covariance[8]);
  sample->linear_acceleration.z = 9.5;
}

static void answer_wide(void* received) {
  static uint32_t rocket[] = {0xD83D, 0xDE80, '!'};
  test_msgs_msg_dds__WStrings_* sample = received;
  print_units(&sample->value), print_units(&sample->third), print_units(&sample->unbounded._buffer[1]);
  puts("");
  sample->default1 = (Wide){3, 3, rocket, false};
}

static void write_with_undeclared_padding(dds_entity_t writer, const struct ddsi_sertype* type, const void* sample) {
  struct ddsi_serdata* message = ddsi_serdata_from_sample(type, SDK_DATA, sample);
  ddsrt_iovec_t piece;
  struct ddsi_serdata* held = ddsi_serdata_to_ser_ref(message, 0, ddsi_serdata_size(message), &piece);
  unsigned char* bytes = piece.iov_base;
  memset(bytes + piece.iov_len - bytes[3], 0xAA, bytes[3]);
  bytes[3] = 0;
  ddsi_serdata_to_ser_unref(held, &piece);
  must(dds_writecdr(writer, message));
}

static void serve(Endpoints both, const dds_topic_descriptor_t* type, void (*answer)(void*)) {
  struct ddsi_serdata* message;
  dds_sample_info_t info;
  dds_instance_handle_t reader;
  while (must(dds_get_matched_subscriptions(both.writer, &reader, 1)) == 0 ||
         must(dds_takecdr(both.reader, &message, 1, &info, DDS_ANY_STATE)) == 0)
    dds_sleepfor(DDS_MSECS(1));
  print_announcement(dds_get_matched_publication_data(both.reader, info.publication_handle));
  print_announcement(dds_get_matched_subscription_data(both.writer, reader));
  void* sample = dds_alloc(type->m_size);
  if (!ddsi_serdata_to_sample(message, sample, NULL, NULL)) exit(1);
  answer(sample);
  fflush(stdout);
  write_with_undeclared_padding(both.writer, message->type, sample);
}

int main(int argc, char** argv) {
  // The test gives the loopback configuration.
  if (argc < 2 || !getenv("CYCLONEDDS_URI")) return 2;
  signal(SIGTERM, stop);
  const dds_entity_t participant = must(dds_create_participant((dds_domainid_t)atoi(argv[1]), NULL, NULL));
  const dds_topic_descriptor_t* types[] = {&std_msgs_msg_dds__String__desc, &sensor_msgs_msg_dds__Imu__desc,
                                           &test_msgs_msg_dds__WStrings__desc};
  if (argc > 2) {
    serve(node_endpoints(participant, types[0], "rt/chatter", "rt/chatter"), types[0], answer_string);
  } else {
    serve(node_endpoints(participant, types[0], "rt/string", "rt/string_back"), types[0], answer_string);
    serve(node_endpoints(participant, types[1], "rt/imu", "rt/imu_back"), types[1], answer_imu);
    serve(node_endpoints(participant, types[2], "rt/wide", "rt/wide_back"), types[2], answer_wide);
  }
  while (!stopping) dds_sleepfor(DDS_MSECS(1));
  return dds_delete(participant) < 0;
}
