// Options that may be lists, among which inner folds choose.
#pragma once

#include <optional>

#include "core/fields.h"

namespace eigenpick {

/// Reads as its first value. A method is only ever fitted with one.
template <class Value>
struct Tunable {
  Tunable(Value only = {}) : values{only} {}
  Tunable(std::vector<Value> values) : values(std::move(values)) {}
  operator Value() const { return values.front(); }

  std::vector<Value> values;
};

template <class Value>
Tunable<Value>* tunableIn(Tunable<Value>& field) {
  return &field;
}

template <class Value>
Tunable<Value>* tunableIn(std::optional<Tunable<Value>>& field) {
  return field ? &*field : nullptr;
}

/// The method with each combination of its options' values. The last option changes fastest.
template <class Method>
std::vector<Method> gridOf(Method method) {
  std::vector<Method> grid;
  const auto expand = [&](auto& field) {
    if constexpr (requires { tunableIn(field); }) {
      auto* option = tunableIn(field);
      if (!grid.empty() || !option || option->values.size() == 1) return;
      for (const auto value : std::vector(option->values)) {
        *option = value;
        for (Method& member : gridOf(method)) grid.push_back(std::move(member));
      }
    }
  };
  if constexpr (requires { method.fields(); })
    std::apply([&](auto&... field) { (expand(field), ...); }, method.fields());
  return grid.empty() ? std::vector{method} : grid;
}

}  // namespace eigenpick
