import { formatCount, t } from "../../locale/index.ts";
import { sampleNames, samples } from "../../samples/index.ts";
import { Icon } from "../../ui/Icon.tsx";
import { openFiles, openSample } from "../commands/open.ts";
import { attempt, FileButton } from "../ui/buttons.tsx";

function SampleButton(props: { name: string; title: string; size: string; description: string; credit: string }) {
  return (
    <li>
      <button type="button" class="sample" onClick={() => attempt(() => openSample(props.name))}>
        <strong>{props.title}</strong> <small>{props.size}</small> <span>{props.description}</span>{" "}
        <small>{props.credit}</small>
      </button>
    </li>
  );
}

export function Welcome() {
  return (
    <div class="welcome">
      <h1>{t("Find the features that matter", "找出真正有用的特征")}</h1>
      <p class="lead">
        {t(
          "Subset search, rankings, PCA, the K-L transform and LDA, with honest validation. Your data never leaves this device.",
          "特征子集搜索、特征排序、主成分分析、K-L 变换和线性判别分析，配以可靠的交叉验证。数据不会离开本机。",
        )}
      </p>
      <div class="drop-zone">
        <strong>{t("Drop a file here, or paste from a spreadsheet", "把文件拖到这里，或直接粘贴表格")}</strong>
        <FileButton class="primary" onFiles={openFiles}>
          <Icon name="upload" />
          {t("Choose files…", "选择文件…")}
        </FileButton>
        <p class="hint">
          {t(
            "A table (CSV, text, Excel, .ods, ARFF, LIBSVM, MAT or .tab) with a row per sample, a set of sensor recordings, or a saved analysis.",
            "每行一个样本的数据表（CSV、文本、Excel、.ods、ARFF、LIBSVM、MAT 或 .tab）、一组传感器记录，或已保存的分析。",
          )}
        </p>
      </div>
      <h2>{t("Or try a sample", "或试用示例数据")}</h2>
      <ul class="samples">
        {sampleNames.map((name) => {
          const { title, description, rows, features, credit } = samples[name];
          return (
            <SampleButton
              name={name}
              title={t(title)}
              size={`${formatCount(rows)} × ${features}`}
              description={t(description)}
              credit={credit}
            />
          );
        })}
        <SampleButton
          name="enose"
          title={t("Electronic nose", "电子鼻")}
          size={t("curves", "曲线")}
          description={t(
            "Response curves of a gas sensor array, a file for each recording.",
            "气体传感器阵列的响应曲线，每条记录一个文件。",
          )}
          credit={t("Simulated", "模拟数据")}
        />
      </ul>
    </div>
  );
}
