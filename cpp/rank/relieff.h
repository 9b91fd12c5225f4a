// ReliefF (Kononenko, 1994) and, for a target, RReliefF (Robnik-Šikonja and Kononenko, 1997).
//
// Two values differ by their gap over the column's range, or for levels by 0 or 1, and the distance between rows is
// the sum of those differences. A feature gains by differing from a row's k nearest of each other class C, weighted
// by P(C) / (1 − P(own class)), and loses by differing from the k nearest of its own class.
#pragma once

#include "rank/rankings.h"
#include "rank/scores.h"

namespace eigenpick::ranking {

Scores relieff(const Supervised& problem, const ReliefF& options);

}  // namespace eigenpick::ranking
