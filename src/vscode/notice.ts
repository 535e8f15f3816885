// A notice in the corner of the window.
import * as vscode from "vscode";

/** VS Code makes links of Markdown there, and a link can run a command. So its brackets are set apart. */
export const withoutLinks = (text: string): string => text.replaceAll("](", "] (");

export function showError(text: string): void {
  void vscode.window.showErrorMessage(withoutLinks(text));
}
