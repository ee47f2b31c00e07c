// The global names that code for RTI Connext and uDDS uses. No generated header includes this.
#ifndef ZERODDS_DDS_NAMES_HPP
#define ZERODDS_DDS_NAMES_HPP

#include <zerodds/classic/types.hpp>

#define ZD_DDS_NAME(Name, Theirs)            \
  typedef zerodds::corba::Name DDS_##Theirs; \
  typedef zerodds::corba::Name##Seq DDS_##Theirs##Seq

// Each comes with its sequence, such as `DDS_LongSeq`.
ZD_DDS_NAME(Int8, Int8);
ZD_DDS_NAME(UInt8, UInt8);
ZD_DDS_NAME(Short, Short);
ZD_DDS_NAME(UShort, UnsignedShort);
ZD_DDS_NAME(UShort, UShort);
ZD_DDS_NAME(Long, Long);
ZD_DDS_NAME(ULong, UnsignedLong);
ZD_DDS_NAME(ULong, ULong);
ZD_DDS_NAME(LongLong, LongLong);
ZD_DDS_NAME(ULongLong, UnsignedLongLong);
ZD_DDS_NAME(ULongLong, ULongLong);
ZD_DDS_NAME(Float, Float);
ZD_DDS_NAME(Double, Double);
ZD_DDS_NAME(LongDouble, LongDouble);
ZD_DDS_NAME(Octet, Octet);
ZD_DDS_NAME(Boolean, Boolean);
ZD_DDS_NAME(Char, Char);
ZD_DDS_NAME(WChar, Wchar);

#undef ZD_DDS_NAME

typedef zerodds::corba::StringSeq DDS_StringSeq;
typedef zerodds::corba::WStringSeq DDS_WstringSeq;
typedef int DDS_ReturnCode_t;

ZD_CONST DDS_Boolean DDS_BOOLEAN_TRUE = true;
ZD_CONST DDS_Boolean DDS_BOOLEAN_FALSE = false;

// Cyclone DDS has a macro of this name and value.
#ifndef DDS_RETCODE_OK
ZD_CONST DDS_ReturnCode_t DDS_RETCODE_OK = zerodds::classic::return_ok;
#endif

// The namespace keeps these apart from a vendor's library at link time.
namespace zerodds {
namespace dds_names {

inline char* DDS_String_alloc(size_t length) { return new char[length + 1](); }
inline char* DDS_String_dup(const char* text) { return corba::string_dup(text); }
inline void DDS_String_free(char* text) { corba::string_free(text); }
inline void DDS_String_free(corba::String_var& text) { corba::string_free(text); }

inline wchar_t* DDS_Wstring_alloc(size_t length) { return new wchar_t[length + 1](); }
inline wchar_t* DDS_Wstring_dup(const wchar_t* text) { return corba::wstring_dup(text); }
inline void DDS_Wstring_free(wchar_t* text) { corba::wstring_free(text); }
inline void DDS_Wstring_free(corba::WString_var& text) { corba::wstring_free(text); }

}  // namespace dds_names
}  // namespace zerodds

using namespace zerodds::dds_names;

#endif
