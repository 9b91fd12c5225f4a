// Lets options and results list their fields, so that bindings convert them with no code per type.
//
// A method is a struct of options with a `name` and `traits`; a std::variant of such structs is the table of its kind.
// A model has a `kind` instead. An enum has an `enumNames` overload that returns its names in order.
//
// The TypeScript types are generated from these lists, with the /// comments and the initial values of the fields.
#pragma once

#include <tuple>
#include <type_traits>
#include <variant>
#include <vector>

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

template <class... Methods>
const char* nameOf(const std::variant<Methods...>& method) {
  return std::visit([](const auto& options) { return options.name; }, method);
}

template <class... Methods>
auto traitsOf(const std::variant<Methods...>& method) {
  return std::visit([](const auto& options) { return options.traits; }, method);
}

/// Each method of a table, with its default options.
template <class Table>
std::vector<Table> everyMethod() {
  return []<std::size_t... Positions>(std::index_sequence<Positions...>) {
    return std::vector<Table>{Table(std::in_place_index<Positions>)...};
  }(std::make_index_sequence<std::variant_size_v<Table>>());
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

template <class Variant, class... More>
struct Distinct {
  using Type = Variant;
};

template <class... Members, class Next, class... More>
struct Distinct<std::variant<Members...>, Next, More...>
    : Distinct<std::conditional_t<(std::is_same_v<Members, Next> || ...), std::variant<Members...>,
                                  std::variant<Members..., Next>>,
               More...> {};

template <class Result, class Method, class... Arguments>
Result resultOf(Result (Method::*)(Arguments...) const);

/// The model that a method's `fit` returns.
template <class Method>
using ModelOf = decltype(resultOf(&Method::fit));

template <class Table>
struct Models;

template <class... Methods>
struct Models<std::variant<Methods...>> : Distinct<std::variant<>, ModelOf<Methods>...> {};

/// A variant of the models that a table's methods return.
template <class Table>
using ModelsOf = typename Models<Table>::Type;

}  // namespace eigenpick
