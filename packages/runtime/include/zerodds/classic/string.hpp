// CORBA::String_var and CORBA::WString_var.
#ifndef ZERODDS_CLASSIC_STRING_HPP
#define ZERODDS_CLASSIC_STRING_HPP

#include <zerodds/atomic.hpp>
#include <zerodds/classic/text_source.hpp>
#include <zerodds/usage_error.hpp>

namespace zerodds {
namespace classic {

// How many characters a program may write through a string's `char*`, unless its bound is more.
const uint32_t default_room = 255;

// The text is in one of three places:
// - `compact`, a buffer of its own size, until the program asks for a `char*`;
// - `writable`, a copy with room to spare, from then on. `strlen(sample.text)` asks too, so making that copy writes
//   only this one pointer, atomically, and `compact` stays for those who still point into it;
// - `writable` with `adopted` set: the program's own buffer, or null. Its size is unknown, and it never moves.
template <class C> class BasicString {
public:
  BasicString() ZD_NOEXCEPT : state_() {}
  BasicString(const C* text) : state_() { *this = text; }
  BasicString(const BasicString& other) : state_() { *this = other; }
  template <class T> BasicString(const T& source, typename TextSource<T, C>::Exists* = ZD_NULL) : state_() {
    *this = source;
  }
  ~BasicString() { free_buffers(); }

  BasicString& operator=(const C* text) {
    set(classic::text_to_copy(text));
    return *this;
  }

  BasicString& operator=(const BasicString& other) {
    _zd_make_room(other.state_.room);
    if (this != &other) copy(other.in(), other.length());
    return *this;
  }

  template <class T> typename IfType<typename TextSource<T, C>::Exists, BasicString&>::Type operator=(const T& source) {
    set(TextSource<T, C>::of(source));
    return *this;
  }

#if ZD_CPLUSPLUS >= 201103L
  BasicString(BasicString&& other) noexcept : state_(other.state_) { other.forget(); }

  BasicString& operator=(BasicString&& other) noexcept {
    _zd_take(other);
    return *this;
  }
#endif

  const C* in() const {
    const C* writable = atomic::load(state_.writable);
    return writable || state_.adopted ? writable : state_.compact ? state_.compact : empty();
  }

  operator const C*() const { return in(); }
  operator C*() { return writable(); }
  template <class I> const C& operator[](I index) const { return not_null(in())[index]; }
  template <class I> C& operator[](I index) { return not_null(writable())[index]; }

  // Text from the wire or from a std::string may hold zeros, and they count until the program writes to it.
  size_t length() const {
    const C* writable = atomic::load(state_.writable);
    const size_t stored = state_.size ? state_.size - 1 : 0;
    if (!writable) return stored;
    const size_t length = classic::length_of(writable);
    const bool is_copy = length < stored && writable != state_.compact;
    return is_copy && memcmp(writable, state_.compact, state_.size * sizeof(C)) == 0 ? stored : length;
  }

  // The caller may free the text and put another in its place.
  C*& inout() {
    if (writable() == state_.compact) state_.compact = ZD_NULL;
    state_.size = state_.capacity = 0;
    state_.adopted = true;
    return state_.writable;
  }

  C*& out() {
    free_buffers();
    forget();
    state_.adopted = true;
    return state_.writable;
  }

  // An older buffer stays until the next assignment, as the program may still point into it.
  C* _retn() {
    C* text = state_.writable || state_.adopted ? state_.writable : state_.compact ? state_.compact : new C[1]();
    disown(text);
    state_.size = state_.capacity = 0;
    state_.adopted = true;
    return text;
  }

  // A null string equals a null pointer, and otherwise compares as the empty string that it is sent as.
  friend bool operator==(const BasicString& a, const BasicString& b) { return a.compare(b.in(), b.length()) == 0; }
  friend bool operator!=(const BasicString& a, const BasicString& b) { return !(a == b); }
  friend bool operator<(const BasicString& a, const BasicString& b) { return a.compare(b.in(), b.length()) < 0; }
  friend bool operator==(const BasicString& a, const C* b) { return a.in() == b || a._zd_equals(text_to_copy(b)); }
  friend bool operator!=(const BasicString& a, const C* b) { return !(a == b); }
  friend bool operator==(const C* a, const BasicString& b) { return b == a; }
  friend bool operator!=(const C* a, const BasicString& b) { return !(b == a); }

  bool _zd_equals(const SourceText<C>& other) const {
    if (!other.text || other.text == in()) return other.text == in();
    return compare(other.text, other.adopted ? classic::length_of(other.text) : other.length) == 0;
  }

  typedef void _zd_container;

  void _zd_make_room(uint32_t characters) {
    if (characters <= state_.room) return;
    // A writable buffer of ours has only the room from before.
    if (state_.writable && !state_.adopted) replace(state_.writable, length());
    state_.room = characters;
  }

  void _zd_take(BasicString& other) {
    const State taken = other.state_;
    const uint32_t room = state_.room;
    other.forget();
    free_buffers();
    state_ = taken;
    _zd_make_room(room);
  }

private:
  friend struct Access<BasicString>;

  struct State {
    C* compact;
    C* writable;
    uint32_t size;      // of the text in `compact`, with its terminator; 0 if there is none
    uint32_t capacity;  // of `compact`
    uint32_t room;      // the string's bound, if that is above the default room
    bool adopted;
  };

  static const C* empty() {
    static const C terminator = 0;
    return &terminator;
  }

  template <class T> static T* not_null(T* text) {
    if (!text) throw_usage_error("index into a null string");
    return text;
  }

  size_t room() const { return state_.room > default_room ? state_.room : default_room; }

  void free_buffers() {
    if (ZD_UNLIKELY(state_.writable) && state_.writable != state_.compact) delete[] state_.writable;
    delete[] state_.compact;
  }

  void forget() {
    const State nothing = {ZD_NULL, ZD_NULL, 0, 0, state_.room, false};
    state_ = nothing;
  }

  void disown(const C* buffer) {
    if (state_.compact == buffer) state_.compact = ZD_NULL;
    if (state_.writable == buffer) state_.writable = ZD_NULL;
  }

  int compare(const C* other, size_t other_length) const {
    const C* text = in();
    const size_t own_length = length();
    for (size_t i = 0; i < own_length && i < other_length; ++i)
      if (text[i] != other[i]) return static_cast<uint32_t>(text[i]) < static_cast<uint32_t>(other[i]) ? -1 : 1;
    return own_length < other_length ? -1 : own_length > other_length;
  }

  void set(const SourceText<C>& source) {
    if (!source.adopted) return copy(source.text, source.length);
    disown(source.text);
    out() = const_cast<C*>(source.text);
  }

  // `text` may lie in one of this string's own buffers.
  ZD_NOINLINE void copy(const C* text, size_t length) {
    if (!text) {
      out();
    } else if (state_.writable && !state_.adopted && length <= room() && classic::length_of(text) == length) {
      fill(state_.writable, text, length);
      state_.size = 0;
    } else if (!state_.writable && length < state_.capacity) {
      fill(state_.compact, text, length);
      state_.size = static_cast<uint32_t>(length + 1);
    } else {
      replace(text, length);
    }
  }

  static C* fill(C* buffer, const C* text, size_t length) {
    memmove(buffer, text, length * sizeof(C));
    buffer[length] = 0;
    return buffer;
  }

  void replace(const C* text, size_t length) {
    install(length ? fill(new C[length + 1], text, length) : ZD_NULL, length, length + 1);
  }

  void install(C* buffer, size_t length, size_t capacity) {
    free_buffers();
    forget();
    if (!buffer) return;
    if (capacity != static_cast<uint32_t>(capacity)) {
      out() = buffer;
      return;
    }
    state_.compact = buffer;
    state_.size = static_cast<uint32_t>(length + 1);
    state_.capacity = static_cast<uint32_t>(capacity);
  }

  C* overwrite(size_t length) {
    if (length >= state_.capacity || state_.writable) return overwrite_anew(length);
    state_.size = static_cast<uint32_t>(length + 1);
    return state_.compact;
  }

  ZD_NOINLINE C* overwrite_anew(size_t length) { return allocate(length); }

  ZD_INLINE C* allocate(size_t length) {
    const size_t capacity = (length | 15) + 1;
    C* buffer = new C[capacity];
    install(buffer, length, capacity);
    return buffer;
  }

  C* writable() {
    C* buffer = atomic::load(state_.writable);
    return buffer || state_.adopted ? buffer : make_writable();
  }

  ZD_NOINLINE C* make_writable() {
    if (state_.capacity > room() && classic::length_of(state_.compact) + 1 == state_.size)
      return atomic::publish(state_.writable, state_.compact);
    C* buffer = new C[(state_.size > room() ? state_.size : room()) + 1]();
    if (state_.size) memcpy(buffer, state_.compact, state_.size * sizeof(C));
    C* published = atomic::publish(state_.writable, buffer);
    if (published != buffer) delete[] buffer;
    return published;
  }

  State state_;
};

}  // namespace classic

template <class C> struct Access<classic::BasicString<C> > {
  typedef TextKind Kind;
  typedef C Char;
  typedef classic::BasicString<C> Text;

  static const C* data(const Text& text) {
    const C* characters = text.in();
    return characters ? characters : Text::empty();
  }

  static size_t size(const Text& text) {
    const size_t length = size_at_hand(text);
    return ZD_UNLIKELY(length == static_cast<size_t>(-1)) ? text.length() : length;
  }

  static C* overwrite(Text& text, size_t size) { return text.overwrite(size); }

  static void assign(Text& text, const C* characters, size_t size) {
    C* const own = overwrite_at_hand(text, size);
    static_cast<C*>(memcpy(own ? own : text.allocate(size), characters, size * sizeof(C)))[size] = 0;
  }

  static size_t size_at_hand(const Text& text) {
    return (atomic::is_set(text.state_.writable) ? 0 : static_cast<size_t>(text.state_.size)) - 1;
  }

  static const C* data_at_hand(const Text& text) { return text.state_.compact; }

  static C* overwrite_at_hand(Text& text, size_t size) {
    if (size >= text.state_.capacity || text.state_.writable) return ZD_NULL;
    text.state_.size = static_cast<uint32_t>(size + 1);
    return text.state_.compact;
  }
};

}  // namespace zerodds

#endif
