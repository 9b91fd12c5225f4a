// What the names of columns and rows say about them.

/** Lower case, with words apart: "SampleID" and "sample_id" both give "sample id". */
function spaced(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[\s_.:：-]+/g, " ")
    .trim();
}

const matching = (pattern: RegExp) => (name: string) => name.length < 60 && pattern.test(spaced(name));

export const namesLabel = matching(
  /^(?:(?:class|label|target)(?:es|s| ?(?:label|name|id|code))?|category|diagnosis|species|outcome|类别|类|标签|分类|种类|类别标签|類別)$/,
);
/** Names that a label often has, and other columns too. */
export const mayNameLabel = matching(/^(?:y|group|type|status|variety|condition|组别|分组|类型|品种|等级)$/);
export const namesTarget = matching(/^(?:target|目标|目标值)$/);

export const namesIdentifier = matching(
  /^(?:(?:.+ )?(?:id|uid|uuid)|id .+|(?:sample|patient|subject|row|record|case|serial|file) ?(?:id|names?|no|nr|number|code)|unnamed 0|.*(?:编号|序号|学号|編號|样品名称?|样本名称?|样品号|样本号)|姓名)$/,
);
/** Names of an identifier that can also name a class. */
export const namesSample = matching(/^(?:names?|samples?|specimen|file|recording|名称|样品|样本)$/);
/** Names of a row number that can also name a measurement, as NO does. */
export const mayNameRowNumber = matching(/^(?:no|nr|num|number|#|index|idx|row|obs)$/);
export const namesGroup = matching(
  /^(?:(?:batch|session|subject|patient|participant|donor)(?: ?(?:id|no|number))?|group id|批次|批号|受试者)$/,
);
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
/** What follows a mean, but alone may be a name. */
export const namesSpread = matching(/^(?:sd|sem?|std|stdev|std dev|min|max|n|count|最大值|最小值)$/);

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
export const namesDate = matching(/^(?:date|datum|日期)$/);
