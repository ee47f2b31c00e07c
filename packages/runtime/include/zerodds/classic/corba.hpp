// The names of the classic mapping. Programs write them as `CORBA::…`.
#ifndef ZERODDS_CLASSIC_CORBA_HPP
#define ZERODDS_CLASSIC_CORBA_HPP

#include <zerodds/classic/sequence.hpp>
#include <zerodds/classic/string_helpers.hpp>

#define ZD_CORBA_SEQUENCE(Element, Name)   \
  typedef classic::Sequence<Element> Name; \
  typedef classic::Var<Name> Name##_var;   \
  typedef classic::Out<Name> Name##_out

#define ZD_CORBA_PRIMITIVE(Type, Name) \
  typedef Type Name;                   \
  typedef Type& Name##_out;            \
  ZD_CORBA_SEQUENCE(Type, Name##Seq)

namespace zerodds {
namespace corba {

// Each comes with `Long_out`, `LongSeq`, `LongSeq_var` and `LongSeq_out`.
ZD_CORBA_PRIMITIVE(int8_t, Int8);
ZD_CORBA_PRIMITIVE(uint8_t, UInt8);
ZD_CORBA_PRIMITIVE(int16_t, Short);
ZD_CORBA_PRIMITIVE(uint16_t, UShort);
ZD_CORBA_PRIMITIVE(int32_t, Long);
ZD_CORBA_PRIMITIVE(uint32_t, ULong);
ZD_CORBA_PRIMITIVE(int64_t, LongLong);
ZD_CORBA_PRIMITIVE(uint64_t, ULongLong);
ZD_CORBA_PRIMITIVE(float, Float);
ZD_CORBA_PRIMITIVE(double, Double);
ZD_CORBA_PRIMITIVE(long double, LongDouble);
ZD_CORBA_PRIMITIVE(unsigned char, Octet);
ZD_CORBA_PRIMITIVE(bool, Boolean);
ZD_CORBA_PRIMITIVE(char, Char);
ZD_CORBA_PRIMITIVE(wchar_t, WChar);

typedef classic::BasicString<Char> String_var;
typedef classic::BasicString<WChar> WString_var;
typedef String_var String_member;  // omniORB's name for the type of a member
typedef WString_var WString_member;
typedef classic::StringOut<Char> String_out;
typedef classic::StringOut<WChar> WString_out;
ZD_CORBA_SEQUENCE(String_var, StringSeq);
ZD_CORBA_SEQUENCE(WString_var, WStringSeq);

// The room for a terminator is added.
inline Char* string_alloc(ULong length) { return new Char[static_cast<size_t>(length) + 1](); }
inline Char* string_dup(const Char* text) { return classic::duplicate_text(text); }
inline void string_free(Char* text) { delete[] text; }
inline WChar* wstring_alloc(ULong length) { return new WChar[static_cast<size_t>(length) + 1](); }
inline WChar* wstring_dup(const WChar* text) { return classic::duplicate_text(text); }
inline void wstring_free(WChar* text) { delete[] text; }

// Code from where members are pointers frees one before it assigns it. That leaves a String_var null.
template <class C> void string_free(classic::BasicString<C>& text) { text.out(); }
template <class C> void wstring_free(classic::BasicString<C>& text) { text.out(); }

}  // namespace corba
}  // namespace zerodds

#undef ZD_CORBA_PRIMITIVE
#undef ZD_CORBA_SEQUENCE

#endif
