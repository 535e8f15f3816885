// Runs a user's function away from the page, where it can hang without harm. The audit's judge rules.
import type { Pair } from "../../geometry/ball.ts";
import type { Answer, Crash } from "../../judge/answer.ts";
import { detectorOf } from "../../judge/call.ts";
import { namesOf, scopeOf, silenceConsole } from "../../judge/detector-code.ts";
import { type Symptom, type Trial, judge } from "../../judge/judge.ts";
import { exampleOf } from "../../shapes/ask.ts";
import type { Case } from "../../shapes/case.ts";
import { inItsPlane } from "../../shapes/sphere/plane.ts";
import { messageOf } from "../../text/format.ts";
import { PLANES, SIDE } from "./planes.ts";
import { CLASSES, type Question, type Questions, type Reply } from "./protocol.ts";
import { WORKER_REALM } from "./realm.ts";
import { lifted } from "./spheres.ts";
import { type State, onItsGrid } from "./state.ts";

// The user's code may take over these names.
const [send, now] = [postMessage.bind(self) as (reply: Reply) => void, Date.now];
let trialOf: (pair: Pair, state: State) => Trial;

silenceConsole();
addEventListener("message", ({ data: question }: MessageEvent<Question>) => {
  replyTo(question).then(send, (error: unknown) => send({ failure: messageOf(error) }));
});

async function replyTo(question: Question): Promise<Reply> {
  if (question.kind === "cells") return { reply: cellsOf(question) };
  if (question.kind === "pair") return { reply: trialOf(question.state.pair, question.state) };
  const { call, settings, aliases } = question.own;
  const detect = detectorOf(call, scopeOf(await namesOf(question.code, WORKER_REALM), aliases));
  const answerTo = (pair: Case): Answer => {
    try {
      return detect(exampleOf(pair));
    } catch (error) {
      return { hit: false, crash: "throws", detail: messageOf(error) };
    }
  };
  trialOf = (flat, state) => {
    const there = { ...state, pair: flat, spheres: state.spheres && lifted(flat, state) };
    const asked = onItsGrid(there, settings.grid);
    const [a, b] = asked.spheres ?? asked.pair;
    // Code that ignores z may still need one.
    const depth = settings.flat ? { z: 0, vz: 0 } : {};
    const pair = inItsPlane({ a: { ...depth, ...a }, b: { ...depth, ...b }, dt: state.dt });
    return judge(pair, answerTo(pair), settings);
  };
  return { reply: true };
}

function cellsOf({ state, from, milliseconds }: Questions["cells"]): Uint8Array {
  const { values, pair } = PLANES[state.plane](state.pair, state.dt);
  const [codes, end] = [[] as number[], now() + milliseconds];
  do {
    const cell = from + codes.length;
    const trial = trialOf(
      pair({ x: values[Math.floor(cell / SIDE)]!, y: values[cell % SIDE]! }),
      state,
    );
    codes.push(CLASSES.indexOf(classOf(trial)));
  } while (from + codes.length < SIDE * SIDE && now() < end);
  return Uint8Array.from(codes);
}

function classOf({ answer, ruling }: Trial): (typeof CLASSES)[number] {
  if (answer.crash) return "throws";
  if (ruling.group === "fault") return ruling.symptom as Exclude<Symptom, Crash>;
  if (ruling.group === "precision") return "precision";
  return answer.hit ? "hit" : ruling.group === "convention" ? "convention" : "clear";
}
