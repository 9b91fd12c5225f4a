/** Chinese for the errors and warnings of the transforms, saved models and the worker, by reason. */
export const transforms: Record<string, string> = {
  "components-and-variance": "“components”和“variance”只能指定其中一个。",
  "damaged-model-file": "模型文件已损坏或不完整。请重新保存。",
  "damaged-model-part": "模型已损坏：“{part}”缺失或格式不对。",
  "fewer-components": "数据只能给出 {components} 个成分中的 {available} 个。",
  "function-in-worker": "“{name}”是函数，不能在后台线程中运行。请使用 load() 返回的引擎。",
  "newer-model": "此模型的格式版本是 {version}，而当前只支持版本 {known}。请升级 Eigenpick。",
  "no-convergence": "特征值计算没有收敛。请先对各列做标准化。",
  "no-covariance": "没有任何一列与响应相关，因此 PLS 无法解释响应。",
  "no-inverse": "“{kind}”类型的模型没有逆变换。只有 PCA、K-L 变换和 PLS 的得分可以还原。",
  "no-variance": "所有列都是常数，因此没有可用的坐标轴。",
  "not-a-model": "这不是 Eigenpick 的模型文件。",
  "not-a-share": "“variance”是大于 0 且不超过 1 的累计贡献率，例如 0.95，不能是 {value}。",
  "not-sendable": "无法把调用发送到后台线程（{cause}）。",
  "orthogonal-needs-two":
    "OPLS 适用于连续的目标或两个类别，而标签中有 {classes} 个类别。请合并类别，或改用普通的 PLS。",
  "result-overflow": "结果过大，无法表示。数据的单位与拟合模型时相差太大。",
  "separability-needs-within": "按可分性排序针对的是类内离散度矩阵的坐标轴。请把“matrix”设为“within”，或不指定它。",
  "unknown-model-kind": "当前版本不认识类型为 {kind} 的模型。",
  "worker-crashed": "后台线程意外停止（{cause}）。可能是内存不足：请减少数据量。",
  "worker-not-started": "后台线程无法启动（{cause}）。请检查“workerUrl”，以及页面的安全策略是否允许后台线程。",
  "list-outside-pipeline": "成分个数的候选列表要靠预测器来挑选。请在流程的步骤中使用，或只给一个数。",
};
