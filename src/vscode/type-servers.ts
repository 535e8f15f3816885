// One language server for each notebook that has a tab, and none for any other.
import * as vscode from "vscode";
import { FileChangeType } from "vscode-languageserver-protocol/node.js";
import { messageOf } from "../text/format.ts";
import { TYPE } from "./serializer.ts";
import { type TypeServer, startTypeServer } from "./type-server.ts";

const { window, workspace } = vscode;
const SOURCES = "**/*.{ts,mts,cts,tsx,js,mjs,cjs,jsx,json}";

export interface TypeServers extends vscode.Disposable {
  /** Undefined where there can be none, as in a workspace that is not trusted. */
  of(this: void, notebook: vscode.NotebookDocument): Promise<TypeServer | undefined>;
}

/** `onChange` is told of each notebook whose errors may have changed, or that has closed. */
export function typeServers(
  log: vscode.OutputChannel,
  onChange: (notebook: vscode.NotebookDocument) => void,
): TypeServers {
  const servers = new Map<vscode.NotebookDocument, Promise<TypeServer | undefined>>();

  async function of(notebook: vscode.NotebookDocument): Promise<TypeServer | undefined> {
    if (!hasTab(notebook) || !workspace.isTrusted) return undefined;
    if (servers.has(notebook)) return servers.get(notebook);
    const forget = (): unknown => servers.get(notebook) === starting && servers.delete(notebook);
    const starting = startTypeServer(notebook, forget).catch((error: unknown) => {
      log.replace(`Cells have no types: ${messageOf(error)}\n`);
      return void forget();
    });
    servers.set(notebook, starting);
    return starting;
  }
  function stop(notebook: vscode.NotebookDocument): void {
    void servers.get(notebook)?.then((server) => server?.stop());
    servers.delete(notebook);
    onChange(notebook);
  }
  function followTabs(): void {
    for (const notebook of servers.keys()) if (!hasTab(notebook)) stop(notebook);
    for (const notebook of workspace.notebookDocuments)
      if (hasTab(notebook) && !servers.has(notebook)) onChange(notebook);
  }
  const telling = (type: FileChangeType) => (file: vscode.Uri) => {
    for (const [notebook, starting] of servers) {
      void starting.then((server) => server?.tellOfChange(file, type));
      onChange(notebook);
    }
  };

  const watcher = workspace.createFileSystemWatcher(SOURCES);
  const listeners = vscode.Disposable.from(
    watcher,
    watcher.onDidCreate(telling(FileChangeType.Created)),
    watcher.onDidChange(telling(FileChangeType.Changed)),
    watcher.onDidDelete(telling(FileChangeType.Deleted)),
    window.tabGroups.onDidChangeTabs(followTabs),
    workspace.onDidOpenNotebookDocument(followTabs),
    workspace.onDidCloseNotebookDocument(followTabs),
    workspace.onDidGrantWorkspaceTrust(followTabs),
    workspace.onDidChangeNotebookDocument(({ notebook, contentChanges, cellChanges }) => {
      if (
        hasTab(notebook) &&
        (contentChanges.length > 0 || cellChanges.some(({ document }) => document))
      )
        onChange(notebook);
    }),
  );
  followTabs();
  return {
    of,
    dispose() {
      listeners.dispose();
      for (const notebook of servers.keys()) stop(notebook);
    },
  };
}

function hasTab({ uri, notebookType, isClosed }: vscode.NotebookDocument): boolean {
  const isItsTab = ({ input }: vscode.Tab): boolean =>
    input instanceof vscode.TabInputNotebook &&
    input.notebookType === TYPE &&
    String(input.uri) === String(uri);
  return (
    notebookType === TYPE &&
    !isClosed &&
    window.tabGroups.all.some(({ tabs }) => tabs.some(isItsTab))
  );
}
