// Lets options and results list their fields, so that bindings convert them with no code per type.
//
// A method is a struct of options with a `name`; a std::variant of such structs is the table of its kind. A model
// has a `kind` instead. An enum has an `enumNames` overload that returns its names in order.
#pragma once

#include <tuple>
#include <variant>

/// The fields that are both read and written: all of an option set, and what applying a model needs.
#define EIGENPICK_FIELDS(...)                             \
  static constexpr const char* fieldNames = #__VA_ARGS__; \
  auto fields() { return std::tie(__VA_ARGS__); }         \
  auto fields() const { return std::tie(__VA_ARGS__); }

/// The fields of a result that are written and never read back.
#define EIGENPICK_REPORTS(...)                             \
  static constexpr const char* reportNames = #__VA_ARGS__; \
  auto reports() const { return std::tie(__VA_ARGS__); }

namespace eigenpick {

/// Joins lambdas into one visitor for std::visit.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};

template <class... Methods, class Variant>
bool isOneOf(const Variant& method) {
  return (std::holds_alternative<Methods>(method) || ...);
}

template <class Variant, class... More>
struct Extended;
template <class... Members, class... More>
struct Extended<std::variant<Members...>, More...> {
  using Type = std::variant<Members..., More...>;
};

/// A table of methods with further ones appended.
template <class Variant, class... More>
using Extend = typename Extended<Variant, More...>::Type;

}  // namespace eigenpick
