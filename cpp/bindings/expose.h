// Publishes C++ functions and tables of methods to JavaScript.
#pragma once

#include <emscripten/bind.h>

#include "bindings/convert.h"

namespace eigenpick::bindings {

using Call = val (*)(const val& first, const val& second);

void addCall(const std::string& name, Call call);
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
void expose(const std::string& name) {
  addCall(name, [](const val& first, const val& second) { return convertAndCall(Function, first, second); });
}

/// Lists a variant's methods, each with its default options and its `traits`, under `methods[name]` on the engine.
template <class Table>
void exposeTable(const char* name) {
  addTable(name, [] {
    val list = val::array();
    for (const Table& method : everyMethod<Table>()) {
      val entry = write(method);
      entry.set("traits", write(traitsOf(method)));
      list.call<void>("push", entry);
    }
    return list;
  });
}

}  // namespace eigenpick::bindings
