/* Follows lab.c in C++. Containers are known by what they can do, since no header may be included. Of two
 * overloads that fit, the one with the higher rank is chosen. */
template <int N>
struct bokgi_rank : bokgi_rank<N - 1> {};
template <>
struct bokgi_rank<0> {};

template <class T>
void bokgi_value(const T& value);

template <class T>
void bokgi_show(const T&, bokgi_rank<0>) {
  bokgi_put('_');
  bokgi_put(' ');
}

template <class T>
auto bokgi_show(const T& number, bokgi_rank<1>) -> decltype(void(static_cast<long long>(number * 1))) {
  bokgi_number(static_cast<long long>(number * 1));
}

template <class Iterator>
void bokgi_range(Iterator at, Iterator end, int most) {
  bokgi_put('[');
  for (; at != end && most > 0 && bokgi_size < BOKGI_ROOM; ++at, --most) bokgi_value(*at);
  bokgi_put(']');
}

template <class T, unsigned long N>
void bokgi_show(const T (&array)[N], bokgi_rank<3>) {
  bokgi_range(array + 0, array + N, sizeof array <= 200000 || sizeof(T) <= 32 ? BOKGI_LONGEST : 24);
}

template <class T>
auto bokgi_show(const T& list, bokgi_rank<2>) -> decltype(void(list.begin() != list.end()), void(list.size())) {
  bokgi_range(list.begin(), list.end(), BOKGI_LONGEST);
}

template <class T>
auto bokgi_show(const T& pair, bokgi_rank<3>) -> decltype(void(pair.first), void(pair.second)) {
  bokgi_put('[');
  bokgi_value(pair.first);
  bokgi_value(pair.second);
  bokgi_put(']');
}

/* A queue or a stack keeps its container protected. */
template <class T, class = typename T::container_type>
void bokgi_show(const T& adaptor, bokgi_rank<3>) {
  struct Opened : T {
    using T::c;
  };
  bokgi_value(adaptor.*&Opened::c);
}

/* Declared so that `get<0>(tuple)` is read as a call, and finds the standard one. */
namespace bokgi_tuples {
template <int>
void get();
template <template <class...> class Tuple, class A, class B, class C, class... More>
auto show(const Tuple<A, B, C, More...>& tuple) -> decltype(void(get<2>(tuple))) {
  bokgi_put('[');
  bokgi_value(get<0>(tuple));
  bokgi_value(get<1>(tuple));
  bokgi_value(get<2>(tuple));
  bokgi_value(get<2 + sizeof...(More)>(tuple));
  bokgi_put(']');
}
}  // namespace bokgi_tuples

template <class T>
auto bokgi_show(const T& tuple, bokgi_rank<4>) -> decltype(bokgi_tuples::show(tuple)) {
  bokgi_tuples::show(tuple);
}

template <class T>
auto bokgi_show(const T& object, bokgi_rank<5>) -> decltype(object.bokgi_fields()) {
  bokgi_put('[');
  object.bokgi_fields();
  bokgi_put(']');
}

template <class T>
void bokgi_value(const T& value) {
  bokgi_show(value, bokgi_rank<5>());
}

template <class T>
void bokgi_note(int id, const char* name, const T& value) {
  bokgi_begin_variable(id, name);
  bokgi_value(value);
  bokgi_end_variable(id);
}

/* For an array whose length is not a constant. */
static void bokgi_note(int, const char*, ...) {}
