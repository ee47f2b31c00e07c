/** What the C library and POSIX declare at global scope through C++'s standard headers, up to those of C++20. */
import { memoized } from "../../memo.ts";
import { words } from "./keywords.ts";

const NAMES = words(`
  FILE a64l abort abs access acct adjtime alarm aligned_alloc alloca arc4random asctime at_quick_exit atexit atof atoi
  atol atoll basename bcmp bcopy brk bsearch btowc bzero calloc chdir chown chroot clearenv clearerr clock clone close
  close_range closefrom confstr copy_file_range crypt ctermid ctime cuserid daemon daylight difftime div dup dup2 dup3
  duplocale dysize eaccess ecvt environ euidaccess execl execle execlp execv execve execvp exit explicit_bzero faccessat
  fchdir fchown fclose fcvt fd_mask fd_set fdatasync fdopen feof ferror fflush ffs fgetc fgetpos fgets fgetwc fgetws
  fileno flockfile fmemopen fopen fork fpathconf fputc fputs fputwc fputws fread free freelocale freopen fseek fseeko
  fsetpos fsync ftell ftello ftruncate funlockfile futimes fwide fwrite gcvt getc getchar getcpu getcwd getdate getdelim
  getdomainname getentropy getenv getgroups gethostid gethostname getitimer getline getloadavg getlogin getopt
  getpagesize getpass getpgrp getpt getsubopt gettext gettimeofday getw getwc getwchar getwd gmtime grantpt group_member
  index initstate isatty itimerspec itimerval l64a labs lchown lconv ldiv link linkat llabs lldiv localeconv localtime
  lockf lseek lutimes main malloc mblen mbrlen mbrtowc mbsinit mbstowcs mbtowc mkdtemp mkstemp mktemp mktime nanosleep
  newlocale nice obstack on_exit open_memstream optarg opterr optind optopt pathconf pause pclose perror pipe pipe2
  popen posix_memalign pread profil pselect ptsname putc putchar putenv puts putw putwc putwchar pwrite qsort quick_exit
  rand random random_data read readlink realloc reallocarray realpath remove rename renameat revoke rewind rindex rmdir
  rpmatch sbrk secure_getenv seed48 select setbuf setbuffer setdomainname setenv sethostid sethostname setitimer
  setlinebuf setlocale setlogin setns setpgrp setstate settimeofday setvbuf sigevent signgam sleep srand srandom stderr
  stdin stdout swab symlink sync syncfs syscall sysconf system tempnam time timegm timelocal timespec timespec_get
  timeval timex timezone tm tmpfile tmpnam truncate ttyname ttyslot tzname tzset u_char u_int u_long u_short ualarm uint
  ulong ungetc ungetwc unlink unlinkat unlockpt unsetenv unshare uselocale ushort usleep utimes va_list valloc vfork
  vhangup wcrtomb wctob wctomb wctrans wctype wcwidth write`);

const FAMILIES = [
  // <math.h>, for three types
  `(?:a?(?:sin|cos|tan)h?|atan2|cabs|canonicalize|carg|cbrt|ceil|conj|copysign|drem|erfc?|exp(?:2|10|m1)?|fabs|fdim|finite
    |f(?:add|sub|mul|div|sqrt)|floor|fma|fm(?:ax|in)(?:imum|mag)?|fmod|frexp|[lt]?gamma|[gs]etpayload|hypot|[il]logb|isinf
    |isnan|[jy][01n]|ldexp|log(?:2|10|1p|b)?|modf|nan|nearbyint|next(?:after|down|toward|up)|pow|remainder|remquo
    |l{0,2}rint|l{0,2}round|roundeven|scalb(?:l?n)?|signbit|significand|sincos|sqrt|totalorder|trunc)[fl]?`,
  // types
  `(?:u?_?int(?:_least|_fast)?(?:8|16|32|64|max|ptr)|[rs]?size|ptrdiff|max_align|nullptr|time|timer|clock|clockid|[gpu]?id
    |key|mode|dev|ino|l?off|fpos|l{0,2}div|error|locale|register|sigset|float|double|wint|mbstate|s?useconds|[cd]addr|blkcnt
    |blksize|cpu_set|fsid|nlink|(?:u_)?quad|sem|socklen|wctrans|wctype)_t`,
  // characters and strings
  "isw?(?:alnum|alpha|ascii|blank|cntrl|ctype|digit|graph|lower|print|punct|space|upper|xdigit)|tow?(?:ascii|lower|upper)",
  `(?:str|wcs)(?:n?(?:casecmp|cat|cmp|cpy|dup|len)|r?chr|c?spn|casestr|coll|error|[fp]time|fry|pbrk|sep|signal|str|width|xfrm
    |to(?:[dfkq]|ld|u?ll?|mbs))`,
  "w?mem(?:r?chr|cmp|[cp]?cpy|frob|mem|move|set)|(?:stp|wcp)n?cpy|v?(?:as|d|f|sn?)?w?(?:printf|scanf)|[dejlmns]rand48",
  // processes, threads and clocks
  "[gs]et(?:e|re|res)?(?:[gpstu]|p[gp])id|pthread_\\w+|sched_(?:param|yield|[gs]et\\w+|rr_get_interval)",
  "sem_(?:close|destroy|getvalue|init|open|post|unlink|(?:clock|timed|try)?wait)",
  "(?:clock|timer)_(?:adjtime|create|delete|getcpuclockid|getoverrun|getres|[gs]ettime|nanosleep)",
  // the rarer ones of the GNU C library
  `arc4random_(?:buf|uniform)|canonicalize_file_name|comparison_fn_t|cookie_\\w+_t|drand48_data|execve?(?:at|pe)|fexecve
    |(?:fchown|futimes|readlink|symlink)at|renameat2|fcloseall|fopencookie|fpos64_t|f(?:[gs]etpos|seeko|tello)64|ftrylockfile
    |get(?:_current_dir_name|date_err|dtablesize)|(?:end|[gs]et)usershell|lcong48|mko?stemps?(?:64)?|obstack_v?printf
    |open_wmemstream|posix_openpt|program_invocation_(?:short_)?name|q[efg]cvt|(?:sig(?:abbrev|descr)|strerror(?:desc|name))_np
    |strfrom[dfl]|(?:str|wcs)touq|strverscmp|tc[gs]etpgrp|timespec_getres|towctrans|mbsn?rtowcs|wcsn?rtombs|wcschrnul|wcswcs
    |d(?:add|sub|mul|div|fma|sqrt)l|(?:ffma|fm(?:ax|in)imum_(?:mag|num|mag_num)|u?fromfpx?|setpayloadsig|totalordermag)[fl]?`,
  // enumerators, which shielding from macros does not remove
  "FP_(?:INFINITE|NAN|NORMAL|SUBNORMAL|ZERO|INT_\\w+)|ITIMER_(?:PROF|REAL|VIRTUAL)|PTHREAD_\\w+",
];

const FAMILY = new RegExp(`^(?:${FAMILIES.join("|").replace(/\s/g, "")})$`);

/** The forms for threads, locales and large files count as their function does. */
export const isSystemName = memoized((name: string): boolean => {
  const stem = name.replace(/(?:_r|_l|_unlocked|(?<=open|seek|read|write|truncate|file|temp)64)$/, "");
  return NAMES.has(stem) || FAMILY.test(stem);
});
