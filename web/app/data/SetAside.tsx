import { t } from "../../locale/index.ts";
import { Icon } from "../../ui/Icon.tsx";
import { edit } from "../analysis/store.ts";
import type { Source } from "../compute/source.ts";
import { listed } from "./summary.ts";

/** Names the choices that do not apply to the present reading. */
export function SetAside({ source: { setAside = [], inForce } }: { source: Source }) {
  if (setAside.length === 0) return null;
  const names = listed([...new Set(setAside.map((choice) => t(choice)))], 8);
  return (
    <div class="message warning set-aside">
      <Icon name="warning" />
      <p>
        {t(
          `Set aside, since they do not apply to this reading: ${names}.`,
          `以下设置不适用于当前的读取方式，暂未采用：${names}。`,
        )}
      </p>
      <button type="button" onClick={() => edit({ ...inForce })}>
        {t("Forget them", "清除这些设置")}
      </button>
    </div>
  );
}
