import { scheme, schemeChoice, systemScheme } from "../charts/theme/theme.ts";
import { language, t } from "../locale/index.ts";
import { IconButton } from "./Icon.tsx";

/** The switches for language and colour scheme. */
export function Preferences() {
  const other = scheme.value === "dark" ? "light" : "dark";
  return (
    <>
      <button
        type="button"
        class="quiet"
        lang={t("zh-CN", "en")}
        onClick={() => (language.value = t("zh", "en") as "en" | "zh")}
      >
        {t("中文", "English")}
      </button>
      <IconButton
        icon={other === "dark" ? "moon" : "sun"}
        label={other === "dark" ? t("Dark colours", "深色外观") : t("Light colours", "浅色外观")}
        onClick={() => (schemeChoice.value = other === systemScheme.value ? "auto" : other)}
      />
    </>
  );
}
