/** Chinese for the workbench's own errors, by reason. */
export const app: Record<string, string> = {
  "analysis-damaged": "“{name}”已损坏或不完整。请打开它的另一份副本。",
  "analysis-foreign": "“{name}”不是 Eigenpick 保存的分析文件。",
  "analysis-migrated":
    "此分析由较早版本的 Eigenpick 保存，你的各项选择均已保留。当时由程序自动决定的内容（读取方式、各列用途、重复测量的分组）已重新判断，结果可能有所不同。",
  "analysis-newer": "“{name}”由更新版本的 Eigenpick 保存。请先升级。",
  "analysis-no-room": "浏览器没有足够的空间打开“{name}”。请刷新本页，或退出隐私模式。",
  "analysis-reread": "当前版本读出的数据与保存时不完全相同，结果可能有所不同。请在“数据”中核对。",
  "analysis-unsaved": "未能保存：浏览器的存储空间不足，或某个文件在打开之后被修改或移动过。",
  "column-of-text": "“{name}”中只有文字，没有数值。若要使用该列，请把它设为类别型特征。",
  "filter-column-gone": "筛选条件用到了“{column}”，但表中没有这一列。",
  "filter-keeps-nothing": "筛选之后没有剩下任何样本。请放宽条件。",
  "folder-empty": "该文件夹中没有文件。",
  "link-damaged": "此链接不完整或已损坏。请重新复制完整的地址。",
  "reader-crashed": "读取中断，很可能是内存不足。请关闭其他标签页，或改用较小的文件。",
  "separate-tables": "这 {count} 个文件像是各自独立的数据表。请一次打开一个。",
  "several-tables": "数据表只能是一个文件，但给出了 {count} 个。",
  "copy-refused": "浏览器不允许复制。",
};
