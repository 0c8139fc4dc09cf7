import * as vscode from "vscode";
import type { Problems } from "./problems";
import type { Stage, StageState } from "./protocol";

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
    this.description = stage.state;
    this.tooltip = `${stage.title}: ${stage.state}\n${stage.detail}`.trim();
    this.contextValue = stage.state;
    this.command = stage.report
      ? { title: "Open Report", command: "ariz.openReport", arguments: [problem, stage.stage] }
      : { title: "Go to Text", command: "ariz.goToStage", arguments: [this] };
  }
}

export function createBoard(problems: Problems): vscode.Disposable {
  const view = vscode.window.createTreeView<StageItem>("ariz.board", {
    treeDataProvider: {
      onDidChangeTreeData: problems.onDidChange,
      getTreeItem: (item) => item,
      getChildren: () => {
        const board = problems.current;
        return board?.stages.map((stage) => new StageItem(board.uri, stage));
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
