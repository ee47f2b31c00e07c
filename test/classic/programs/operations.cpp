// Seeded operations on strings, sequences and `_var`s, which prints every value after each. It is C++03, and builds
// against omniORB too. It keeps to what the mapping defines, so it gives each new element a value.
#include <stdio.h>
#include <string.h>

#include <string>

#include TYPES

using namespace port;
using CORBA::ULong;

ULong below(ULong limit) {
  static ULong state = 1;
  state = state * 1103515245u + 12345u;
  return (state >> 12) % limit;
}

std::string some_text() {
  const ULong length = below(8) ? below(6) : 250 + below(12);
  return std::string(length, static_cast<char>('a' + below(26)));
}

void print(const char* text) {
  if (text) printf("%.2s%lu ", text, static_cast<unsigned long>(strlen(text)));
  else printf("null ");
}

void print(CORBA::Long number) { printf("%d ", number); }

template <class List> void print_list(const List& list) {
  printf(list.release() ? "[" : "loaned[");
  for (ULong i = 0; i < list.length(); ++i) print(list[i]);
  printf("]%d ", list.maximum() >= list.length());
}

void print(const Ship& ship) {
  print(ship.name.in());
  print_list(ship.depths);
  print_list(ship.four);
}

void replace(char*& text) {
  CORBA::string_free(text);
  text = CORBA::string_dup(some_text().c_str());
}

void give(CORBA::String_out text) { text = some_text().c_str(); }

// `Text` is a String_var, a member or an element, which omniORB has three types for.
template <class Text> void change_text(Text& text, const CORBA::String_var& other) {
  switch (below(11)) {
    case 0:
      text = some_text().c_str();
      break;
    case 1:
      text = CORBA::string_dup(some_text().c_str());
      break;
    case 2:
      text = CORBA::String_var(other);
      break;
    case 3:
      text = static_cast<char*>(0);
      break;
    case 4:
      CORBA::string_free(text._retn());
      break;
    case 5:
      replace(text.inout());
      break;
    case 6:
      replace(text.out());
      break;
    case 7:
      give(text.out());
      break;
    case 8:
      if (text.in() && strlen(text) > 0) text[below(static_cast<ULong>(strlen(text)))] = below(2) ? '#' : '\0';
      break;
    case 9: {
      char* buffer = CORBA::string_alloc(300);
      text = strcpy(buffer, "");
      if (strlen(text) == 0) strcpy(buffer, some_text().c_str());
      break;
    }
    default:
      print(static_cast<char*>(text));
  }
}

template <class List> void resize(List& list, ULong length) {
  const ULong before = list.length();
  list.length(length);
  for (ULong i = before; i < length; ++i) list[i] = static_cast<CORBA::Long>(below(100));
}

// Each loan has its own memory, since a sequence may keep it for long.
CORBA::Long* next_loan() {
  static CORBA::Long pool[40000], *next = pool;
  return (next += 8) - 8;
}

void change_numbers(Longs& list, const Longs& other) {
  switch (below(7)) {
    case 0:
      list = other;
      break;
    case 1:
      list = Longs(other);
      break;
    case 2:
      list.replace(8, 0, next_loan(), false);
      break;
    case 3:
      list.replace(3, 0, Longs::allocbuf(3), true);
      break;
    case 4:
      Longs::freebuf(list.get_buffer(true));
      break;
    case 5:
      if (list.length() > 0) list.get_buffer()[below(list.length())] = -1;
      break;
    default:
      resize(list, below(12));
  }
}

void change_bounded(Four& list, const Four& other) {
  switch (below(5)) {
    case 0:
      list = other;
      break;
    case 1:
      list.replace(0, next_loan(), false);
      break;
    case 2:
      Four::freebuf(list.get_buffer(true));
      break;
    default:
      try {
        resize(list, below(6));
      } catch (...) {
        printf("over ");
      }
  }
}

void change_names(Names& names, const Names& other, const CORBA::String_var& text) {
  const ULong choice = below(6);
  if (choice == 0) names = other;
  if (choice == 1) names.length(below(7));
  if (choice < 2 || names.length() == 0) return;
  const ULong at = below(names.length());
  if (choice == 2) names[at] = text;
  if (choice == 3) names[at] = CORBA::string_dup(some_text().c_str());
  if (choice == 4) replace(names[at].inout());
  if (choice == 5) give(names[at].out());
}

void give(Ship_out ship) { ship = new Ship; }

void change_holder(Ship_var& holder, Ship_var& other, const Ship& ship) {
  switch (below(6)) {
    case 0:
      holder = new Ship(ship);
      break;
    case 1:
      holder = Ship_var(other);
      break;
    case 2:
      holder = other._retn();
      break;
    case 3:
      give(holder);
      break;
    case 4:
      delete holder._retn();
      break;
    default:
      if (holder.operator->()) resize(holder->depths, below(4));
  }
}

int main() {
  CORBA::String_var texts[2] = {CORBA::string_dup(""), CORBA::string_dup("")};
  Ship ships[2];
  Names names[2];
  Ship_var holders[2];
  for (int step = 0; step < 20000; ++step) {
    const ULong own = below(2), other = below(2);
    // omniORB's copy of a null member is empty, though assigning one keeps it null.
    const bool is_copyable = ships[other].name.in() != 0;
    switch (below(7)) {
      case 0:
        change_text(texts[own], texts[other]);
        break;
      case 1:
        change_text(ships[own].name, texts[other]);
        break;
      case 2:
        change_numbers(ships[own].depths, ships[other].depths);
        break;
      case 3:
        change_bounded(ships[own].four, ships[other].four);
        break;
      case 4:
        change_names(names[own], names[other], texts[other]);
        break;
      case 5:
        ships[own] = ships[other];
        break;
      default:
        if (is_copyable) change_holder(holders[own], holders[other], ships[other]);
    }
    for (int i = 0; i < 2; ++i) {
      print(texts[i].in());
      print(ships[i]);
      for (ULong at = 0; at < names[i].length(); ++at) print(names[i][at].in());
      if (holders[i].operator->()) print(holders[i].in());
    }
    printf("\n");
  }
  return 0;
}
