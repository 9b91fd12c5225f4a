#include <eigenpick.h>

#include <cstdio>

namespace ep = eigenpick;

int main() {
  const ep::Dataset data{
      .x = ep::RowMatrix{{1, 5, 2}, {2, 3, 2}, {3, 4, 5}, {2, 6, 3}, {5, 4, 3}, {6, 6, 5}, {7, 3, 5}, {6, 4, 3}},
      .labels = {0, 0, 0, 0, 1, 1, 1, 1},
      .classes = {"a", "b"},
  };
  try {
    const auto best = ep::select(data, {.search = ep::search::BranchAndBound{}, .count = 2});
    std::printf("Best pair: %s %s\n", best.outputNames[0].c_str(), best.outputNames[1].c_str());

    const auto pca = ep::pca(ep::transform(best, data), {.components = 1});
    std::printf("One component holds %.1f%% of its variance.\n", 100 * pca.explainedRatio[0]);
  } catch (const ep::Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
