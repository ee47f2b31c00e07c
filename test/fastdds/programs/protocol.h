// How `driver` talks to an echo program about one type. Both have the topics "ping_TYPE" and "pong_TYPE".
//
// 1. The driver writes a few instances, whose `number` counts from 0. The echo adds ECHOED, and returns each.
// 2. The driver disposes of instance 0, and then writes one more instance with the number LAST.
// 3. The echo takes all that has come, disposes of instance 0 on its own writer, and returns LAST.
//
// Each side prints the numbers of the instances that it saw disposed, and "?" for an instance that it does not know.
#ifndef ZD_TEST_PROTOCOL_H
#define ZD_TEST_PROTOCOL_H

enum { MOST_INSTANCES = 8, ECHOED = 100, LAST = 200, PATIENCE_SECONDS = 40 };

// clang-format off
#define FOR_EACH_TYPE(DO) \
  DO(Pair); DO(Triple); DO(Small); DO(Named); DO(Coded); DO(Chosen); DO(Swapped); \
  DO(Moved); DO(Grown); DO(Tagged); DO(Sparse); DO(Wide)
// clang-format on

#endif
