import { useTranslate } from "../../locale/language.ts";
import { download } from "../download.ts";
import { type Snapshot, toPng, toSvg } from "./export.ts";
import type { Zoom } from "./zoom.ts";

const icons = {
  lasso:
    "M2 5V3.5A1.5 1.5 0 0 1 3.5 2H5M7.5 2H9M11.5 2h.5a1.5 1.5 0 0 1 1.5 1.5V5M2 7.5V9M2 11.5v.5a1.5 1.5 0 0 0 1.5 1.5H5M7.5 7.5l7 2.7-3 1.3-1.3 3Z",
  zoomIn: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9ZM10.3 10.3 14 14M5 7h4M7 5v4",
  zoomOut: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9ZM10.3 10.3 14 14M5 7h4",
  reset: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
};

interface ToolProps {
  name: string;
  icon: keyof typeof icons;
  pressed?: boolean;
  onClick: () => void;
}

function Tool({ name, icon, pressed, onClick }: ToolProps) {
  return (
    <button type="button" title={name} aria-label={name} aria-pressed={pressed} onClick={onClick}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={icons[icon]} />
      </svg>
    </button>
  );
}

interface ToolbarProps {
  snapshot: Snapshot;
  zoom: Zoom;
  /** Undefined where the chart has no lasso. */
  selecting?: boolean;
  onSelecting: (selecting: boolean) => void;
}

export function Toolbar({ snapshot, zoom, selecting, onSelecting }: ToolbarProps) {
  const t = useTranslate();
  const { x, y, title } = snapshot.spec;
  const save = async (format: "SVG" | "PNG"): Promise<void> => {
    const file = format === "SVG" ? toSvg(snapshot) : await toPng(snapshot);
    const name = title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
    if (file) download(file, `${name.slice(0, 80) || "figure"}.${format.toLowerCase()}`);
  };
  return (
    <div class="ep-tools">
      {zoom.changed && <Tool name={t("Reset zoom", "还原缩放")} icon="reset" onClick={zoom.reset} />}
      {selecting !== undefined && (
        <Tool
          name={t("Select with a lasso", "套索选择")}
          icon="lasso"
          pressed={selecting}
          onClick={() => onSelecting(!selecting)}
        />
      )}
      {!(x.fixed && y.fixed) && (
        <>
          <Tool name={t("Zoom in (Ctrl + wheel)", "放大（Ctrl + 滚轮）")} icon="zoomIn" onClick={() => zoom.by(0.5)} />
          <Tool name={t("Zoom out", "缩小")} icon="zoomOut" onClick={() => zoom.by(2)} />
        </>
      )}
      {(["SVG", "PNG"] as const).map((format) => {
        const name = t(`Save as ${format}`, `保存为 ${format}`);
        return (
          <button type="button" key={format} title={name} aria-label={name} onClick={() => save(format)}>
            {format}
          </button>
        );
      })}
    </div>
  );
}
