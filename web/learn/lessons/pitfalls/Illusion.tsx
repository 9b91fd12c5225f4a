import { useMemo } from "preact/hooks";
import { XYChart, type XYProps } from "../../../charts/index.ts";
import type { Dataset, Validation } from "../../../lib/index.ts";
import { formatPercent, type Phrase, t } from "../../../locale/index.ts";
import { job } from "../../../ui/job.ts";
import type { Link } from "../../../ui/link.ts";
import { Await } from "../../../ui/Pending.tsx";
import type { RemoteEngine } from "../../../worker/index.ts";
import { Facts } from "../../elements/Facts.tsx";
import { Reseed, Slider } from "../../parts/controls.tsx";
import { worker } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";

/** Two classes that nothing in the data predicts, validated in a wrong way and in the right one. */
export interface Experiment {
  /** Under which its controls are kept. */
  name: string;
  task: Phrase;
  /** What the reader varies, and its values. */
  knob: Phrase;
  settings: number[];
  initial: number;
  log?: boolean;
  ways: [wrong: Phrase, right: Phrase];
  simulate: (setting: number, seed: number) => Dataset;
  validate: (ep: RemoteEngine, setting: number, seed: number) => Promise<[wrong: Validation, right: Validation]>;
  link: Link;
}

const inks = [4, 0];

const sweep = (experiment: Experiment, seed: number) =>
  job(experiment, [seed], async () => {
    const remote = await worker();
    return Promise.all(experiment.settings.map((setting) => experiment.validate(remote, setting, seed)));
  });

export function Illusion({ experiment }: { experiment: Experiment }) {
  const { task, knob, settings, log, ways, link } = experiment;
  const [seed, setSeed] = useKept(`${experiment.name} seed`, 1);
  const [place, setPlace] = useKept(`${experiment.name} place`, settings.indexOf(experiment.initial));
  const data = useMemo(() => experiment.simulate(settings[place], seed), [place, seed]);
  const rules: XYProps["rules"] = [{ name: t("guessing", "随机猜测"), y: 0.5 }, { x: settings[place] }];
  return (
    <Lab task={task} data={data} link={{ ...link, view: "validate" }}>
      <div class="row">
        <Slider
          label={t(knob)}
          value={place}
          onChange={setPlace}
          min={0}
          max={settings.length - 1}
          format={(at) => `${settings[at]}`}
        />
        <Reseed seed={seed} onChange={setSeed} />
      </div>
      <div class="reserved stack">
        <Await job={sweep(experiment, seed)} doing={t("Validating", "验证")}>
          {(results) => (
            <>
              <XYChart
                title={t("What each way reports", "两种做法报告的准确率")}
                height={260}
                x={{ name: t(knob), log, integer: !log }}
                y={{ name: t("Accuracy", "准确率"), min: 0, max: 1.04, percent: true }}
                rules={rules}
                series={ways.map((way, k) => ({
                  name: t(way),
                  mark: "line-points",
                  color: inks[k],
                  x: settings,
                  y: results.map((pair) => pair[k].score),
                }))}
              />
              <Facts facts={ways.map((way, k) => [t(way), formatPercent(results[place][k].score)])} />
            </>
          )}
        </Await>
      </div>
    </Lab>
  );
}
