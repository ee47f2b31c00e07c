// Strings, sequences and maps of the classic mapping. It is C++03.
#include <check.hpp>
#include <map>
#include <sstream>
#include <wchar.h>

#include "types.hpp"

using CORBA::String_var;
using zerodds::classic::Sequence;

void string_sources() {
  String_var empty;
  CHECK(empty.in() && empty == "" && empty != static_cast<const char*>(0));

  char array[8] = "array";
  const char* constant = "constant";
  String_var from_array = array, from_constant = constant, from_std = std::string("std");
  array[0] = 'X';
  CHECK(from_array == "array" && from_constant.in() != constant && from_std == std::string("std"));
  from_array = array;
  CHECK(from_array == array && array == from_array && from_array.in() != array);

  char* duplicate = CORBA::string_dup("dup");
  String_var adopter = duplicate;
  CHECK(adopter.in() == duplicate);
  adopter = new char[4]();
  adopter = adopter.in();
  adopter = "a longer text than before";
  adopter = adopter.in() + 2;
  CHECK(adopter == "longer text than before" && adopter < from_std);

  std::ostringstream stream;
  stream << from_std;
  CHECK(stream.str() == "std");
}

void string_room() {
  String_var text = "old";
  const char* earlier = text.in();
  const std::string longest(255, 'x');
  strcpy(text, longest.c_str());
  CHECK_TEXT(earlier, "old");
  char* writable = text;
  CHECK(strlen(text) == 255 && writable == text.in());
  text = "short";
  strcat(writable, "er");
  CHECK(String_var(text) == "shorter");

  String_var first = CORBA::string_alloc(900), second = CORBA::string_alloc(700);
  strcpy(first, std::string(900, 'y').c_str());
  strcpy(second, std::string(700, 'y').c_str());
  CHECK(first.length() == 900 && second.length() == 700);

  CORBA::WString_var wide;
  wcscpy(wide, L"wide");
  CHECK(wide == L"wide");
}

void replace(char*& text) {
  CORBA::string_free(text);
  text = CORBA::string_dup("new");
}

void string_parameters() {
  String_var text = "given";
  CHECK(text.inout() == text.inout());
  strcat(text.inout(), std::string(200, 'z').c_str());
  CHECK(text.length() == 205);
  replace(text.inout());
  CHECK(text.length() == 3);
  replace(text.out());
  char* taken = text._retn();
  CHECK(!text.in() && strcmp(taken, "new") == 0);
  CORBA::string_free(taken);
  CORBA::string_free(text._retn());
}

void sequences() {
  Sequence<CORBA::Long> list;
  CHECK(!list.ensure_length(3, 2) && list.ensure_length(2, 5) && list.length() == 2 && list.get_maximum() == 5);
  list[1] = 7;
  list.length(1);
  list.length(2);
  CHECK(list[1] == 0);
  list.get_buffer()[2] = 8;
  list.length(3);
  CHECK(list.end()[-1] == 8 && list.end() - list.begin() == 3);

  const CORBA::Long source[] = {1, 2, 3, 4, 5, 6};
  CORBA::Long target[6] = {0};
  CHECK(list.from_array(source, 6) && list.to_array(target, 6) && !list.to_array(target, 7) && target[5] == 6);
  list.set_maximum(2);
  CHECK(list.length() == 2 && list.maximum() == 2 && list[1] == 2);

  Sequence<String_var> names, ensured;
  int moves = 0;
  for (CORBA::ULong i = 0; i < 5000; ++i) {
    const String_var *before = names.get_buffer(), *ensured_before = ensured.get_buffer();
    names.length(i + 1);
    ensured.ensure_length(i + 1, i + 1);
    names[i] = "name";
    moves += (names.get_buffer() != before) + (ensured.get_buffer() != ensured_before);
  }
  CHECK(moves < 100 && names[0] == "name" && names != ensured);
}

void maps() {
  zerodds::Map<std::string, int> ages;
  CHECK(!ages.find_element("none") && !ages.erase("none"));
  CHECK(ages.insert("z", 1) && ages.insert("a", 2) && !ages.insert("z", 3));
  const std::pair<std::string, int>& first = *ages.begin();
  CHECK(ages.size() == 2 && first.first == "z" && first.second == 3);

  zerodds::Map<int, int> ours;
  std::map<int, int> theirs;
  for (unsigned step = 0, state = 1; step < 20000; ++step) {
    const int key = static_cast<int>((state = state * 1103515245u + 12345u) >> 16) % 200 * 4096;
    if (step % 3 == 0) CHECK(ours.erase(key) == (theirs.erase(key) == 1));
    else if (!theirs.count(key)) CHECK(ours.insert(key, theirs[key] = static_cast<int>(step)));
  }
  CHECK(ours.size() == theirs.size());
  for (zerodds::Map<int, int>::iterator entry = ours.begin(); entry != ours.end(); ++entry) {
    CHECK(theirs[entry->first] == *ours.find_element(entry->first));
    CHECK(entry == ours.begin() || entry[-1].second < entry->second);
  }

  demo::ByPoint places;
  demo::Point point;
  for (point.x = 0; point.x < 100; ++point.x) places.names.insert(point, "place");
  point.x = 50;
  CHECK(places.names.size() == 100 && *places.names.find_element(point) == "place");
}

int main() {
  string_sources();
  string_room();
  string_parameters();
  sequences();
  maps();
  return failures();
}
