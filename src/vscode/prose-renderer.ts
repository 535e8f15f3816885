// Runs in the frame that draws a notebook's prose. In our notebooks, markup stays text, as it does in a report.
import type MarkdownIt from "markdown-it";

interface Context {
  getRenderer(
    id: string,
  ): Promise<{ extendMarkdownIt(extend: (parser: InstanceType<typeof MarkdownIt>) => void): void }>;
}

export async function activate(context: Context): Promise<void> {
  (await context.getRenderer("vscode.markdown-it-renderer")).extendMarkdownIt((parser) => {
    // Each notebook has a frame, and so a parser, of its own.
    parser.core.ruler.before("normalize", "sweptlab", ({ env }) => {
      const { outputItem } = env as { outputItem?: { metadata?: { sweptlab?: unknown } } };
      if (outputItem?.metadata?.sweptlab) parser.set({ html: false, linkify: false });
    });
  });
}
