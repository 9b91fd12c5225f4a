facts <- commandArgs(TRUE)
size <- as.integer(facts[1:2])
X <- matrix(readBin("x.bin", "double", prod(size)), size[1], byrow = TRUE)
colnames(X) <- paste0("x", seq_len(size[2]))
y <- if (facts[3] == "target") as.numeric(readLines("y.txt")) else factor(readLines("y.txt"))

# The row's code.

times <- c()
while (sum(times) < as.numeric(facts[4]) && length(times) < as.integer(facts[5])) {
  start <- Sys.time()
  answer <- run()
  times <- c(times, as.numeric(Sys.time() - start, units = "secs"))
}
listed <- function(numbers) paste(sprintf("%.17g", as.numeric(numbers)), collapse = ",")
writeLines(sprintf('{"times":[%s],"answer":[%s]}', listed(times), listed(answer)), "result.json")
