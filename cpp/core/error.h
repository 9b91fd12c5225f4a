// Errors and warnings. Each has English text, and a reason with values from which other languages word it.
#pragma once

#include <array>
#include <exception>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace eigenpick {

enum class ErrorCode { InvalidData, InvalidOption, MissingValue, NotMonotone, TooLarge, UnsupportedModel };
constexpr auto enumNames(ErrorCode /*unused*/) {
  return std::array{"invalid-data", "invalid-option", "missing-value",
                    "not-monotone", "too-large",      "unsupported-model"};
}

struct Notice {
  std::string reason;
  std::string message;
  std::vector<std::pair<std::string, std::variant<double, std::string>>> values;
};
using Warnings = std::vector<Notice>;

/// The value of one {placeholder} in a message.
struct Detail {
  Detail(const char* key, std::string_view text) : key(key), value(text) {}
  template <class Number>
    requires std::is_arithmetic_v<Number>
  Detail(const char* key, Number number) : key(key), value(static_cast<double>(number)) {}

  const char* key;
  std::variant<double, std::string_view> value;
};

std::string formatNumber(double number);

/// notice("leak", "Column \"{column}\" gives the class away.", {{"column", name}})
Notice notice(const char* reason, const char* pattern, std::initializer_list<Detail> details = {});

class Error : public std::exception {
 public:
  Error(ErrorCode code, Notice notice) : code(code), notice(std::move(notice)) {}
  const char* what() const noexcept override { return notice.message.c_str(); }

  ErrorCode code;
  Notice notice;
};

[[noreturn]] void fail(ErrorCode code, const char* reason, const char* pattern,
                       std::initializer_list<Detail> details = {});

/// The first few of these names, quoted, for a message.
std::string listed(const std::vector<std::string>& names);

/// Refuses an option outside [low, high]. `high` may be infinite.
void requireRange(const char* option, double value, double low, double high);

/// Refuses, before it starts, work that needs more doubles than the engine can hold.
void requireMemory(double doubles);

}  // namespace eigenpick
