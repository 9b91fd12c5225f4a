import type { Selection } from "../lib/types/generated.ts";
import type { Phrase } from "./language.ts";

const endings: Record<Selection["stopReason"], Phrase> = {
  completed: ["Best found, not proven", "搜索所得，未证明最优"],
  "first-decline": ["Ended at the first decline", "在判据首次下降时停止"],
  "time-limit": ["Best found within the time limit", "时间上限内的最好结果"],
  "max-evaluations": ["Best found within the budget", "评估次数上限内的最好结果"],
  stopped: ["Best found before Stop", "停止前的最好结果"],
};

/** What can be claimed for a search's subset. */
export const verdictOf = ({ optimal, stopReason }: Selection): Phrase =>
  optimal ? ["Proven optimal", "已证明最优"] : endings[stopReason];
