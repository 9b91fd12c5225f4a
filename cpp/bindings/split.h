// Publishes a call that can be split over workers. `Split` has three static functions of the data and the options:
//   plan(data, options, workers)           lists the tasks;
//   part(data, options, task, onProgress)  does one;
//   merge(data, options, parts)            returns what the call would, from the parts in the order of their tasks.
// They become the calls "name.plan", "name.part" and "name.merge", by which a pool knows that it can spread the call.
#pragma once

#include "bindings/expose.h"
#include "core/progress.h"

namespace eigenpick::bindings {

template <class Options>
struct PlanRequest {
  Options options{};
  Index workers = 1;
  EIGENPICK_FIELDS(options, workers)
};

template <class Options, class Task>
struct PartRequest {
  Options options{};
  Task task{};
  OnProgress onProgress{};
  EIGENPICK_FIELDS(options, task, onProgress)
};

template <class Options, class Part>
struct MergeRequest {
  Options options{};
  std::vector<Part> parts{};
  EIGENPICK_FIELDS(options, parts)
};

template <class Split, class Options>
struct SplitCalls {
  using Task = typename decltype(Split::plan({}, {}, 1))::value_type;
  using Part = decltype(Split::part({}, {}, {}, {}));

  static auto plan(Dataset data, const PlanRequest<Options>& request) {
    return Split::plan(std::move(data), request.options, request.workers);
  }
  static auto part(Dataset data, const PartRequest<Options, Task>& request) {
    return Split::part(std::move(data), request.options, request.task, request.onProgress);
  }
  static auto merge(Dataset data, const MergeRequest<Options, Part>& request) {
    return Split::merge(std::move(data), request.options, request.parts);
  }
};

template <class Split, class Options>
void exposeSplit(const std::string& name) {
  expose<SplitCalls<Split, Options>::plan>(name + ".plan");
  expose<SplitCalls<Split, Options>::part>(name + ".part");
  expose<SplitCalls<Split, Options>::merge>(name + ".merge");
}

}  // namespace eigenpick::bindings
