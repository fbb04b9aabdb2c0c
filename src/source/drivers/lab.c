/* Goes before a C or C++ program to make it a lab (see lab.hpp). It includes no header and has a prefix on
 * every name, since the program may use any other name for itself. */
#pragma GCC push_options
#pragma GCC optimize("O1")
extern int bokgi_open(const char*, int, int) __asm__("__open");
extern long bokgi_read(int, void*, unsigned long) __asm__("__read");
extern long bokgi_write(int, const void*, unsigned long) __asm__("__write");
extern void bokgi_exit(int) __asm__("_Exit");
extern void* bokgi_signal(int, void (*)(int)) __asm__("__sysv_signal");

enum { BOKGI_LINES = 1 << 12, BOKGI_IDS = 1 << 16, BOKGI_ROOM = 1 << 18, BOKGI_LONGEST = 512 };

static long bokgi_statements, bokgi_half, bokgi_edit, bokgi_size;
static int bokgi_notes = -1, bokgi_wants_variables, bokgi_stops_left[BOKGI_LINES];
static char bokgi_ran[BOKGI_LINES], bokgi_text[BOKGI_ROOM];
static unsigned long bokgi_hashes[BOKGI_IDS];

static void bokgi_put(char byte) {
  if (bokgi_size < BOKGI_ROOM) bokgi_text[bokgi_size++] = byte;
}

static void bokgi_number(long long number) {
  unsigned long long rest = number < 0 ? -(unsigned long long)number : number;
  char digits[20];
  int count = 0;
  if (number < 0) bokgi_put('-');
  do digits[count++] = '0' + rest % 10;
  while (rest /= 10);
  while (count > 0) bokgi_put(digits[--count]);
  bokgi_put(' ');
}

static void bokgi_send(void) {
  if (bokgi_size < BOKGI_ROOM) {
    bokgi_put('\n');
    bokgi_write(bokgi_notes, bokgi_text, bokgi_size);
  }
  bokgi_size = 0;
}

static void bokgi_stop(int line) {
  if (bokgi_notes < 0) return;
  bokgi_size = 0;
  bokgi_put('@');
  bokgi_number(line);
  for (int ran = 1; ran < BOKGI_LINES; ++ran) {
    if (bokgi_ran[ran]) bokgi_number(ran);
    bokgi_ran[ran] = 0;
  }
  bokgi_send();
}

/* A line that is given as negative is noted, and never stopped at. */
static int bokgi_at(int line) {
  const int stops = line > 0 && line < BOKGI_LINES && bokgi_stops_left[line] > 0;
  if (--bokgi_statements == bokgi_half) __builtin_memset(bokgi_ran, 0, sizeof bokgi_ran);
  if (bokgi_statements == 0) {
    bokgi_stop(-1);
    bokgi_exit(97);
  }
  if (stops) {
    --bokgi_stops_left[line];
    bokgi_stop(line);
  }
  if (line < 0) line = -line;
  if (line < BOKGI_LINES) bokgi_ran[line] = 1;
  return stops && bokgi_wants_variables;
}

static void bokgi_begin_variable(int id, const char* name) {
  bokgi_put('=');
  bokgi_number(id);
  while (*name) bokgi_put(*name++);
  bokgi_put(' ');
}

static void bokgi_end_variable(int id) {
  unsigned long hash = 1;
  for (long at = 0; at < bokgi_size; ++at) hash = (hash ^ bokgi_text[at]) * 0x100000001B3;
  if (hash != bokgi_hashes[id % BOKGI_IDS]) bokgi_send();
  bokgi_hashes[id % BOKGI_IDS] = hash;
  bokgi_size = 0;
}

/* `sizes` are those of the array, of its elements and so on, and end with 0. Zeros at the end are left out,
 * and so is the far part of a very large array. Returns whether there was anything else. */
static int bokgi_elements(const char* bytes, const unsigned long* sizes, unsigned long most) {
  if (sizes[1] == 0) {
    const long long number = sizes[0] == 8   ? *(const long long*)bytes
                             : sizes[0] == 4 ? *(const int*)bytes
                             : sizes[0] == 2 ? *(const short*)bytes
                                             : *(const signed char*)bytes;
    bokgi_number(number);
    return number != 0;
  }
  static const char zeros[1 << 12] = {0};
  if (sizes[0] <= sizeof zeros && __builtin_memcmp(bytes, zeros, sizes[0]) == 0) {
    bokgi_put('[');
    bokgi_put(']');
    return 0;
  }
  bokgi_put('[');
  const long start = bokgi_size;
  long end = start;
  for (unsigned long at = 0; at < sizes[0] / sizes[1] && at < most; ++at) {
    if (bokgi_elements(bytes + at * sizes[1], sizes + 1, most)) end = bokgi_size;
  }
  bokgi_size = end;
  bokgi_put(']');
  return end != start;
}

static void bokgi_array(int id, const char* name, const volatile void* bytes, const unsigned long* sizes) {
  /* Most arrays are as they were, and comparing is far quicker than writing out. */
  static char copies[1 << 25];
  static unsigned long used, places[BOKGI_IDS], lengths[BOKGI_IDS];
  const int slot = id % BOKGI_IDS;
  if (lengths[slot] == sizes[0] && __builtin_memcmp(copies + places[slot], (const void*)bytes, sizes[0]) == 0)
    return;
  if (lengths[slot] == 0 && sizes[0] <= 1 << 20 && used + sizes[0] <= sizeof copies) {
    places[slot] = used;
    used += lengths[slot] = sizes[0];
  }
  if (lengths[slot] == sizes[0]) __builtin_memcpy(copies + places[slot], (const void*)bytes, sizes[0]);
  bokgi_begin_variable(id, name);
  bokgi_elements((const char*)bytes, sizes, sizes[0] <= 200000 || sizes[1] <= 32 ? BOKGI_LONGEST : 24);
  bokgi_end_variable(id);
}

/* The handler is reset, so the fault comes again and ends the program as it would have. */
static void bokgi_on_fault(int number) {
  (void)number;
  bokgi_stop(0);
}

__attribute__((constructor(101))) static void bokgi_start(void) {
  enum { READ = 0, CREATE = 0101, ILL = 4, ABRT = 6, FPE = 8, SEGV = 11 };
  const long size = bokgi_read(bokgi_open(".orders", READ, 0), bokgi_text, BOKGI_ROOM);
  long number = 0, count = 0, stops_per_line = 0;
  for (long at = 0; at < size; ++at) {
    if (bokgi_text[at] >= '0') {
      number = 10 * number + bokgi_text[at] - '0';
      continue;
    }
    if (count == 0) bokgi_statements = number;
    if (count == 1) bokgi_edit = number;
    if (count == 2) stops_per_line = number;
    if (count > 2 && number < BOKGI_LINES) bokgi_stops_left[number] = stops_per_line;
    number = 0;
    ++count;
  }
  bokgi_half = bokgi_statements / 2;
  bokgi_wants_variables = bokgi_stops_left[0] > 0;
  if (stops_per_line == 0) return;
  bokgi_notes = bokgi_open(".notes", CREATE, 0600);
  bokgi_signal(ILL, bokgi_on_fault);
  bokgi_signal(ABRT, bokgi_on_fault);
  bokgi_signal(FPE, bokgi_on_fault);
  bokgi_signal(SEGV, bokgi_on_fault);
}

__attribute__((destructor)) static void bokgi_finish(void) {
  bokgi_stop(0);
}
#pragma GCC pop_options
