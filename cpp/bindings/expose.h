// Publishes C++ functions and tables of methods to JavaScript.
#pragma once

#include <emscripten/bind.h>

#include "bindings/convert.h"

namespace eigenpick::bindings {

using Call = val (*)(const val& first, const val& second);

void addCall(const char* name, Call call);
void addTable(const char* name, val (*describe)());

template <class Result, class First, class... Second>
val convertAndCall(Result (*function)(First, Second...), const val& first, const val& second) {
  std::tuple<std::remove_cvref_t<First>, std::remove_cvref_t<Second>...> arguments;
  read(first, {"data", ErrorCode::InvalidData}, std::get<0>(arguments));
  if constexpr (sizeof...(Second) > 0) {
    auto& options = std::get<1>(arguments);
    constexpr bool kHasDefaults = Record<std::remove_cvref_t<decltype(options)>>;
    if (!kHasDefaults || !isAbsent(second)) read(second, {"options", ErrorCode::InvalidOption}, options);
  }
  return write(std::apply(function, std::move(arguments)));
}

/// Makes a function of one or two arguments a call on the engine. Absent options keep their defaults.
template <auto Function>
void expose(const char* name) {
  addCall(name, [](const val& first, const val& second) { return convertAndCall(Function, first, second); });
}

/// Lists a variant's methods, each with its default options, under `methods[name]` on the engine.
template <class Table>
void exposeTable(const char* name) {
  addTable(name, [] {
    return []<std::size_t... Positions>(std::index_sequence<Positions...>) {
      return write(std::vector<Table>{Table(std::in_place_index<Positions>)...});
    }(std::make_index_sequence<std::variant_size_v<Table>>());
  });
}

}  // namespace eigenpick::bindings
