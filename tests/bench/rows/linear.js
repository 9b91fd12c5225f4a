import { r } from "../peers.js";
import { table } from "../tables.js";

/** Each side draws its own folds, so our penalty must do as well on glmnet's as its own does, within a standard error. */
const lasso = (name) => ({
  name: `Lasso, penalty by 5 folds, ${name}`,
  data: () => table(name),
  ours: (ep, data) => ep.rank(data, { method: "lasso" }),
  peer: r(
    "cv.glmnet",
    `
suppressMessages(library(glmnet))
run <- function() {
  set.seed(1)
  fit <- cv.glmnet(X, y, family = "binomial", nfolds = 5)
  c(fit$lambda[1], range(fit$lambda[fit$cvm <= fit$cvup[fit$index[1]]]), min(fit$lambda))
}`,
  ),
  agree({ path: { penalties, chosen } }, [largest, low, high, least]) {
    const penalty = Math.max(penalties[chosen], least);
    return Math.abs(penalties[0] / largest - 1) < 1e-6 && penalty > 0.999 * low && penalty < 1.001 * high;
  },
  target: 2,
});

export default [
  ...["colon", "spambase", "madelon"].map(lasso),
  {
    name: "PLS-DA, 10 components, olive-ftir, leave-one-out",
    data: () => table("olive-ftir", { columns: [1] }),
    ours: (ep, data) => ep.validate(data, { classifier: { name: "pls", components: 10 }, folds: "leave-one-out" }),
    peer: r(
      "R's pls",
      `
suppressMessages(library(pls))
Y <- model.matrix(~ y - 1)
run <- function() {
  fit <- plsr(Y ~ X, ncomp = 10, validation = "LOO")
  mean(max.col(fit$validation$pred[, , 10], "first") == as.integer(y))
}`,
    ),
    agree: ({ accuracy }, [answer]) => Math.abs(accuracy - answer) < 1e-12,
    target: 5,
  },
];
