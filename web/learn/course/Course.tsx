import { signal } from "@preact/signals";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { t } from "../../locale/index.ts";
import { job } from "../../ui/job.ts";
import { Failure, Pending } from "../../ui/Pending.tsx";
import { Preferences } from "../../ui/Preferences.tsx";
import { icon } from "../../ui/remembered.ts";
import { type Page, pages } from "./pages.ts";
import { KeepPlace } from "./place.ts";

const hash = signal(location.hash);
addEventListener("hashchange", () => {
  hash.value = location.hash;
});

const courseTitle = (): string => t("Feature selection and extraction", "特征选择与特征提取");

function Contents({ current }: { current?: Page }) {
  return (
    <nav class={current ? "contents" : "overview"} aria-label={t("Lessons", "教程")}>
      {pages.map((page) => (
        <a class="lesson-link" href={`#${page.id}`} aria-current={page === current ? "page" : undefined}>
          <span class="mark">{page.mark}</span>
          <span class="name">{t(page.title)}</span>
          {!current && <small>{t(page.summary)}</small>}
        </a>
      ))}
    </nav>
  );
}

function Body({ page }: { page: Page }) {
  const [error] = useErrorBoundary();
  const loading = job(page, [], page.load);
  const View = loading.value?.default;
  if (error) return <Failure error={error} />;
  if (!View) return <Pending job={loading} doing={t("Loading", "加载")} />;
  const [before, after] = [-1, 1].map((step): Page | undefined => pages[pages.indexOf(page) + step]);
  return (
    <>
      <View />
      <nav class="turn" aria-label={t("Previous and next", "上一课与下一课")}>
        {before && <a href={`#${before.id}`} rel="prev">{`← ${t(before.title)}`}</a>}
        {after && <a href={`#${after.id}`} rel="next">{`${t(after.title)} →`}</a>}
      </nav>
      <KeepPlace />
    </>
  );
}

export function Course() {
  const page = pages.find(({ id }) => hash.value === `#${id}`);
  const title = page ? t(page.title) : courseTitle();
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(page);
  useEffect(() => {
    document.title = `${title} · Eigenpick`;
    if (shown.current === page) return;
    shown.current = page;
    heading.current?.focus({ preventScroll: true });
  }, [page, title]);

  return (
    <>
      <header class="masthead">
        <a class="home" href="#contents">
          <img src={icon} alt="" />
          {t("Lessons", "教程")}
        </a>
        <a class="button quiet" href="../">
          {t("Workbench", "工作台")}
        </a>
        <Preferences />
      </header>
      <div class="course">
        {page && <Contents current={page} />}
        <main>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          <p class="lede">
            {page
              ? t(page.summary)
              : t(
                  "A short course in figures that move. Each one runs the real algorithm, here in your browser, on whatever you drag or type.",
                  "一门用动态图形讲解的简短课程。每张图都在你的浏览器中运行真实的算法，随你的拖动和输入即时更新。",
                )}
          </p>
          {page ? (
            <Body key={page.id} page={page} />
          ) : (
            <>
              <Contents />
              <KeepPlace />
            </>
          )}
        </main>
      </div>
    </>
  );
}
