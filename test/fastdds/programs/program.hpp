// What the C++ programs share, whichever DDS they use. Their arguments are DOMAIN, and then words in any order.
#ifndef ZD_TEST_PROGRAM_HPP
#define ZD_TEST_PROGRAM_HPP

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <thread>
#include <vector>

#include "protocol.h"

struct Arguments {
  Arguments(int argc, char** argv) : domain(static_cast<unsigned>(atoi(argv[1]))), words(argv + 2, argv + argc) {
    setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  }
  bool has(const char* word) const { return std::find(words.begin(), words.end(), word) != words.end(); }

  unsigned domain;
  std::vector<std::string> words;
};

// Ends the program if the condition does not come true.
template <class Condition> void await(const std::string& what, Condition holds) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(PATIENCE_SECONDS);
  while (!holds()) {
    if (std::chrono::steady_clock::now() > end) {
      fprintf(stderr, "waited in vain for %s\n", what.c_str());
      std::_Exit(1);
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

// The test closes stdin once the other side has all that it needs.
inline void linger() { getchar(); }

// To a native sequence, or to a classic one.
template <class T, class Value> void append(std::vector<T>& all, Value value) { all.push_back(value); }
template <class Sequence, class Value> void append(Sequence& all, Value value) {
  all.length(all.length() + 1);
  all[all.length() - 1] = value;
}

// What a reader took: a sample, or the notice of a dispose.
template <class Handle> struct Taken {
  bool has_data;
  Handle instance;
};

// Names disposed instances by the numbers of their samples.
template <class Handle> class Disposes {
public:
  void know(const Handle& instance, int number) { numbers_[instance] = number; }
  void note(const Handle& instance) {
    const auto known = numbers_.find(instance);
    text_ += known == numbers_.end() ? " ?" : " " + std::to_string(known->second);
  }
  const char* text() const { return text_.c_str(); }

private:
  std::map<Handle, int> numbers_;
  std::string text_;
};

// The echo's side of protocol.h. `Content` gives a sample's number, and says whether instance 0 has its right values.
template <class T, class Content, class Link> void echo(const std::string& name, Link& link) {
  Disposes<typename Link::Handle> disposes;
  T sample, first, last;
  await("the last " + name, [&] {
    // Fast CDR 2 leaves a sample's optional member as it was when XCDR1 has none.
    for (Taken<typename Link::Handle> taken; link.take(sample = T(), taken);) {
      if (!taken.has_data) {
        disposes.note(taken.instance);
      } else if (Content::number(sample) == LAST) {
        last = sample;
      } else {
        disposes.know(taken.instance, Content::number(sample));
        if (Content::number(sample) == 0) first = sample;
        Content::number(sample) += ECHOED;
        link.write(sample);
      }
    }
    return Content::number(last) == LAST;
  });
  printf("%s %s, disposed%s\n", name.c_str(), Content::is_first(first) ? "understood" : "MISREAD", disposes.text());
  link.dispose(first);
  link.write(last);
}

#endif
