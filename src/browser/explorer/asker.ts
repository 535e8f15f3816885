import type { DetectorCode } from "../../judge/detector-code.ts";
import { ownCode, withoutOwnCode } from "../own-code.ts";
import type { UserFunction, Questions, Replies, Reply } from "./protocol.ts";

export const PATIENCE_SECONDS = 2;
const LOADING_SECONDS = 15;

export type Asked<Kind extends keyof Replies> =
  { reply: Replies[Kind] } | { failure: string } | { hung: true };

/** Puts one question at a time to a worker that holds the user's code, and replaces one that hangs. */
export function askerOf(
  own: UserFunction,
): <Kind extends "pair" | "cells">(kind: Kind, question: Questions[Kind]) => Promise<Asked<Kind>> {
  const code = ownCode<DetectorCode>();
  const command = own.faults ? "sweptlab audit" : "sweptlab explore";
  if (!code) return () => Promise.resolve({ failure: withoutOwnCode(command) });
  const url = URL.createObjectURL(new Blob([own.worker], { type: "text/javascript" }));
  let worker: Worker;
  let loading: Promise<Asked<"load">> | undefined;

  function put<Kind extends keyof Questions>(
    kind: Kind,
    question: Questions[Kind],
    seconds: number,
  ): Promise<Asked<Kind>> {
    return new Promise((resolve) => {
      const listening = new AbortController();
      const settle = (asked: Reply | { hung: true }): void => {
        clearTimeout(timer);
        listening.abort();
        if ("hung" in asked) worker.terminate();
        resolve(asked as Asked<Kind>);
      };
      // If the page itself was held up, the reply may be waiting behind this timer.
      let timer = setTimeout(
        () => (timer = setTimeout(() => settle({ hung: true }), 100)),
        1000 * seconds,
      );
      const hear = ({ data }: MessageEvent<unknown>): void => {
        // The user's code may post messages of its own.
        if (typeof data === "object" && data && ("reply" in data || "failure" in data))
          settle(data as Reply);
      };
      worker.addEventListener("message", hear, { signal: listening.signal });
      worker.postMessage({ kind, ...question });
    });
  }

  return async (kind, question) => {
    if (!loading) {
      worker = new Worker(url);
      loading = put("load", { own, code }, LOADING_SECONDS);
    }
    const loaded = await loading;
    if (!("reply" in loaded)) {
      const why = "hung" in loaded ? "it did not finish" : loaded.failure;
      return { failure: `Your file could not be loaded in a page: ${why}` };
    }
    const asked = await put(kind, question, PATIENCE_SECONDS);
    if ("hung" in asked) loading = undefined;
    return asked;
  };
}
