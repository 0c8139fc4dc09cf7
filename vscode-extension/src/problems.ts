import * as vscode from "vscode";
import type { Board } from "./protocol";

/** The board of each problem file, and which of them the user is working on. */
export class Problems {
  private readonly boards = new Map<string, Board>();
  private readonly changed = new vscode.EventEmitter<void>();
  private last = "";
  readonly onDidChange = this.changed.event;

  get all(): Board[] {
    return [...this.boards.values()];
  }

  /** The problem that was active last, or whose report was. With only one, that one. */
  get current(): Board | undefined {
    return this.boards.get(this.last) ?? (this.boards.size === 1 ? this.all[0] : undefined);
  }

  /** The problem that a file is, or is a report of. */
  of(file: vscode.Uri): Board | undefined {
    const folder = (uri: vscode.Uri) => vscode.Uri.joinPath(uri, "..").toString();
    const holdsFile = ({ report }: Board) => report && folder(vscode.Uri.parse(report)) === folder(file);
    return this.boards.get(file.toString()) ?? this.all.find(holdsFile);
  }

  update(board: Board): void {
    // The server and VS Code escape a URI differently.
    const uri = vscode.Uri.parse(board.uri).toString();
    if (board.stages.length) this.boards.set(uri, { ...board, uri });
    else this.boards.delete(uri);
    this.follow(vscode.window.activeTextEditor?.document.uri);
  }

  follow(file: vscode.Uri | undefined): void {
    this.last = (file && this.of(file)?.uri) ?? this.last;
    this.changed.fire();
  }

  clear(): void {
    this.boards.clear();
    this.changed.fire();
  }
}
