import * as vscode from "vscode";
import type { Board, StageState } from "./protocol";
import type { ServerState } from "./server";

const SERVER_STATES = {
  starting: ["$(loading~spin) ARIZ: starting", "ariz.showLog"],
  missing: ["$(warning) ARIZ: set up the server", "ariz.setUp"],
  failed: ["$(error) ARIZ: server stopped", "ariz.showLog"],
} as const;

function summary({ stages, running }: Board): string {
  const first = (...states: StageState[]) => stages.find(({ state }) => states.includes(state));
  if (running) return `$(loading~spin) ARIZ: ${first("running")?.title ?? "running"}`;
  const settled = stages.filter(({ state }) => state === "done" || state === "skipped").length;
  const open = first("blocked", "stale", "ready");
  const count = `ARIZ ${settled}/${stages.length}`;
  if (!open) return `$(pass) ${count}`;
  return `$(${open.state === "blocked" ? "error" : "play-circle"}) ${count} · ${open.state}: ${open.title}`;
}

export class StatusBar implements vscode.Disposable {
  private readonly state = vscode.window.createStatusBarItem("state", vscode.StatusBarAlignment.Left, 2);
  private readonly model = vscode.window.createStatusBarItem("model", vscode.StatusBarAlignment.Left, 1);

  constructor() {
    this.state.name = "ARIZ State";
    this.model.name = "ARIZ Model";
    this.model.tooltip = "Choose the model that ARIZ asks";
    this.model.command = "ariz.chooseModel";
  }

  show(server: ServerState | undefined, board: Board | undefined): void {
    if (server && server !== "running") {
      [this.state.text, this.state.command] = SERVER_STATES[server];
      this.state.tooltip = undefined;
      this.state.show();
      this.model.hide();
    } else if (board) {
      this.state.text = summary(board);
      this.state.tooltip = `Show the board of “${board.title}”`;
      this.state.command = "ariz.board.focus";
      this.model.text = `$(hubot) ${board.model && board.model !== "none" ? board.model : "No model"}`;
      this.state.show();
      this.model.show();
    } else {
      this.state.hide();
      this.model.hide();
    }
  }

  dispose(): void {
    this.state.dispose();
    this.model.dispose();
  }
}
