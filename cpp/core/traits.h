// What the traits of every kind of method share. The contract suite holds each method to its traits.
#pragma once

#include <array>
#include <concepts>

#include "core/fields.h"

namespace eigenpick {

/// A trait with no default, so that a method that leaves it out does not compile.
template <class Value>
struct Declared {
  constexpr Declared(Value declared) : value(declared) {}
  constexpr operator Value() const { return value; }

  Value value;
};

/// What a method must be told about the rows.
enum class Needs { Nothing, Classes, Target, Either };
constexpr auto enumNames(Needs /*unused*/) { return std::array{"nothing", "classes", "target", "either"}; }

template <class Method, class Traits>
concept Declares =
    std::same_as<decltype(Method::name), const char* const> && std::same_as<decltype(Method::traits), const Traits>;

}  // namespace eigenpick
