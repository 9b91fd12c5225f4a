/** Chinese for the errors of the custom elements, by reason. */
export const elements: Record<string, string> = {
  "bad-attribute-json": "“{name}”不是有效的 JSON：{value}。",
  "data-not-fetched":
    "无法获取“{url}”。请检查地址；若它在其他站点，该站点须允许跨域读取（CORS）。若页面是从本地磁盘打开的，请把 CSV 写在标签内。",
  "data-not-found": "“{url}”返回了 {status}。data 应是 CSV 文件的地址，或示例名：{samples}。",
  "no-element-data": "没有数据。请把 data 设为 CSV 文件的地址或示例名（{samples}），或把 CSV 写在标签内。",
  "sample-not-loaded": "无法加载“{url}”。请把示例文件与 eigenpick.js 放在同一文件夹。",
  "too-many-to-draw": "数据有 {columns} 个特征，此图最多显示 {limit} 个。请用 features 指定要显示的特征。",
};
