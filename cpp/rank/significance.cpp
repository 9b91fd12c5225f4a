#include "rank/significance.h"

#include <unsupported/Eigen/SpecialFunctions>

#include "rank/sorted_column.h"

namespace eigenpick::ranking {

double fTail(double unexplained, Index modelDegrees, Index residualDegrees) {
  return Eigen::numext::betainc(0.5 * residualDegrees, 0.5 * modelDegrees, std::min(unexplained, 1.0));
}

double chiSquaredTail(double statistic, double degrees) {
  return statistic > 0 ? Eigen::numext::igammac(degrees / 2, statistic / 2) : 1;
}

Vector falseDiscoveryRates(const Vector& pValues) {
  const Indices ascending = SortedColumn(pValues).rows;
  const Index tests = pValues.size();
  Vector rates(tests);
  double lowest = 1;
  for (Index place = tests; place > 0; --place) {
    const Index test = ascending[place - 1];
    lowest = std::min(lowest, pValues[test] * tests / place);
    rates[test] = lowest;
  }
  return rates;
}

Vector digammas(Index last) {
  Vector table = Vector::Zero(last + 1);
  for (Index i = 1; i <= last; ++i) table[i] = Eigen::numext::digamma(static_cast<double>(i));
  return table;
}

}  // namespace eigenpick::ranking
