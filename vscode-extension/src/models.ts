import * as vscode from "vscode";
import type { Models } from "./protocol";
import type { Server } from "./server";
import { GEMINI_KEY, userSetting } from "./settings";

type Choice = vscode.QuickPickItem & { model?: string };

async function choices(server: Server): Promise<Choice[]> {
  const { models, error } = await server.execute<Models>("ariz.models");
  const noOllama = { label: "$(info) Get Ollama", detail: error ?? "Ollama has no models. Get one with ollama pull." };
  const inUse = userSetting("model") ?? "";
  const all: Choice[] = [
    ...models.map((model) => ({ label: model, model })),
    { label: "No model", detail: "You answer each stage's questions yourself.", model: "none" },
    { label: "Gemini…", detail: "Google's service. Needs a key, and your text leaves this machine.", model: "gemini:" },
    ...(models.length ? [] : [noOllama]),
  ];
  return all.map((choice) => (choice.model === inUse ? { ...choice, description: "in use" } : choice));
}

async function askGeminiModel(secrets: vscode.SecretStorage): Promise<string | undefined> {
  const name = await vscode.window.showInputBox({
    title: "Gemini model",
    prompt: "Type a name from [Google's list](https://ai.google.dev/gemini-api/docs/models).",
    value: /^gemini:(.*)/.exec(userSetting("model") ?? "")?.[1],
    placeHolder: "gemini-…",
    ignoreFocusOut: true,
  });
  if (!name?.trim()) return undefined;
  if (!process.env.GEMINI_API_KEY && !(await secrets.get(GEMINI_KEY))) await setGeminiKey(secrets);
  return `gemini:${name.trim().replace(/^gemini:/, "")}`;
}

export async function chooseModel(server: Server, secrets: vscode.SecretStorage): Promise<void> {
  if (!(await server.ready())) return;
  const choice = await vscode.window.showQuickPick(choices(server), { title: "Which model should draft the answers?" });
  if (choice && !choice.model) await vscode.env.openExternal(vscode.Uri.parse("https://ollama.com/download"));
  const model = choice?.model === "gemini:" ? await askGeminiModel(secrets) : choice?.model;
  if (model) await vscode.workspace.getConfiguration("ariz").update("model", model, vscode.ConfigurationTarget.Global);
}

export async function setGeminiKey(secrets: vscode.SecretStorage): Promise<void> {
  const key = await vscode.window.showInputBox({
    title: "Gemini key",
    prompt: "It is kept in VS Code's secret storage. Leave this empty to remove it.",
    password: true,
    ignoreFocusOut: true,
  });
  if (key === undefined) return;
  await (key.trim() ? secrets.store(GEMINI_KEY, key.trim()) : secrets.delete(GEMINI_KEY));
}
