// Conversion of single values and arrays between JavaScript and C++. Bulk data crosses in one copy.
#pragma once

#include <emscripten/val.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/dataset.h"
#include "core/error.h"
#include "resample/folds.h"

namespace eigenpick::bindings {

using emscripten::val;

/// Where a value stands in a call, for error messages. The code also says how strictly an object is read: options
/// refuse unknown keys, and models refuse absent ones.
struct Place {
  std::string_view name;
  ErrorCode code;
};

/// The helpers of web/lib/host.ts.
val& host();

bool isAbsent(const val& value);
bool isList(const val& value);
bool isObject(const val& value);
bool isFunction(const val& value);

[[noreturn]] void failType(const val& value, Place place, const char* expected);
[[noreturn]] void failChoice(const val& value, Place place, std::span<const char* const> names);
/// The position of a string among `names`, or −1.
Index findName(const val& value, std::span<const char* const> names);

/// Walks an object along a list such as "count, search, seed".
class FieldWalker {
 public:
  FieldWalker(const val& object, const char* names) : object_(object), rest_(names) {}
  /// The next field's value, and its place.
  std::pair<val, Place> read(ErrorCode code);
  /// Sets the next field, unless the value is undefined.
  void write(const val& value);

 private:
  std::string_view nextName();

  const val& object_;
  std::string_view rest_;
};

/// Refuses a value that is not an object and, for options, any key but `names` and a method's "name" and "traits".
void requireFields(const val& object, Place place, const char* names, bool named);

void read(const val& value, Place place, bool& out);
void read(const val& value, Place place, double& out);
void read(const val& value, Place place, Index& out);
void read(const val& value, Place place, std::string& out);
void read(const val& value, Place place, std::vector<double>& out);
void read(const val& value, Place place, Indices& out);
void read(const val& value, Place place, std::vector<std::string>& out);
void read(const val& value, Place place, Vector& out);
void read(const val& value, Place place, RowMatrix& out);
void read(const val& value, Place place, Matrix& out);
void read(const val& value, Place place, Schema& out);
void read(const val& value, Place place, Dataset& out);
void read(const val& value, Place place, SeparateSet& out);

inline val write(std::monostate /*nothing*/) { return val::null(); }
inline val write(const SeparateSet& /*rows*/) { return val::undefined(); }
val write(bool value);
val write(double value);
val write(Index value);
val write(const std::string& value);
val write(const std::vector<double>& values);
val write(const Indices& values);
val write(const std::vector<std::string>& values);
val write(const Vector& values);
val write(const RowMatrix& matrix);
val write(const Matrix& matrix);
val write(const Schema& schema);
val write(const Notice& notice);
/// Only x and the schema: what describes the rows never leaves JavaScript's hands.
val write(const Dataset& data);

}  // namespace eigenpick::bindings
