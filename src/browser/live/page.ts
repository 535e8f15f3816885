// A live page's entry point. The page is whole without it.
import { html } from "../dom.ts";
import { ownCode, withoutOwnCode } from "../own-code.ts";
import { unlinkIfAlone } from "./alone.ts";
import { data } from "./data.ts";

unlinkIfAlone(data.folder);
if (data.imports ?? ownCode()) void import("./session.ts");
else {
  const why = html("p", { class: "still" }, withoutOwnCode("sweptlab run"));
  document.querySelector("form#params")!.replaceWith(why);
}
