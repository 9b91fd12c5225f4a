import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect, useErrorBoundary, useMemo, useRef } from "preact/hooks";
import { AllClasses } from "../../charts/index.ts";
import { t, wordNotice } from "../../locale/index.ts";
import { methodTables } from "../../ui/engine.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { Failure, Pending, Warnings } from "../../ui/Pending.tsx";
import { analysis, problem, remark, type View, view } from "../analysis/store.ts";
import { isOpening } from "../commands/open.ts";
import { type Chain, chain } from "../compute/chain.ts";
import { leak } from "../compute/leak.ts";
import { testSource } from "../compute/scheme.ts";
import { type Source, source } from "../compute/source.ts";
import { tuningSource } from "../compute/tuning.ts";
import { DataStage } from "../data/DataStage.tsx";
import { Doubts } from "../data/Doubts.tsx";
import { previewCursor } from "../data/places.ts";
import { Remedy } from "../data/Remedy.tsx";
import { SetAside } from "../data/SetAside.tsx";
import { counted, describeData } from "../data/summary.ts";
import { ExportStage } from "../export/ExportStage.tsx";
import { AnalyseStage } from "../results/AnalyseStage.tsx";
import { LeakEffect } from "../results/Caveats.tsx";
import { CompareStage } from "../validate/CompareStage.tsx";
import { ValidateStage } from "../validate/ValidateStage.tsx";
import { isDragging } from "./events.ts";
import { Header } from "./Header.tsx";
import { Welcome } from "./Welcome.tsx";

const views: Record<Exclude<View, "data">, FunctionComponent<{ chain: Chain }>> = {
  analyse: AnalyseStage,
  validate: ValidateStage,
  compare: CompareStage,
  export: ExportStage,
};

/** A fault in drawing leaves Save and Undo working. */
function Guarded({ children }: { children: ComponentChildren }) {
  const [error, reset] = useErrorBoundary((error) => console.error(error));
  useEffect(reset, [analysis.value, view.value]);
  return error ? <Failure error={error} /> : children;
}

function Summary({ source }: { source: Source }) {
  const { samples, job } = source;
  const { files, kept } = analysis.value;
  const test = samples && testSource(samples, analysis.value.validation);
  const many = source.kind ? counted(files.length, "recording", "条记录") : counted(files.length, "file", "个文件");
  return (
    <>
      <div class="summary">
        <h1>{files.length === 1 ? files[0].name : many}</h1>
        <p role="status">{samples && describeData(samples)}</p>
        {samples && view.value !== "data" && (
          <button type="button" class="quiet small" onClick={() => (view.value = "data")}>
            {t("Change", "修改")}
          </button>
        )}
      </div>
      {remark.value?.kept === kept && (
        <div class="message remark">
          <p>{wordNotice(remark.value.notice)}</p>
          <IconButton icon="close" label={t("Dismiss", "关闭")} onClick={() => (remark.value = undefined)} />
        </div>
      )}
      <SetAside source={source} />
      <Pending job={job} doing={t("Reading", "读取")} remedy={(error) => <Remedy notice={error} />} />
      <Doubts source={source} note={(doubt) => doubt === leak.value && <LeakEffect />} />
      {tuningSource.value && <Doubts source={tuningSource.value} purpose="tuning" />}
      {test && <Doubts source={test} purpose="test" />}
      {samples && view.value !== "compare" && view.value !== "export" && (
        <Warnings warnings={samples.warnings} action={(warning) => <Remedy notice={warning} />} />
      )}
    </>
  );
}

function Workbench({ source }: { source: Source }) {
  const name = view.value;
  // Files that cannot be read lead to the settings that can mend that.
  const isStuck = /failed|stopped/.test(source.job.state.value.status);
  const Stage = name === "data" || isStuck ? undefined : views[name];
  // While results are made again the page keeps its height, and so the reader's place.
  const box = useRef<HTMLDivElement>(null);
  const isRunning = (chain.value?.waiting ?? source.job).state.value.status === "running";
  const classes = useMemo(() => source.samples?.classes.map(({ label }) => label) ?? [], [source.samples]);
  return (
    <div class="stack" ref={box} style={{ minHeight: `${isRunning ? (box.current?.offsetHeight ?? 0) : 0}px` }}>
      <Summary source={source} />
      <AllClasses.Provider value={classes}>
        {Stage ? chain.value && <Stage chain={chain.value} /> : <DataStage />}
      </AllClasses.Provider>
    </div>
  );
}

export function App() {
  useEffect(() => {
    if (!previewCursor.peek()) scrollTo(0, 0);
  }, [view.value, analysis.value.kept]);
  return (
    <>
      <Header />
      <main class="stack">
        {problem.value !== undefined && (
          <div class="toast">
            <Failure error={problem.value}>
              <IconButton icon="close" label={t("Dismiss", "关闭")} onClick={() => (problem.value = undefined)} />
            </Failure>
          </div>
        )}
        {isOpening.value && (
          <div class="message running opening" aria-busy="true">
            <p>{t("Opening…", "正在打开…")}</p>
            <progress aria-label={t("Opening", "正在打开")} />
          </div>
        )}
        {methodTables.state.value.status === "failed" && <Pending job={methodTables} doing="" />}
        <Guarded>{source.value ? <Workbench source={source.value} /> : <Welcome />}</Guarded>
      </main>
      {isDragging.value && <div class="drop-cover">{t("Drop to open", "松开即可打开")}</div>}
    </>
  );
}
