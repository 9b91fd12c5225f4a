// Walks any options or model along its lists of fields.
#pragma once

#include <string_view>

#include "pipeline/model.h"

namespace eigenpick {

template <class T, template <class...> class Template>
constexpr bool kIs = false;
template <template <class...> class Template, class... Arguments>
constexpr bool kIs<Template<Arguments...>, Template> = true;

template <class T>
concept HasFields = requires { T::fieldNames; };
template <class T>
concept HasReports = requires { T::reportNames; };

inline std::string_view nameAt(std::string_view names, std::size_t position) {
  for (; position > 0; --position) names.remove_prefix(names.find(", ") + 2);
  return names.substr(0, names.find(','));
}

/// Every number in a result, with text as its hash. The options that it echoes are left out.
template <class T>
void flatten(const T& value, std::vector<double>& numbers) {
  const auto each = [&](std::string_view names, const auto& parts) {
    std::size_t position = 0;
    std::apply(
        [&](const auto&... part) { ((nameAt(names, position++) == "options" ? void() : flatten(part, numbers)), ...); },
        parts);
  };
  if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    numbers.push_back(static_cast<double>(value));
  } else if constexpr (std::is_same_v<T, std::string>) {
    numbers.push_back(std::hash<std::string>()(value) % 1'000'003);
  } else if constexpr (requires { value.reshaped(); }) {
    numbers.insert(numbers.end(), value.data(), value.data() + value.size());
  } else if constexpr (kIs<T, std::vector>) {
    for (const auto& item : value) flatten(item, numbers);
  } else if constexpr (kIs<T, std::optional>) {
    if (value) flatten(*value, numbers);
  } else if constexpr (kIs<T, std::variant>) {
    std::visit([&](const auto& member) { flatten(member, numbers); }, value);
  } else if constexpr (!requires { T::traits; }) {
    if constexpr (HasFields<T>) each(T::fieldNames, value.fields());
    if constexpr (HasReports<T>) each(T::reportNames, value.reports());
  }
}

/// A model as it comes back from a file: with its listed fields and nothing else.
template <class T>
T reloaded(const T& value) {
  if constexpr (HasFields<T>) {
    T copy{};
    copy.fields() = std::apply([](const auto&... field) { return std::tuple(reloaded(field)...); }, value.fields());
    return copy;
  } else if constexpr (kIs<T, std::vector>) {
    T items;
    for (const auto& item : value) items.push_back(reloaded(item));
    return items;
  } else if constexpr (kIs<T, std::optional>) {
    return value ? T(reloaded(*value)) : T();
  } else if constexpr (kIs<T, std::variant>) {
    return std::visit([](const auto& member) { return T(reloaded(member)); }, value);
  } else {
    return value;
  }
}

}  // namespace eigenpick
