// Assertions for the C++ that tests compile, C++03 included. End main with `return failures();`.
#ifndef ZD_TEST_CHECK_HPP
#define ZD_TEST_CHECK_HPP
#include <stdio.h>
#include <string.h>

inline int& failures() {
  static int count = 0;
  return count;
}

inline void check(bool holds, int line, const char* text) {
  if (holds) return;
  printf("line %d: %s\n", line, text);
  failures() = 1;
}

template <class A, class B> struct Same { static const bool value = false; };
template <class A> struct Same<A, A> { static const bool value = true; };

#define CHECK(condition) check(static_cast<bool>(condition), __LINE__, #condition)
#define CHECK_TEXT(actual, expected) CHECK(strcmp(actual, expected) == 0)
#define CHECK_THROWS(Error, words, expression)                       \
  try {                                                              \
    expression;                                                      \
    check(false, __LINE__, "no exception from " #expression);        \
  } catch (const Error& error) {                                     \
    check(strstr(error.what(), words) != 0, __LINE__, error.what()); \
  }
#endif
