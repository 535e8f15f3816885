import type { PageData } from "./protocol.ts";

export const data = JSON.parse(document.querySelector("script#notebook")!.textContent) as PageData;
