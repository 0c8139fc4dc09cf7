import * as vscode from "vscode";
import type { ConsentRequest } from "./protocol";
import { userSetting } from "./settings";

const ALLOWED = "allowedServices";

/** A yes holds for this workspace, and for one provider at one address. */
export async function askConsent(memory: vscode.Memento, { model, reason }: ConsentRequest): Promise<boolean> {
  const [provider] = model.split(":");
  const address = userSetting(provider === "gemini" ? "geminiBaseUrl" : "ollamaHost");
  const service = JSON.stringify([provider, address, reason]);
  const allowed = () => memory.get<string[]>(ALLOWED, []);
  if (allowed().includes(service)) return true;
  const detail = `It would leave this machine: ${reason}.\n\nIf you allow it, you won't be asked again in this workspace.`;
  const question = `Send this workspace's problem text to ${model}?`;
  if (!(await vscode.window.showWarningMessage(question, { modal: true, detail }, "Allow"))) return false;
  await memory.update(ALLOWED, [...allowed(), service]);
  return true;
}

export async function forgetConsent(memory: vscode.Memento): Promise<void> {
  await memory.update(ALLOWED, undefined);
}
