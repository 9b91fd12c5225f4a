#include "bindings/expose.h"

#include <new>
#include <stdexcept>

namespace eigenpick::bindings {
namespace {

template <class Entry>
std::vector<std::pair<std::string, Entry>>& registry() {
  static std::vector<std::pair<std::string, Entry>> entries;
  return entries;
}

val callNames() {
  std::vector<std::string> names;
  for (const auto& [name, call] : registry<Call>()) names.emplace_back(name);
  return write(names);
}

val methods() {
  val tables = val::object();
  for (const auto& [name, describe] : registry<val (*)()>()) tables.set(name, describe());
  return tables;
}

val failure(ErrorCode code, const Notice& notice) {
  val error = write(notice);
  error.set("code", write(code));
  val outcome = val::object();
  outcome.set("error", error);
  return outcome;
}

/// The one place where C++ exceptions become JavaScript values: returns { value } or { error }.
val invoke(int position, const val& first, const val& second) {
  const auto outOfMemory = [] {
    return failure(ErrorCode::TooLarge, notice("out-of-memory", "The engine ran out of memory. Use less data."));
  };
  try {
    val outcome = val::object();
    outcome.set("value", registry<Call>()[position].second(first, second));
    return outcome;
  } catch (const Error& error) {
    return failure(error.code, error.notice);
  } catch (const std::bad_alloc&) {
    return outOfMemory();
  } catch (const std::length_error&) {
    return outOfMemory();
  }
}

}  // namespace

void addCall(const std::string& name, Call call) { registry<Call>().emplace_back(name, call); }

void addTable(const char* name, val (*describe)()) { registry<val (*)()>().emplace_back(name, describe); }

EMSCRIPTEN_BINDINGS(engine) {
  emscripten::function("callNames", &callNames);
  emscripten::function("methods", &methods);
  emscripten::function("invoke", &invoke);
}

}  // namespace eigenpick::bindings
