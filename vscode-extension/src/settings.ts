import * as vscode from "vscode";

export const GEMINI_KEY = "geminiKey";
const SERVER_OPTIONS = ["model", "fastModel", "ollamaHost", "geminiBaseUrl", "deadline", "contextSize", "shareMemory"];

/** Never a workspace's value: a cloned project must not choose what runs, or where text goes. */
export function userSetting<T = string>(name: string): T | undefined {
  return vscode.workspace.getConfiguration("ariz").inspect<T>(name)?.globalValue ?? undefined;
}

export async function serverOptions(secrets: vscode.SecretStorage): Promise<object> {
  const settings = Object.fromEntries(SERVER_OPTIONS.map((name) => [name, userSetting<unknown>(name)]));
  return { ...settings, geminiKey: await secrets.get(GEMINI_KEY), extended: true };
}
