import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import * as path from "node:path";
import { promisify } from "node:util";
import { inEnvironment, isProgram, onPath, type Places } from "./locate";

const PYTHONS = ["python3", "python", "py", "python3.14", "python3.13", "python3.12", "python3.11"];
const IS_SUITABLE = "import sys, ensurepip, venv; sys.exit(sys.version_info < (3, 11))";
const NO_PYTHON =
  "ARIZ needs Python 3.11 or newer. Install it from python.org (on Debian or Ubuntu, install python3-venv), " +
  "restart VS Code, and run “ARIZ: Set Up Server”.";

/** The extension's own copy of the server: a virtual environment, filled from the wheel that it carries. */
export class OwnServer {
  readonly program: string;
  private readonly environment: string;
  private readonly stamp: string;

  constructor(
    private readonly storage: string,
    private readonly wheelFolder: string,
    private readonly log: (text: string) => void,
  ) {
    this.environment = path.join(storage, "server");
    this.stamp = path.join(this.environment, "wheel.sha256");
    this.program = inEnvironment(this.environment, "ariz");
  }

  async state(): Promise<"absent" | "outdated" | "current"> {
    const installed = await readFile(this.stamp, "utf8").catch(() => undefined);
    if (installed === undefined || !isProgram(inEnvironment(this.environment, "python"))) return "absent";
    return installed === (await this.digest()) && isProgram(this.program) ? "current" : "outdated";
  }

  async install(places: Places, signal?: AbortSignal): Promise<void> {
    await mkdir(this.storage, { recursive: true });
    if ((await this.state()) === "absent") {
      await this.run(await this.findPython(places), ["-m", "venv", "--clear", this.environment], signal);
    }
    const python = inEnvironment(this.environment, "python");
    // Always by its path: the name `ariz` on a public index isn't ours.
    const pip = ["-m", "pip", "install", "--disable-pip-version-check", "--no-input", await this.wheel()];
    await rm(this.stamp, { force: true });
    // pip would otherwise keep an older build that has the same version number.
    await this.run(python, [...pip, "--force-reinstall", "--no-deps"], signal);
    await this.run(python, pip, signal);
    await writeFile(this.stamp, await this.digest());
  }

  private async findPython(places: Places): Promise<string> {
    for (const python of PYTHONS.flatMap((name) => onPath(name, places))) {
      try {
        await this.run(python, ["-c", IS_SUITABLE]);
        return python;
      } catch {
        this.log(`${python} is too old, or has no venv module.`);
      }
    }
    throw new Error(NO_PYTHON);
  }

  private async run(python: string, args: string[], signal?: AbortSignal): Promise<void> {
    this.log([python, ...args].join(" "));
    try {
      const { stdout } = await promisify(execFile)(python, ["-I", ...args], { cwd: this.storage, signal });
      this.log(stdout);
    } catch (cause) {
      this.log(String(cause));
      throw new Error("The ARIZ server wasn't set up. Check that pip can download packages, and try again.", { cause });
    }
  }

  private async wheel(): Promise<string> {
    const name = (await readdir(this.wheelFolder)).find((file) => file.endsWith(".whl"));
    if (!name) throw new Error("This build of the extension carries no server. Build it with scripts/build-extension.");
    return path.join(this.wheelFolder, name);
  }

  private async digest(): Promise<string> {
    const wheel = await readFile(await this.wheel());
    return createHash("sha256").update(wheel).digest("hex");
  }
}
