// Conversion of composite types, by the conventions of core/fields.h.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <utility>

#include "bindings/values.h"
#include "core/moments.h"
#include "core/traits.h"
#include "core/tunable.h"

namespace eigenpick::bindings {

template <class T>
concept Enum = std::is_enum_v<T>;
template <class T>
concept HasFields = requires { T::fieldNames; };
template <class T>
concept HasReports = requires { T::reportNames; };
template <class T>
concept Method = requires(const char* tag) { tag = T::name; } && std::is_pointer_v<decltype(&T::name)>;
template <class T>
concept Fitted = requires(const char* tag) { tag = T::kind; } && std::is_pointer_v<decltype(&T::kind)>;
template <class T>
concept Record = HasFields<T> || HasReports<T> || Method<T> || Fitted<T>;

template <Enum T>
void read(const val& value, Place place, T& out);
template <Record T>
void read(const val& value, Place place, T& out);
template <class T>
void read(const val& value, Place place, std::optional<T>& out);
template <class T>
void read(const val& value, Place place, std::vector<T>& out);
template <class T>
void read(const val& value, Place place, Tunable<T>& out) {
  if (!isList(value)) return read(value, place, out.values.front());
  read(value, place, out.values);
  if (out.values.empty()) failType(value, place, "a number, or a list of some");
}
template <class... Choices>
void read(const val& value, Place place, std::variant<Choices...>& out);
template <class Result, class... Arguments>
void read(const val& value, Place place, std::function<Result(Arguments...)>& out);
void read(const val& value, Place place, Input& out);

template <Enum T>
val write(T value);
template <Record T>
val write(const T& record);
template <class T>
val write(const std::optional<T>& value);
template <class T>
val write(const std::vector<T>& values);
template <class... Choices>
val write(const std::variant<Choices...>& value);
template <class T>
val write(const Tunable<T>& option) {
  return option.values.size() == 1 ? write(option.values.front()) : write(option.values);
}
template <class T>
val write(const Declared<T>& trait) {
  return write(trait.value);
}
template <class Signature>
val write(const std::function<Signature>& /*callback*/) {
  return val::undefined();
}

template <class T>
constexpr bool kOptional = false;
template <class T>
constexpr bool kOptional<std::optional<T>> = true;

template <class T>
void readField(FieldWalker& walker, ErrorCode code, T& field) {
  const auto [value, place] = walker.read(code);
  if (!isAbsent(value) || (code == ErrorCode::UnsupportedModel && !kOptional<T>)) read(value, place, field);
}

template <class... Fields>
void readFields(const val& object, ErrorCode code, const char* names, std::tuple<Fields&...> fields) {
  FieldWalker walker(object, names);
  std::apply([&](auto&... field) { (readField(walker, code, field), ...); }, fields);
}

template <class... Fields>
void writeFields(const val& object, const char* names, std::tuple<Fields&...> fields) {
  FieldWalker walker(object, names);
  std::apply([&](auto&... field) { (walker.write(write(field)), ...); }, fields);
}

template <Enum T>
void read(const val& value, Place place, T& out) {
  static constexpr auto names = enumNames(T{});
  const Index position = findName(value, names);
  if (position < 0) failChoice(value, place, names);
  out = static_cast<T>(position);
}

template <Enum T>
val write(T value) {
  return val(enumNames(value)[static_cast<std::size_t>(value)]);
}

template <Record T>
void read(const val& value, Place place, T& out) {
  if constexpr (Fitted<T>) place = {"model", ErrorCode::UnsupportedModel};
  if constexpr (HasFields<T>) {
    requireFields(value, place, T::fieldNames, Method<T>);
    readFields(value, place.code, T::fieldNames, out.fields());
  } else {
    requireFields(value, place, "", Method<T>);
  }
}

template <Record T>
val write(const T& record) {
  val object = val::object();
  if constexpr (Fitted<T>) object.set("kind", val(T::kind));
  if constexpr (HasFields<T>) writeFields(object, T::fieldNames, record.fields());
  if constexpr (HasReports<T>) writeFields(object, T::reportNames, record.reports());
  return object;
}

template <class T>
void read(const val& value, Place place, std::optional<T>& out) {
  if (!isAbsent(value)) read(value, place, out.emplace());
}

template <class T>
val write(const std::optional<T>& value) {
  return value ? write(*value) : val::undefined();
}

template <class T>
void read(const val& value, Place place, std::vector<T>& out) {
  if (!isList(value)) failType(value, place, "a list");
  out.clear();
  for (int i = 0, length = value["length"].as<int>(); i < length; ++i) read(value[i], place, out.emplace_back());
}

template <class T>
val write(const std::vector<T>& values) {
  val list = val::array();
  for (std::size_t i = 0; i < values.size(); ++i) list.set(i, write(values[i]));
  return list;
}

/// Whether a value has the outward form of T, which tells apart the members of a variant with no tag.
template <class T>
bool resembles(const val& value) {
  if constexpr (std::is_same_v<T, bool>) return value.isTrue() || value.isFalse();
  if constexpr (std::is_arithmetic_v<T>) return value.isNumber();
  if constexpr (Enum<T> || std::is_same_v<T, std::string>) return value.isString();
  return Record<T> ? isObject(value) : isList(value);
}

template <class Variant, std::size_t... Positions>
void readChoice(const val& value, Place place, Variant& out, Index chosen, std::index_sequence<Positions...> /*all*/) {
  ((chosen == Positions ? read(value, place, out.template emplace<Positions>()) : void()), ...);
}

template <class... Choices>
void read(const val& value, Place place, std::variant<Choices...>& out) {
  constexpr auto all = std::index_sequence_for<Choices...>();
  if constexpr ((Fitted<Choices> && ...)) {
    static constexpr std::array kinds{Choices::kind...};
    const Place model{"model", ErrorCode::UnsupportedModel};
    if (!isObject(value)) failType(value, model, "an object");
    const Index chosen = findName(value["kind"], kinds);
    if (chosen < 0) failChoice(value["kind"], {"kind", model.code}, kinds);
    readChoice(value, model, out, chosen, all);
  } else if constexpr ((Method<Choices> && ...)) {
    static constexpr std::array names{Choices::name...};
    const val method = host().call<val>("toMethod", value);
    const Index chosen = findName(method["name"], names);
    if (chosen < 0) failChoice(method["name"], place, names);
    readChoice(method, {names[chosen], place.code}, out, chosen, all);
  } else {
    // A value that resembles none is read as the first, whose reader says what is wrong.
    const std::array matches{resembles<Choices>(value)...};
    readChoice(value, place, out, (std::ranges::find(matches, true) - matches.begin()) % std::ssize(matches), all);
  }
}

template <class... Choices>
val write(const std::variant<Choices...>& value) {
  return std::visit(
      []<class Choice>(const Choice& choice) {
        val result = write(choice);
        if constexpr (Method<Choice>) result.set("name", val(Choice::name));
        return result;
      },
      value);
}

/// A callback that returns bool is asked whether to go on, and only `false` says no. What a callback throws unwinds
/// the C++ frames and reaches the caller as it is.
template <class Result, class... Arguments>
void read(const val& value, Place place, std::function<Result(Arguments...)>& out) {
  if (!isFunction(value)) failType(value, place, "a function");
  out = [value, name = std::string(place.name) + "()"](Arguments... arguments) -> Result {
    const val returned = value(write(arguments)...);
    if constexpr (std::is_same_v<Result, bool>) {
      return !returned.isFalse();
    } else if constexpr (!std::is_void_v<Result>) {
      Result result{};
      read(returned, {name, ErrorCode::InvalidOption}, result);
      return result;
    }
  };
}

inline void read(const val& value, Place place, Input& out) {
  if (isObject(value) && !value["covariances"].isUndefined()) {
    read(value, place, out.emplace<ClassMoments>());
  } else {
    read(value, place, out.emplace<Dataset>());
  }
}

}  // namespace eigenpick::bindings
