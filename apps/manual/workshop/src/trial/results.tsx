import type { Difference, Report } from "@delvekit/sim";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { GAMES } from "../limits";
import { differencesOf, endingsOf, reportOn } from "./figures";
import type { Trial, Trials } from "./trials";

const FIGURES = [
  { name: "won", label: "Won", scale: 100, digits: 1, unit: "%" },
  { name: "depth", label: "Mean depth", scale: 1, digits: 2, unit: "" },
  { name: "turns", label: "Mean turns", scale: 1, digits: 0, unit: "" },
  { name: "score", label: "Mean score", scale: 1, digits: 0, unit: "" },
] as const;

type Figure = (typeof FIGURES)[number];

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function figureIn(report: Report, { name, scale, digits, unit }: Figure): string {
  const value = name === "won" ? report.rates.won?.value : report[name]?.mean.value;
  return report.games === 0 || value === undefined ? "–" : (value * scale).toFixed(digits) + unit;
}

function Change({ difference, figure }: { difference: Difference | undefined; figure: Figure }): VNode {
  if (!difference) return <td>–</td>;
  const { change, higher, lower, beyondNoise } = difference;
  if (higher + lower === 0) return <td class="dim">none</td>;
  const amount = `${change.value < 0 ? "−" : "+"}${Math.abs(change.value * figure.scale).toFixed(figure.digits)}`;
  return beyondNoise ? <td class="real">{amount}</td> : <td class="dim">{amount}, may be chance</td>;
}

const classOf = (trials: readonly Trial[], i: number): string => (i === trials.length - 1 ? "now" : "before");

function Chart({ trials }: { trials: readonly Trial[] }): VNode {
  const endings = endingsOf(trials);
  const tallest = Math.max(0.01, ...endings.flatMap(({ shares }) => shares));
  const words = trials.map(
    ({ label }, i) => `${label}: ${endings.map((bar) => `${bar.label}, ${percent(bar.shares[i] ?? 0)}`).join("; ")}.`,
  );
  return (
    <figure>
      <div class="chart" role="img" aria-label={words.join(" ")}>
        {endings.map(({ label, shares }) => (
          <div class="group" key={label}>
            <div class="bars">
              {shares.map((share, i) => (
                <span key={i} class={classOf(trials, i)} style={{ height: percent(share / tallest) }}>
                  {share > 0 && endings.length <= 8 && <small>{Math.round(100 * share)}</small>}
                </span>
              ))}
            </div>
            {label}
          </div>
        ))}
      </div>
      <figcaption>Percent of games, by final depth</figcaption>
    </figure>
  );
}

function Remarks({ report, replay }: { report: Report; replay(seed: string): void }): VNode {
  const { causes, outcomes, crashes } = report;
  const [crash] = crashes;
  const commonest = Object.entries(causes).slice(0, 4);
  return (
    <>
      {commonest.length > 0 && <p>Ended by: {commonest.map(([cause, games]) => `${cause} (${games})`).join(", ")}.</p>}
      {outcomes.unfinished && <p>The bot did not finish {outcomes.unfinished} of the games.</p>}
      {crash && (
        <p class="bad">
          The code threw in {outcomes.crashed} of the games: {crash.error}{" "}
          <button type="button" onClick={() => replay(crash.seed)}>
            Play seed {crash.seed}
          </button>
        </p>
      )}
    </>
  );
}

/** What the bot has found so far, beside what it found of the version before. */
export function Results({ of: { before, now }, replay }: { of: Trials; replay(seed: string): void }): VNode {
  const trials = [before, now].filter((trial) => trial !== undefined);
  const played = trials.map(({ results }) => results.length);
  const { reports, differences } = useMemo(
    () => ({ reports: trials.map(reportOn), differences: before && now && differencesOf(before, now) }),
    [before, now, played.join()],
  );
  const scores = trials.some(({ results }) => results.some(({ score }) => score !== 0));
  return (
    <div class="findings">
      <Chart trials={trials} />
      <table>
        <thead>
          <tr>
            <td />
            {trials.map(({ label }, i) => (
              <th scope="col" key={label}>
                <i class={classOf(trials, i)} /> {label}
              </th>
            ))}
            {before && <th scope="col">Change</th>}
          </tr>
        </thead>
        <tbody>
          {FIGURES.filter(({ name }) => name !== "score" || scores).map((figure) => (
            <tr key={figure.name}>
              <th scope="row">{figure.label}</th>
              {reports.map((report, i) => (
                <td key={i}>{figureIn(report, figure)}</td>
              ))}
              {before && <Change difference={differences?.[figure.name]} figure={figure} />}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="remarks">
        <Remarks report={reports.at(-1) as Report} replay={replay} />
        {!before && played[0] === GAMES && <p>Change a rule and run it again, to see the two side by side.</p>}
      </div>
    </div>
  );
}
