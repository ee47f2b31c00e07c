/** Names that IDL allows, and that C++ or its surroundings have taken. */
const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

const KEYWORDS = words(`
  alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class co_await
  co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype default delete do
  double dynamic_cast else enum explicit export extern false float for friend goto if inline int long mutable
  namespace new noexcept not not_eq nullptr operator or or_eq private protected public register reinterpret_cast
  requires return short signed sizeof static static_assert static_cast struct switch template this thread_local throw
  true try typedef typeid typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq`);

const OUR_MACROS = /^(?:ZD|ZERODDS)_[A-Z0-9_]+$/;

export const isKeyword = (name: string): boolean => KEYWORDS.has(name) || (name[0] === "Z" && OUR_MACROS.test(name));

/** Of compilers, the C library, POSIX, Windows, X11 and Qt. */
const MACROS = words(`
  linux unix sun sparc mips i386 errno assert offsetof stdin stdout stderr alloca major minor makedev isset isclr
  setbit clrbit howmany roundup getc putc setjmp va_arg va_copy va_end va_start complex math_errhandling h_errno h_addr
  s6_addr s_addr s_host s_net sa_handler sa_sigaction si_addr si_code si_int si_pid si_ptr si_status si_uid si_value
  st_atime st_ctime st_mtime d_fileno sched_priority L_tmpnam P_tmpdir environ
  min max near far small hyper interface pascal cdecl exception_code exception_info
  CreateFile CreateEvent CreateService CreateWindow CopyFile DeleteFile DrawText GetClassName GetCurrentTime GetMessage
  GetObject GetUserName LoadImage MessageBox MoveFile PlaySound PostMessage SendMessage SetPort StartService Yield
  Above Always Below Bool Complex Convex False None Status Success True CurrentTime KeyPress KeyRelease
  signals slots emit foreach forever`);

/** A capital word such as `ERROR`, or a member of a family that system headers define. */
const MACRO_PATTERN =
  /^(?:[A-Z][A-Z0-9]+|[A-Z0-9_]+_(?:MAX|MIN|ERROR|OK|SUCCESS|FAILURE|ENDIAN|PATH)|(?:ERROR|STATUS|FILE|SEEK|EXIT|SIG|CLOCKS?|TIMER?|CPU|FD|FP|LC|M|MB|MOD|STA|ADJ|SCHED|CLONE|PTHREAD|RENAME|ATOMIC|BYTE|HUGE|FLT|L?DBL|DECIMAL|U?INT\d*|S|E|O|F|AF|PF|SO|SOCK|IP|IPPROTO|MSG|MAP|PROT|LOG|PRIO|NO|WM|VK|SW|KEY|MEM|PAGE|WAIT|EVENT|GENERIC|SERVICE|EXCEPTION|SEVERITY|INVALID|MAX|COLOR|REG|LANG|MOUSE|PARITY|IDLE|NORMAL|HIGH)_[A-Z0-9_]+)$/;

export const mayBeMacro = (name: string): boolean => MACROS.has(name) || (name < "a" && MACRO_PATTERN.test(name));

const KEYWORDS_AND_MACROS = new Set([...KEYWORDS, ...MACROS]);

/** Neither of the two, by one quick test that most members pass. */
export const isOrdinary = (name: string): boolean => name.charCodeAt(0) >= 0x61 && !KEYWORDS_AND_MACROS.has(name);

/** What the C library declares at global scope, through the standard headers that ours include or as built-ins. */
const C_LIBRARY = words(`
  FILE abort abs asctime atexit atof atoi atol basename bcmp bcopy bsearch bzero calloc canonicalize clearerr clock
  clone ctime daylight difftime div exit fclose fd_set feof ferror fflush ffs fgetc fgets fileno fopen fork fprintf
  fputc fputs fread free fscanf fseek ftell fwrite getc getchar getcpu getdate getenv getline gettext gmtime index
  initstate isalnum isalpha isascii isblank isdigit islower isprint isspace isupper itimerspec labs lconv ldiv
  localtime main malloc memchr memcmp memcpy memmove memset mktime nanosleep obstack perror popen printf putc putchar
  putenv puts qsort rand random realloc realpath remove rename rewind rindex scanf sched_param select setbuf setenv
  setlocale setstate sigevent signgam snprintf sprintf srand sscanf stderr stdin stdout strcat strchr strcmp strcpy
  strdup strerror strlen strncmp strncpy strstr strtod strtok strtol system time timespec timeval timex timezone tm
  tmpfile tolower toupper tzname tzset u_char u_int u_long u_short uint ulong ushort`);

const C_LIBRARY_PATTERN =
  /^(?:(?:a?(?:sin|cos|tan)h?|atan2|cabs|carg|cbrt|ceil|conj|copysign|drem|erfc?|exp(?:2|10)?|fabs|fdim|finite|floor|fma|fmax|fmin|fmod|frexp|[lt]?gamma|hypot|isinf|isnan|[jy][01n]|ldexp|log(?:2|10|b)?|modf|nan|pow|remainder|l?rint|l?round|scalb|signbit|significand|sincos|sqrt|trunc)[fl]?|(?:u?_?int(?:_least|_fast)?(?:8|16|32|64|max|ptr)|s?size|ptrdiff|max_align|nullptr|time|timer|clock|clockid|[gpu]?id|key|mode|dev|ino|off|fpos|div|error|locale|register|sigset|float|double|wint|mbstate|useconds|pthread\w*)_t|va_list)$/;

const OUR_NAMESPACES = words("std zerodds zd_native");
const SHARED_NAMESPACES = words("CORBA dds dds::topic");
const OUR_DECLARATIONS =
  /^(?:CORBA::(?:U?(?:Int8|Short|Long|LongLong)|Float|(?:Long)?Double|Octet|Boolean|W?Char|W?String_var|w?string_(?:alloc|dup|free))|dds::topic::topic_type_support)$/;

/** Whether a classic declaration, or namespace, cannot have this qualified name. */
export function isTaken(qualifiedName: string, isNamespace: boolean): boolean {
  if (SHARED_NAMESPACES.has(qualifiedName)) return !isNamespace;
  if (qualifiedName.includes(":")) return OUR_DECLARATIONS.test(qualifiedName);
  return OUR_NAMESPACES.has(qualifiedName) || C_LIBRARY.has(qualifiedName) || C_LIBRARY_PATTERN.test(qualifiedName);
}
