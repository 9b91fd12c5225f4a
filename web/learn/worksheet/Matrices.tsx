import type { ComponentChildren } from "preact";
import type { GeneratingMatrix } from "../../lib/index.ts";
import { replaced, spliced } from "../../lib/lists.ts";
import { formatNumber, type Phrase, t } from "../../locale/index.ts";
import { transforms } from "../../locale/methods/transforms.ts";
import { Select } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { className } from "../../ui/notation.ts";
import { Options } from "../parts/controls.tsx";
import { Equation } from "../parts/Equation.tsx";
import { kept, useKept } from "../parts/kept.ts";
import { P, Part, rich } from "../parts/text.tsx";
import { WorkbenchLink } from "../parts/WorkbenchLink.tsx";
import { type Exercise, emptyClass, examples } from "./exercises.ts";
import { CopyLatex, orFailure, Typed } from "./fields.tsx";
import { displayed, toLatex } from "./latex.ts";
import { type FieldName, type Given, readMoments, readPriors, readSamples, type TypedClass } from "./read.ts";
import { isCovariance, type Step, workOut } from "./working.ts";

const exercise = kept("exercise", examples[0].exercise);
/** What was typed before an example took its place. */
const setAside = kept<Exercise | null>("exercise set aside", null);
const mostClasses = 9;

const labels: Record<keyof TypedClass, Phrase> = {
  mean: ["Mean", "均值"],
  covariance: ["Covariance", "协方差矩阵"],
  prior: ["Prior", "先验概率"],
  samples: ["Samples", "样本"],
};
const fieldName: FieldName = (field, i) =>
  t(`${labels[field][0]} of ${className(i)}`, `${className(i)} 的${labels[field][1]}`);

function change(part: Partial<Exercise>): void {
  exercise.value = { ...exercise.value, ...part };
}

function ClassEntry({ index }: { index: number }) {
  const { given, classes } = exercise.value;
  const field = (name: keyof TypedClass, placeholder: string, rows?: number) => (
    <Typed
      label={t(labels[name])}
      value={classes[index][name]}
      onChange={(text) => change({ classes: replaced(classes, index, { ...classes[index], [name]: text }) })}
      {...{ placeholder, rows }}
    />
  );
  return (
    <fieldset class="entry stack">
      <legend>{className(index)}</legend>
      {given === "samples" ? (
        field("samples", t("a sample on each line", "每行一个样本"), 4)
      ) : (
        <>
          {field("mean", t("zero", "默认为零"))}
          {field("covariance", t("a row on each line", "逐行输入"), 2)}
        </>
      )}
      {classes.length > 1 && field("prior", given === "samples" ? "nᵢ / n" : t("equal", "默认相等"))}
      {classes.length > 1 && (
        <IconButton
          icon="close"
          label={t(`Remove ${className(index)}`, `删除 ${className(index)}`)}
          onClick={() => change({ classes: spliced(classes, index, 1).map((typed) => ({ ...typed, prior: "" })) })}
        />
      )}
    </fieldset>
  );
}

function Worked({ step, digits, children }: { step: Step; digits: number; children: ComponentChildren }) {
  const { title, note, lines } = step;
  const latex = displayed(lines.flat().map((quantity) => toLatex(quantity, digits)));
  return (
    <section class="worked stack" aria-label={title}>
      <header class="row">
        <h3>{title}</h3>
        {latex && <CopyLatex latex={latex} what={title} />}
      </header>
      <p class="hint">{rich(note)}</p>
      {children}
      {lines
        .filter((line) => line.length > 0)
        .map((line) => (
          <div class="equations">
            {line.map((quantity) => (
              <Equation {...quantity} format={(value) => formatNumber(value, digits)} />
            ))}
          </div>
        ))}
    </section>
  );
}

function Working() {
  const [matrix, setMatrix] = useKept<GeneratingMatrix>("matrices matrix", "covariance");
  const [digits, setDigits] = useKept("matrices digits", 4);
  const { given, classes } = exercise.value;
  const { label, choices = {} } = transforms.kl.options?.matrix ?? { label: labels.covariance };
  const matrices = Object.entries(choices).slice(0, classes.length > 1 ? undefined : 2);
  const generator = matrices.some(([name]) => name === matrix) ? matrix : "covariance";
  return orFailure(() => {
    const data = given === "samples" ? readSamples(classes, fieldName) : undefined;
    const input = data ?? readMoments(classes, fieldName, isCovariance);
    const priors = readPriors(classes, fieldName);
    const steps = workOut(input, priors, data?.x, generator);
    // The workbench takes its priors from the rows.
    const link = data && !priors && { name: "exercise.csv", steps: [{ name: "kl", matrix: generator }] };
    return (
      <>
        <div class="row">
          <Select
            label={t("Significant digits", "有效数字")}
            value={digits}
            onChange={setDigits}
            choices={[3, 4, 6, 8].map((value) => ({ value, label: `${value}` }))}
          />
        </div>
        {steps.map((step) => (
          <Worked key={step.title} step={step} digits={digits}>
            {step === steps.at(-1) && (
              <div class="row">
                <Select
                  label={t(label)}
                  value={generator}
                  onChange={setMatrix}
                  choices={matrices.map(([value, name]) => ({ value: value as GeneratingMatrix, label: t(name) }))}
                />
              </div>
            )}
          </Worked>
        ))}
        {link && (
          <footer>
            <WorkbenchLink data={classes.length > 1 ? data : { x: data.x }} link={link} />
          </footer>
        )}
      </>
    );
  });
}

function Examples() {
  const isShown = ({ classes }: Exercise): boolean =>
    JSON.stringify(classes) === JSON.stringify(exercise.value.classes);
  const choices = examples.map(({ name, exercise }) => ({ value: exercise, label: t(name) }));
  if (setAside.value) choices.push({ value: setAside.value, label: t("What you typed", "我输入的内容") });
  const show = (chosen: Exercise): void => {
    if (!examples.some((example) => isShown(example.exercise))) setAside.value = exercise.value;
    exercise.value = chosen;
  };
  const shown = choices.find(({ value }) => isShown(value))?.value ?? exercise.value;
  return <Options label={t("Examples", "例题")} value={shown} onChange={show} choices={choices} />;
}

export function Matrices() {
  const { given, classes } = exercise.value;
  return (
    <Part en="Matrices, eigenvalues and criteria" zh="矩阵、特征值与判据">
      <P
        en="Start from an example, or type over it. Put spaces or commas between numbers, and each row on its own line. Fractions such as 1/3 work too."
        zh="可以从例题开始，也可以直接改写。数与数之间用空格或逗号分隔，矩阵每行占一行；也可以输入 1/3 这样的分数。"
      />
      <div class="lab">
        <div class="row">
          <Examples />
          <Options<Given>
            label={t("What is given", "已知条件")}
            value={given}
            onChange={(given) => change({ given })}
            choices={[
              { value: "moments", label: t("Means and covariances", "均值与协方差") },
              { value: "samples", label: t(labels.samples) },
            ]}
          />
        </div>
        <div class="row entries">
          {classes.map((_, index) => (
            <ClassEntry index={index} />
          ))}
          <button
            type="button"
            disabled={classes.length >= mostClasses}
            onClick={() => change({ classes: [...classes, emptyClass] })}
          >
            {t("Add a class", "添加一类")}
          </button>
        </div>
        <Working />
      </div>
    </Part>
  );
}
