import { r, yardstick } from "./peers.js";
import { table } from "./tables.js";

/** With two classes, the subset with the best R² on the class indicator has the best J2. Answers with its indices. */
export const leaps = yardstick(
  r(
    "leaps, 10 of sonar's first 50",
    `run <- function() {
      fit <- leaps::regsubsets(X, as.numeric(y == y[1]), nvmax = 10, really.big = TRUE)
      which(summary(fit)$which[10, -1]) - 1
    }`,
  ),
  () => table("sonar", { columns: 50 }),
);
