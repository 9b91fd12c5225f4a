// What the names of columns and rows say about them.

/** Lower case, with words apart: "SampleID" and "sample_id" both give "sample id". */
function spaced(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[\s_.:：-]+/g, " ")
    .replace(/^#(?=.)|(?<=.)#$/, "")
    .trim();
}

/** A name is put to many patterns in a row, so its spaced form is kept. */
let [lastName, lastSpaced] = ["", ""];

const matching = (pattern: RegExp) => (name: string) => {
  if (name.length >= 60) return false;
  if (name !== lastName) [lastName, lastSpaced] = [name, spaced(name)];
  return pattern.test(lastSpaced);
};

/** Names that say "label" and nothing else. */
export const namesLabelPlainly = matching(
  /^(?:(?:class|label|target)(?:es|s| ?(?:label|name|id|code))?|klasse|clas+e|类别|类|标签|类别标签|類別|標籤|クラス|ラベル|클래스|класс)$/,
);
const namesKind = matching(/^(?:category|diagnosis|species|outcome|分类|种类|分類|種類|诊断)$/);
export const namesLabel = (name: string): boolean => namesLabelPlainly(name) || namesKind(name);
/** Names that a label often has, and other columns too. */
export const mayNameLabel = matching(
  /^(?:y|group|(?:sub)?type|kind|status|variety|cultivar|condition|phenotype|result|survived|churn|.+ label|组别|分组|类型|類型|品种|品種|等级|.+类别)$/,
);
/** Names of what describes a sample or sets up a run, and is seldom what is predicted. */
export const namesCovariate = matching(
  /^(?:sex|gender|age|colou?r|year|quarter|month|(?:week)?day|hour|rep(?:licate)?|repeat|trial|run|block|fold|split|set|(?:years|months|weeks|days|hours|minutes|seconds)|time|temp(?:erature)?|count|(?:n|no|num|number) .+|性别|年龄|颜色|年份|月份|重复|温度|时间)(?: ?[([（].*)?$/,
);
/** What is left of names that a program made up, such as V1 or column_2, without their number. */
export const namesNothing = matching(/^(?:[vx]|col(?:umn)?|var|field|unnamed)?$/);
/** Names of a variable in an exercise. */
export const namesVariable = matching(/^(?:[a-hu-z]|[a-z] ?\d+|(?:feature|特征) ?\d+)$/);
export const namesTarget = matching(/^(?:target|目标|目标值)$/);

export const namesIdentifier = matching(
  /^(?:(?:.+ )?(?:id|uid|uuid)|id .+|(?:sample|patient|subject|row|record|case|serial|file) ?(?:id|names?|no|nr|number|code)|unnamed 0|.*(?:编号|序号|学号|編號|样品名称?|样本名称?|样品号|样本号)|姓名|.*番号|번호)$/,
);
/** Names of an identifier that can also name a class. */
export const namesSample = matching(/^(?:names?|samples?|specimen|file|recording|名称|样品|样本)$/);
/** Names of a row number that can also name a measurement, as NO does. */
export const mayNameRowNumber = matching(/^(?:no|nr|num|number|#|index|idx|row|obs)$/);
/** Names of a row number only where the column does count the rows. */
export const mayNameCounter = matching(/^(?:row ?names|observation|case|instance|s ?[lr]? ?no?|[ni]|1)$/);
export const namesGroup = matching(
  /^(?:(?:batch|session|subject|patient|participant|donor|individual|volunteer)(?: ?(?:id|no|number))?|group id|批次|批号|受试者|被试)$/,
);
/** Names of groups that usually hold samples of every class. */
export const namesBatch = matching(/^(?:(?:batch|session|plate|run|site)(?: ?(?:id|no|number))?|批次|批号)$/);
export const namesReplicate = matching(/^(?:rep|replicate|repeat|repetition|trial|run|重复)$/);

export const namesSensor = matching(/^(?:(?:sensor|channel)(?: ?(?:id|name))?|variable|传感器|通道)$/);
export const namesReading = matching(/^(?:value|reading|response|signal|voltage|resistance|数值|读数|响应值?)$/);
export const namesTime = matching(
  /^(?:t|time ?(?:stamp|step|point)?|date ?time|elapsed(?: time)?|seconds?|secs?|ms|step|zeit|temps|tiempo|时间|时刻|采样点)(?: ?[([（/].*| (?:s|ms|secs?|seconds|min))?$/,
);
/** What heads the first column when the samples stand in columns. */
export const namesFeatures = matching(
  /^(?:(?:gene|probe|protein|metabolite|feature|variable|compound|otu)s?(?: ?(?:id|name|symbol))?|id ref|wave ?(?:number|length)s?\b.*|m\/z|基因|波长|波数)$/,
);
export const namesSummary = matching(
  /^(?:(?:grand )?totals?|sum|mean|average|avg|median|summe|gesamt|mittelwert|moyenne|合计|总计|总和|平均|平均值|均值|标准差)$/,
);
/** What heads a column of numbers that describe the features, when the samples stand in columns. */
export const namesFeatureNote = matching(
  /^(?:(?:row |average )?(?:m\/?z|rt|retention time)(?: ?(?:med|min|max))?(?: ?\(.*)?|mass|length|start|end|chr(?:om(?:osome)?)?|entrez.*|gene ?id|保留时间)$/,
);
/** Whether a name such as "oak mean" has a word for a summary in it. */
export const holdsSummaryWord = (name: string): boolean =>
  /(?<![a-z])(?:(?:sub)?total|mean|average|avg)(?![a-z])|合计|小计|总计|汇总|平均|均值/i.test(name);
/** What follows a mean, but alone may be a name. */
export const namesSpread = matching(/^(?:sd|sem?|std|stdev|std dev|min|max|n|count|最大值|最小值)$/);

/** Whether a name holds all of another, as "weight loss per day" holds "weight loss". */
export const holdsName = (name: string, other: string): boolean =>
  other.length > 1 && spaced(name).includes(spaced(other));

const UNIT =
  /^(?:[([（].*[)\]）]|[%‰°℃/-].{0,3}|units?|单位|a\.?u\.?|pp[mbt]|[kcdmµμunpM]?(?:m|g|l|s|v|a|hz|pa|mol|ohm|Ω|w|j|n|k)[23²³]?(?:[/·-].+)?|sec|min|h|days?|years?|yrs?|counts?|deg|bpm|mmhg)$/i;

export const isUnit = (text: string): boolean => text.length < 30 && UNIT.test(text);

const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?`;
const DAYS = [
  String.raw`\d{4}[-/.年]\d\d?[-/.月]\d\d?日?`,
  String.raw`\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?/\d\d?/\d\d`,
  String.raw`\d\d?[ -]${MONTH}[ -]\d{2,4}|${MONTH} \d\d?,? \d{4}`,
];
const DATE = new RegExp(String.raw`^(?:(?:${DAYS.join("|")})(?:[ T]\d\d?:.*)?$|\d\d?:\d\d:\d\d)`, "i");

export const isDate = (text: string): boolean => DATE.test(text);
/** A spreadsheet may save a date as its count of days. */
export const namesDate = matching(/^(?:date|datum|日期|(?:.+ )?time ?stamp(?: .+)?|时间戳)$/);
export const namesClock = (name: string): boolean =>
  (namesTime(name) && !/^T\b/.test(name)) || /^(?:time|clock|epoch|millis|uptime)(?![a-z])/i.test(name);
export const namesCoordinate = matching(
  /^(?:lat|lon|lng|latitude|longitude|easting|northing|[xyz] ?(?:coord(?:inate)?|pos(?:ition)?)|(?:coord|pos|utm|map) ?[xyz]|经度|纬度|[xyz]坐标)(?: ?[([（].*)?$/,
);
export const namesCode = matching(
  /^(?:(?:.+ )?code|zip|(?:zip|post|bar)code|(?:tele)?phone(?: number)?|.*(?:代码|编码)|邮编)$/,
);
