import { type Phrase, t } from "../../locale/index.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { Preferences } from "../../ui/Preferences.tsx";
import { icon } from "../../ui/remembered.ts";
import { analysis, canRedo, canUndo, redo, undo, type View, view } from "../analysis/store.ts";
import { openBlank, openFiles } from "../commands/open.ts";
import { saveAnalysis } from "../commands/save.ts";
import { Action, FileButton } from "../ui/buttons.tsx";

const viewNames: Record<View, Phrase> = {
  data: ["Data", "数据"],
  analyse: ["Analyse", "分析"],
  validate: ["Validate", "验证"],
  compare: ["Compare", "比较"],
  export: ["Export", "导出"],
};

function Tabs() {
  const { pins } = analysis.value;
  return (
    <nav aria-label={t("Stages", "分析阶段")}>
      {(Object.keys(viewNames) as View[]).map((name) => (
        <button
          type="button"
          class="tab"
          aria-current={view.value === name ? "page" : undefined}
          onClick={() => (view.value = name)}
        >
          {t(viewNames[name])}
          {name === "compare" && pins.length > 0 && <span class="badge">{pins.length}</span>}
        </button>
      ))}
    </nav>
  );
}

export function Header() {
  const hasData = analysis.value.files.length > 0;
  return (
    <header class="top">
      <span class="brand">
        <img src={icon} alt="" />
        <span>Eigenpick</span>
      </span>
      {hasData && <Tabs />}
      <div class="commands">
        {(hasData || canUndo.value || canRedo.value) && (
          <>
            <IconButton icon="undo" label={t("Undo", "撤销")} disabled={!canUndo.value} onClick={undo} />
            <IconButton icon="redo" label={t("Redo", "重做")} disabled={!canRedo.value} onClick={redo} />
          </>
        )}
        {hasData && (
          <>
            <button type="button" class="quiet" onClick={openBlank}>
              {t("New", "新建")}
            </button>
            <FileButton class="quiet roomy" onFiles={openFiles}>
              {t("Open", "打开")}
            </FileButton>
            <Action class="quiet" run={saveAnalysis}>
              {t("Save", "保存")}
            </Action>
          </>
        )}
        {import.meta.env.MODE !== "single" && (
          <a
            class={hasData ? "button quiet roomy" : "button quiet"}
            href="learn/"
            target={hasData ? "_blank" : undefined}
          >
            {t("Lessons", "教程")}
          </a>
        )}
        <Preferences />
      </div>
    </header>
  );
}
