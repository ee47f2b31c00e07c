// Writes and takes a sample on a thread whose stack is a quarter of an array in it. It is C++03.
#include <pthread.h>

template <class Huge> void* take_huge_samples(void* shared) {
  using namespace zerodds::cyclone;
  const Participant& participant = *static_cast<const Participant*>(shared);
  static Huge sent, received;
  Reader<Huge> reader(participant, "a");
  Writer<Huge> writer(participant, "a");
  sent.name = "huge", sent.bytes[999999] = 7;
  writer.write(sent);
  CHECK(reader.take(received) && received == sent);
  writer.dispose(sent);
  SampleInfo info;
  CHECK(reader.take(received, info) && received.name == sent.name && received.bytes[999999] == 0);
  return 0;
}

template <class Huge> void take_on_small_stack(const zerodds::cyclone::Participant& participant) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 250000);
  pthread_t thread;
  void* shared = const_cast<zerodds::cyclone::Participant*>(&participant);
  CHECK(pthread_create(&thread, &attributes, take_huge_samples<Huge>, shared) == 0);
  pthread_join(thread, 0);
  pthread_attr_destroy(&attributes);
}
