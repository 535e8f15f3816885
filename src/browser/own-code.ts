// The user's own files, which reach a page through a script of their own: see site/own-code.ts.

/** Undefined if the script is missing, or comes from another run. */
export function ownCode<Code>(): Code | undefined {
  const { sweptlabOwnCode: loaded } = globalThis as {
    sweptlabOwnCode?: { digest?: string; code: Code };
  };
  const wanted = document.querySelector<HTMLElement>("script#own-code")?.dataset.digest;
  return loaded?.digest === wanted ? loaded?.code : undefined;
}

/** `command` is the one that wrote the page. */
export function withoutOwnCode(command: string): string {
  return (
    "This page is still: it needs files of its author's, which are kept out of it. " +
    `On the author's machine, ${command} makes it live, and with --embed it stays live wherever it is sent.`
  );
}
