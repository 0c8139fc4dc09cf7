import * as vscode from "vscode";
import type { Problems } from "./problems";
import { COLUMNS, type Column, type Stage, type StageState } from "./protocol";

const ICONS: Record<StageState, [icon: string, colour: string]> = {
  waiting: ["circle-large-outline", "disabledForeground"],
  ready: ["play-circle", "charts.blue"],
  running: ["loading~spin", "charts.blue"],
  stale: ["history", "list.warningForeground"],
  blocked: ["error", "list.errorForeground"],
  skipped: ["circle-slash", "disabledForeground"],
  done: ["pass", "testing.iconPassed"],
};

export class StageItem extends vscode.TreeItem {
  constructor(
    readonly problem: string,
    readonly stage: Stage,
  ) {
    super(`${stage.number}. ${stage.title}`);
    const [icon, colour] = ICONS[stage.state];
    this.id = `${problem}#${stage.stage}`;
    this.iconPath = new vscode.ThemeIcon(icon, new vscode.ThemeColor(colour));
    this.description = stage.question || stage.state;
    this.tooltip = `${stage.title}: ${stage.state}\n${stage.detail}\n${stage.question}`.trim();
    this.contextValue = stage.state;
    this.command = stage.report
      ? { title: "Open Report", command: "ariz.openReport", arguments: [problem, stage.stage] }
      : { title: "Go to Text", command: "ariz.goToStage", arguments: [this] };
  }
}

class ColumnItem extends vscode.TreeItem {
  constructor(
    column: Column,
    readonly stages: StageItem[],
  ) {
    super(column, stages.length ? vscode.TreeItemCollapsibleState.Expanded : vscode.TreeItemCollapsibleState.None);
    // VS Code remembers by id whether an item is open, and a column that fills up should open.
    this.id = `${column}#${stages.length > 0}`;
    this.description = String(stages.length);
  }
}

export function createBoard(problems: Problems): vscode.Disposable {
  const view = vscode.window.createTreeView<ColumnItem | StageItem>("ariz.board", {
    treeDataProvider: {
      onDidChangeTreeData: problems.onDidChange,
      getTreeItem: (item) => item,
      getChildren: (parent) => {
        if (parent) return parent instanceof ColumnItem ? parent.stages : [];
        const board = problems.current;
        if (!board) return [];
        const items = board.stages.map((stage) => new StageItem(board.uri, stage));
        const within = (column: Column) => items.filter(({ stage }) => stage.column === column);
        return COLUMNS.map((column) => new ColumnItem(column, within(column)));
      },
    },
  });
  return vscode.Disposable.from(
    view,
    problems.onDidChange(() => {
      const board = problems.current;
      view.message = board?.title;
      const paths = problems.all.map(({ uri }) => vscode.Uri.parse(uri)).flatMap((uri) => [uri.fsPath, uri.path]);
      const context = { hasProblem: Boolean(board), running: Boolean(board?.running), problemPaths: paths };
      for (const [key, value] of Object.entries(context)) {
        void vscode.commands.executeCommand("setContext", `ariz.${key}`, value);
      }
    }),
  );
}
