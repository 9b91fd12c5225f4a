#include "bindings/values.h"

#include <cmath>

#include "bindings/convert.h"

namespace eigenpick::bindings {
namespace {

/// Valid only until memory grows, so it is copied from or into at once.
template <class Number>
val view(const Number* data, std::size_t size) {
  return val(emscripten::typed_memory_view(size, data));
}

val codeOf(Place place) { return write(place.code); }
val nameOf(Place place) { return val(std::string(place.name)); }

Index lengthOf(const val& list) { return static_cast<Index>(list["length"].as<double>()); }

template <class Numbers>
void readNumbers(const val& value, Place place, Numbers& out) {
  if (!host().call<bool>("holdsNumbers", value)) failType(value, place, "a list of numbers");
  requireMemory(value["length"].as<double>());
  out.resize(lengthOf(value));
  view(out.data(), out.size()).template call<void>("set", value);
}

bool isIndex(double number) { return number == std::floor(number) && std::abs(number) < 0x1p31; }

}  // namespace

val& host() {
  static val helpers = val::module_property("host");
  return helpers;
}

bool isAbsent(const val& value) { return value.isUndefined() || value.isNull(); }
bool isList(const val& value) { return host().call<bool>("isList", value); }
bool isObject(const val& value) { return host().call<bool>("isObject", value); }
bool isFunction(const val& value) { return value.typeOf().as<std::string>() == "function"; }

void failType(const val& value, Place place, const char* expected) {
  fail(place.code, "wrong-type", "\"{name}\" must be {expected}, not {value}.",
       {{"name", place.name}, {"expected", expected}, {"value", host().call<std::string>("describe", value)}});
}

void failChoice(const val& value, Place place, std::span<const char* const> names) {
  std::string choices;
  for (const char* name : names) choices += (choices.empty() ? "" : ", ") + std::string(name);
  fail(place.code, "unknown-choice", "\"{name}\" cannot be {value}. Choose from: {choices}.",
       {{"name", place.name}, {"value", host().call<std::string>("describe", value)}, {"choices", choices}});
}

Index findName(const val& value, std::span<const char* const> names) {
  if (!value.isString()) return -1;
  const auto text = value.as<std::string>();
  for (Index i = 0; i < std::ssize(names); ++i) {
    if (text == names[i]) return i;
  }
  return -1;
}

std::string_view FieldWalker::nextName() {
  rest_.remove_prefix(rest_.find_first_not_of(", "));
  const auto name = rest_.substr(0, rest_.find(','));
  rest_.remove_prefix(name.size());
  return name;
}

std::pair<val, Place> FieldWalker::read(ErrorCode code) {
  const auto name = nextName();
  return {object_[val(std::string(name).c_str())], {name, code}};
}

void FieldWalker::write(const val& value) {
  const std::string name(nextName());
  if (!value.isUndefined()) val(object_).set(val(name.c_str()), value);
}

void requireFields(const val& object, Place place, const char* names, bool named) {
  if (!isObject(object)) failType(object, place, "an object");
  if (place.code != ErrorCode::InvalidOption) return;
  const val unknown = host().call<val>("unknownKey", object, val(names), named);
  if (unknown.isUndefined()) return;
  fail(place.code, "unknown-option", "There is no option \"{option}\" in \"{name}\". It takes: {choices}.",
       {{"option", unknown.as<std::string>()}, {"name", place.name}, {"choices", *names ? names : "none"}});
}

void read(const val& value, Place place, bool& out) {
  if (!value.isTrue() && !value.isFalse()) failType(value, place, "true or false");
  out = value.isTrue();
}

void read(const val& value, Place place, double& out) {
  out = value.isNumber() ? value.as<double>() : kMissing;
  if (std::isnan(out)) failType(value, place, "a number");
}

void read(const val& value, Place place, Index& out) {
  if (!value.isNumber() || !isIndex(value.as<double>())) failType(value, place, "a 32-bit whole number");
  out = static_cast<Index>(value.as<double>());
}

void read(const val& value, Place place, std::string& out) {
  if (!value.isString()) failType(value, place, "text");
  out = value.as<std::string>();
}

void read(const val& value, Place place, std::vector<double>& out) { readNumbers(value, place, out); }

void read(const val& value, Place place, Vector& out) { readNumbers(value, place, out); }

void read(const val& value, Place place, Indices& out) {
  std::vector<double> numbers;
  readNumbers(value, place, numbers);
  for (const double number : numbers) {
    if (!isIndex(number)) failType(val(number), place, "a 32-bit whole number");
  }
  out.assign(numbers.begin(), numbers.end());
}

void read(const val& value, Place place, std::vector<std::string>& out) {
  const val bytes = host().call<val>("packStrings", value);
  if (bytes.isUndefined()) failType(value, place, "a list of text");
  std::string packed(lengthOf(bytes), '\0');
  view(reinterpret_cast<const unsigned char*>(packed.data()), packed.size()).call<void>("set", bytes);
  out.clear();
  for (const char* text = packed.data(); text < packed.data() + packed.size(); text += out.back().size() + 1) {
    out.emplace_back(text);
  }
}

void read(const val& value, Place place, RowMatrix& out) {
  const val shape = host().call<val>("matrixShape", value, nameOf(place), codeOf(place));
  const auto rows = shape["rows"].as<double>();
  const auto columns = shape["columns"].as<double>();
  requireMemory(rows * columns);
  out.resize(static_cast<Index>(rows), static_cast<Index>(columns));
  host().call<void>("copyMatrix", value, view(out.data(), out.size()), nameOf(place), codeOf(place));
}

void read(const val& value, Place place, Matrix& out) {
  RowMatrix rows;
  read(value, place, rows);
  out = rows;
}

void read(const val& value, Place place, Schema& out) {
  const val packed = host().call<val>("packSchema", value);
  if (packed.isUndefined()) failType(value, place, "a list of features");
  std::vector<std::string> names;
  std::vector<std::string> groups;
  Indices categories;
  read(packed["names"], place, names);
  read(packed["groups"], place, groups);
  read(packed["categories"], place, categories);
  out.resize(names.size());
  for (Index j = 0; j < std::ssize(names); ++j) out[j].name = std::move(names[j]);
  for (Index j = 0; j < std::ssize(groups); ++j) out[j].group = std::move(groups[j]);
  for (const Index j : categories) read(value[j]["levels"], {"levels", place.code}, out[j].levels);
}

void read(const val& value, Place /*place*/, Dataset& out) {
  const val parts = host().call<val>("encodeDataset", value);
  readFields(parts, ErrorCode::InvalidData, "x, labels, classes, target, groups, schema",
             std::tie(out.x, out.labels, out.classes, out.target, out.groups, out.schema));
}

void read(const val& value, Place place, SeparateSet& out) {
  auto data = std::make_shared<Dataset>();
  read(value, place, *data);
  out = std::move(data);
}

val write(bool value) { return val(value); }
val write(double value) { return val(value); }
val write(Index value) { return val(static_cast<double>(value)); }
val write(const std::string& value) { return val(value); }
val write(const std::vector<double>& values) { return host().call<val>("toList", view(values.data(), values.size())); }
val write(const Indices& values) { return host().call<val>("toList", view(values.data(), values.size())); }
val write(const Vector& values) { return host().call<val>("toList", view(values.data(), values.size())); }

val write(const std::vector<std::string>& values) {
  std::string packed;
  for (const std::string& text : values) packed.append(text.c_str(), text.size() + 1);
  return host().call<val>("unpackStrings", view(reinterpret_cast<const unsigned char*>(packed.data()), packed.size()));
}

val write(const RowMatrix& matrix) {
  val result = val::object();
  result.set("data", view(matrix.data(), matrix.size()).call<val>("slice"));
  result.set("rows", write(matrix.rows()));
  result.set("columns", write(matrix.cols()));
  return result;
}

val write(const Matrix& matrix) { return write(RowMatrix(matrix)); }

val write(const Schema& schema) {
  val features = host().call<val>("toFeatures", write(namesOf(schema)));
  for (Index j = 0; j < std::ssize(schema); ++j) {
    if (schema[j].isCategory()) features[j].set("levels", write(schema[j].levels));
    if (!schema[j].group.empty()) features[j].set("group", schema[j].group);
  }
  return features;
}

val write(const Notice& notice) {
  val values = val::object();
  for (const auto& [key, value] : notice.values) values.set(key, write(value));
  val result = val::object();
  result.set("reason", notice.reason);
  result.set("message", notice.message);
  result.set("values", values);
  return result;
}

val write(const Dataset& data) {
  val result = val::object();
  result.set("x", write(data.x));
  if (!data.schema.empty()) result.set("schema", write(data.schema));
  return result;
}

}  // namespace eigenpick::bindings
