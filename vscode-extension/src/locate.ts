import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";

const WINDOWS = process.platform === "win32";

export interface Places {
  folders: string[];
  trusted: boolean;
  searchPath: string;
}

function programIn(folder: string, name: string): string {
  return path.join(folder, WINDOWS ? `${name}.exe` : name);
}

export function inEnvironment(environment: string, name: string): string {
  return programIn(path.join(environment, WINDOWS ? "Scripts" : "bin"), name);
}

export function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}

/** Leaves out relative entries, and those inside a workspace that isn't trusted. */
export function onPath(name: string, { folders, trusted, searchPath }: Places): string[] {
  return searchPath
    .split(path.delimiter)
    .filter((entry) => path.isAbsolute(entry) && (trusted || !folders.some((folder) => isInside(folder, entry))))
    .map((entry) => programIn(entry, name))
    .filter(isProgram);
}

/** A setting that names no program is an error: starting another server would hide the mistake. */
export function findServer(setting: string, places: Places): string | undefined {
  if (setting) {
    const file = setting.replace(/^~(?=[\\/])/, homedir);
    if (path.isAbsolute(file) && isProgram(file)) return file;
    throw new Error(`There is no program at "${setting}". Set ariz.serverPath to the full path of ariz, or clear it.`);
  }
  const environments = places.trusted
    ? places.folders.flatMap((folder) => [path.join(folder, ".venv"), path.join(folder, "venv")])
    : [];
  return environments.map((folder) => inEnvironment(folder, "ariz")).find(isProgram) ?? onPath("ariz", places)[0];
}
